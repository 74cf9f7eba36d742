package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nonet.format.FormatException.Cause;

/**
 * Follows a list or table of one-line puzzles, so that none of its rows is passed over in silence. Whether a line with no
 * puzzle is such a row, or the footer of a post, shows only from what comes after it.
 */
final class ListRows {
    private static final int MOST_IN_DOUBT = 1000;
    private static final Pattern PROSE = Pattern.compile("(?!.*[\\d.]{9}).*\\p{L}{3}.*");

    private static final Pattern HEADING = Pattern.compile("[\\p{L}\\s,;\"_№-]*+");

    private final Consumer<FormatException> faults;
    private final List<FormatException> doubts = new ArrayList<>();
    private int puzzles;
    private boolean afterLink;

    /** The separators in the last puzzle's line or, before the first, in the line that may head a table. */
    private int separators;

    ListRows(Consumer<FormatException> faults) {
        this.faults = faults;
    }

    /** Whether the line before was a one-line puzzle, or a stray line below one. */
    boolean isOpen() {
        return puzzles > 0;
    }

    /** Whether the next line is likely to have several columns. */
    boolean isTable() {
        return separators > 0;
    }

    /** Call before the puzzle of this line is added. */
    void puzzle(String text) {
        // A Killer's own commas part no columns, so only a heading tells that its list is a table.
        int own = text.contains("killer:") ? separators : separators(text);
        if (isOpen() || own == separators) {
            doubts.forEach(faults);
        }
        doubts.clear();
        separators = own;
        afterLink = Links.hasAddress(text);
        puzzles++;
    }

    /** Whether a line that is no puzzle has the columns of the table in hand. */
    boolean isRow(String text) {
        return isTable() && separators < 8 && separators(text) == separators && !RowReader.isRuledLine(text);
    }

    /**
     * Takes a line that is no puzzle and no part of a grid.
     *
     * @param title whether it is worded as a title, which a list may have between its puzzles
     */
    void other(String text, int line, boolean title) {
        FormatException fault = new FormatException(line, Cause.NOT_A_PUZZLE, Characters.title(text));
        if (!isOpen()) {
            // Words alone above the first puzzle head its table, whatever titles stand above them.
            if (!isRow(text) || HEADING.matcher(text).matches()) {
                doubts.clear();
                separators = separators(text);
            } else if (!title) {
                doubt(fault);
            }
        } else if (afterLink && Links.isAddress(text)) {
            report(new FormatException(line, Cause.SHORT_LINK));
        } else if (title) {
            return;
        } else if ((puzzles == 1 || afterLink)
                && !isRow(text)
                && PROSE.matcher(text).matches()) {
            doubt(fault);
        } else {
            report(fault);
        }
    }

    /** Ends the list. Words that no puzzle has followed were a footer. */
    void end() {
        doubts.clear();
        puzzles = 0;
        separators = 0;
    }

    private void doubt(FormatException fault) {
        if (doubts.size() < MOST_IN_DOUBT) {
            doubts.add(fault);
        }
    }

    private void report(FormatException fault) {
        doubts.forEach(faults);
        doubts.clear();
        faults.accept(fault);
    }

    private static int separators(String text) {
        return Characters.count(text, ",;\t");
    }
}
