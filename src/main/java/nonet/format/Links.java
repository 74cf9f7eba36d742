package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;

/** Puzzles inside the links of SudokuExchange and SudokuWiki. Nothing is fetched. */
final class Links {
    private static final Pattern LINK = Pattern.compile("(?:[?&]bd=|(?i:sudokuexchange)\\S*?[?&]s=)([\\w.]*)");
    private static final String SHORT_CODE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    private static final String PACKED = "S9B";

    private Links() {}

    /** The puzzles of all the links on the line. */
    static List<Imported> read(String text, int line) throws FormatException {
        if (text.indexOf('=') < 0) {
            return List.of();
        }
        List<Imported> puzzles = new ArrayList<>();
        for (Matcher link = LINK.matcher(text); link.find(); ) {
            String code = link.group(1);
            // Dots at the end are blanks if they make up the 81 cells, and otherwise the end of a sentence.
            code = code.length() == Cell.COUNT ? code : code.replaceFirst("\\.+$", "");
            boolean packed = link.group().startsWith("bd=", 1) && code.startsWith(PACKED);
            puzzles.add(packed ? packed(code.substring(PACKED.length()), line) : Imported.of(plain(code, line), line));
        }
        return puzzles;
    }

    /**
     * In the short code, the character at place n of the alphabet stands for the digit n % 10 followed by n / 10
     * blanks. The alphabet starts with 0 to 9, so a link with 81 plain digits is read in the same way.
     */
    private static Grid plain(String code, int line) throws FormatException {
        StringBuilder cells = new StringBuilder();
        for (char each : code.replace('.', '0').toCharArray()) {
            int value = SHORT_CODE.indexOf(each);
            if (value < 0) {
                throw new FormatException(line, Cause.LINK);
            }
            cells.append(value % 10).append("0".repeat(value / 10));
        }
        if (cells.length() != Cell.COUNT) {
            throw new FormatException(line, Cause.LINK);
        }
        return Characters.grid(cells);
    }

    /** Two base-36 characters a cell: 1-9 is a given, 10-18 an entry, and above that a mask of candidates. */
    private static Imported packed(String code, int line) throws FormatException {
        if (!code.matches("([0-9a-eA-E][0-9a-zA-Z]){81}")) {
            throw new FormatException(line, Cause.LINK);
        }
        int[] values = IntStream.range(0, Cell.COUNT)
                .map(index -> Integer.parseInt(code, 2 * index, 2 * index + 2, 36))
                .toArray();
        Imported puzzle = Imported.of(
                Grid.of(Arrays.stream(values)
                        .map(value -> value > 9 ? 0 : value)
                        .toArray()),
                line);
        for (Cell cell : Cell.ALL) {
            int value = values[cell.index()];
            if (value - 18 > DigitSet.ALL.mask()) {
                throw new FormatException(line, Cause.LINK);
            } else if (value > 18) {
                puzzle = puzzle.withNotes(cell, new DigitSet(value - 18));
            } else if (value > 9) {
                puzzle = puzzle.withEntry(cell, value - 9);
            }
        }
        return puzzle;
    }
}
