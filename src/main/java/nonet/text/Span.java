package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.ids.Ids;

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

    /** Splits a sentence at its marks, such as {@code <house>the shaded row</>}, each of which has the id of a tone. */
    static List<Span> marked(String sentence) {
        List<Span> spans = new ArrayList<>();
        Tone tone = Tone.PLAIN;
        String[] parts = sentence.split("[<>]", -1);
        for (int index = 0; index < parts.length; index++) {
            if (index % 2 == 1) {
                tone = Ids.find(Tone.class, parts[index]).orElse(Tone.PLAIN);
            } else if (!parts[index].isEmpty()) {
                spans.add(new Span(parts[index], tone));
            }
        }
        return spans;
    }
}
