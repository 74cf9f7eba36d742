package nonet.format;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line that looks like one row of a grid. It may have too many cells, too few or bad ones: whether that is a fault
 * or a title depends on the lines around it.
 *
 * @param text the line as it was written
 * @param cells each a digit, a blank sign, a group of candidates, something bad, or empty for a blank with no sign
 * @param candidates whether the cells are groups of candidates
 */
record Row(int line, String text, List<String> cells, boolean candidates) {
    /** A line that is only a date, perhaps with a time. */
    static final Pattern DATE = Pattern.compile(
            "\\W*(\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}|\\d{4}[./-]\\d{1,2}[./-]\\d{1,2})([ T,]+\\d{1,2}:\\d\\d.*)?\\W*");

    private static final Pattern FULL_DATE =
            Pattern.compile("[0-3]?\\d([.-])[0-3]?\\d\\1(19|20)\\d\\d|(19|20)\\d\\d([.-])[01]?\\d\\4[0-3]?\\d");
    private static final Pattern SPACING = Pattern.compile("[-*_]*|\\.{4}");

    static boolean isCell(String cell) {
        return cell.length() == 1
                ? Characters.isCell(cell.charAt(0)) || cell.equals("?")
                : cell.isEmpty() || WrittenCells.MARKED.matcher(cell).matches();
    }

    /** A row with nothing in it, or only dashes or four dots, may just as well be spacing or a rule. */
    boolean mayBeSpacing() {
        for (String cell : cells) {
            if (!cell.isEmpty() && Characters.isDigit(cell.charAt(cell.length() / 2))) {
                return false;
            }
        }
        return SPACING.matcher(String.join("", cells)).matches();
    }

    boolean countsUp() {
        String digits = String.join("", cells).replace("<", "").replace(">", "");
        return digits.equals("123456789") || digits.equals("012345678");
    }

    /** Whether some blank has no sign, as in a spreadsheet or a table. */
    boolean hasEmptyCells() {
        return cells.contains("");
    }

    /** Whether the row could be a title or a page number: a date, a short number, or a few signs with a letter. */
    boolean mayBeWords() {
        String signs = String.join("", cells);
        boolean brief =
                signs.matches("[-.]?\\d{1,4}[-.]?|\\*{2,3}\\d{1,2}\\*{2,3}|(?=.{1,8}$).*\\p{L}.*") && !hasEmptyCells();
        // Nine signs such as "6.1.928.." are a row, unless they are a date and nothing else.
        return brief || (cells.size() == 9 ? FULL_DATE : DATE).matcher(signs).matches();
    }
}
