package nonet.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** Watches for the rows of a square board that we do not play, such as 16×16, so that the message can name it. */
final class OtherSizes {
    private static final Set<Integer> KNOWN = Set.of(8, 12, 16, 25);
    private static final Pattern CELL = Pattern.compile("[12]?\\d|0\\d|[A-Za-z]|[-._*?]{0,2}");

    private int width;
    private int rows;
    private long blanks;
    private int firstLine;
    private @Nullable FormatException fault;

    static boolean isKnown(int size) {
        return KNOWN.contains(size);
    }

    void see(String text, int line) {
        int cells = width(text);
        if (fault != null || (cells != width && RowReader.isRuledLine(text))) {
            return;
        } else if (cells != width) {
            width = cells;
            rows = 0;
            blanks = 0;
            firstLine = line;
        }
        // Words of the same length, or a table of numbers, have few blanks.
        blanks += text.chars().filter(each -> ".0_,;\t|".indexOf(each) >= 0).count();
        if (++rows == width && isKnown(width) && blanks >= 3L * width) {
            fault = new FormatException(firstLine, Cause.SIZE, width);
        }
    }

    Optional<FormatException> fault() {
        return Optional.ofNullable(fault);
    }

    /** The number of cells, whether they stand in fields, between spaces or side by side; 0 if they are not cells. */
    private static int width(String text) {
        String bare = text.replaceAll("[|!:]", " ").strip();
        for (List<String> cells : List.of(
                RowReader.fields(text),
                Columns.between(text).stream().map(String::strip).toList(),
                List.of(bare.split("\\s+")),
                WrittenCells.split(bare))) {
            if (isKnown(cells.size()) && cells.stream().allMatch(CELL.asMatchPredicate())) {
                return cells.size();
            }
        }
        return 0;
    }
}
