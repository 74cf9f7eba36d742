package nonet.text;

/**
 * A run of words in one tone.
 *
 * @param set the index of the lettered set whose cell the words name, or {@link #NO_SET}
 */
public record Span(String words, Tone tone, int set) {
    public static final int NO_SET = -1;

    public Span(String words, Tone tone) {
        this(words, tone, NO_SET);
    }
}
