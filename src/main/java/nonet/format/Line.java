package nonet.format;

/** A line of text, and the number of the input's line that it came from. */
record Line(String text, int number) {}
