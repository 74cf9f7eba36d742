package nonet.text;

/**
 * A run of words in one tone.
 *
 * @param set the index of the lettered set whose cell the words name, or {@link #NO_SET}
 */
public record Span(String words, Tone tone, int set) {
    /** How the board shows what some words name, so that the words can be shown in the same colour. */
    public enum Tone {
        /** Ordinary words. */
        PLAIN,

        /** Shaded: the houses or cells to look at. */
        HOUSE,

        /** A cell of the pattern, or one whose candidate is false at this point of a chain. */
        PATTERN,

        /** A cell whose digit is or may be true, or an outlined house. */
        TRUE,

        /** A cell that loses a candidate, or in which a chain contradicts itself. */
        REMOVED
    }

    public static final int NO_SET = -1;

    public Span(String words, Tone tone) {
        this(words, tone, NO_SET);
    }
}
