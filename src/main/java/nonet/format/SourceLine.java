package nonet.format;

/** A line of text, and the number of the input's line that it came from. */
record SourceLine(String text, int number) {}
