package nonet.text;

/** A piece of a sentence, and the part that the thing it names plays in the drawing on the board. */
public record Span(String words, Tone tone) {}
