package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.format.FormatException.Cause;

/**
 * 8×8, 12×12 and 16×16 puzzles with no tag. Their digits may be numbers, 1 to 9 and then letters, or letters alone. Where they start at 0,
 * as in 0 to F, the 0 becomes the highest digit, so that all the others keep their signs.
 */
final class LargeGrids {
    static final int SMALLEST = 8;

    /** A 25×25 is recognised only so that the message can name it. */
    private static final Set<Integer> SIZES = Set.of(SMALLEST, 12, 16, 25);

    private static final Pattern CELL = Pattern.compile("[012]?\\d|[A-Za-z]|[-._*?]{0,2}");
    private static final Pattern BLANK = Pattern.compile("[-._*?xX]*");

    /** A slip of the pen makes a few cells clash. With more, the text is something else. */
    private static final int MOST_CLASHING = 4;

    private LargeGrids() {}

    /** The cells of a row, whether they stand in fields, between bars or spaces, or side by side; none if the line is no such row. */
    static List<String> row(String text) {
        String bare = text.replaceAll("[|!:]", " ").strip();
        return Stream.<Supplier<List<String>>>of(
                        () -> RowReader.fields(text),
                        () -> withoutLastSeparator(RowReader.fields(text)),
                        () -> Columns.between(text).stream().map(String::strip).toList(),
                        () -> List.of(bare.split("\\s+")),
                        // Among numbers between spaces, a 12 must not pass for two cells and hide one that is missing.
                        () -> bare.split("\\s+", -1).length < SMALLEST ? WrittenCells.split(bare) : List.of())
                .map(Supplier::get)
                .filter(cells -> SIZES.contains(cells.size()) && areCells(cells))
                .findFirst()
                .orElse(List.of());
    }

    /** The first puzzle that the line holds whole: as one run of signs, between commas, or between spaces. */
    static Optional<Imported> ofLine(String text, int line) throws FormatException {
        List<List<String>> readings = new ArrayList<>(List.of(RowReader.fields(text)));
        List<String> fields = List.of(text.strip().split("[\\s;|\"]+"));
        readings.add(fields);
        for (String field : fields) {
            List<String> parts = List.of(field.split(",", -1));
            readings.add(parts);
            parts.stream()
                    .filter(part -> part.length() >= SMALLEST * SMALLEST)
                    .forEach(part -> readings.add(List.of(part.split(""))));
        }
        for (List<String> cells : readings) {
            Optional<Grid> grid = of(cells, line);
            // 64 cells may also be a classic line that was cut short.
            if (grid.isPresent() && (grid.get().rules().size() > SMALLEST || Grids.isProper(grid.get()))) {
                return grid.map(givens -> Imported.of(givens, line));
            }
        }
        for (List<String> cells : readings) {
            Optional<FormatException> fault =
                    cells.size() > SMALLEST * SMALLEST ? whyNot(cells, line) : Optional.empty();
            if (fault.isPresent()) {
                throw fault.get().vague();
            }
        }
        return Optional.empty();
    }

    /** The message for cells that make no grid, if they look like one. Words of the same length, or a table of numbers, have few blanks. */
    static Optional<FormatException> whyNot(List<String> cells, int line) {
        int size = (int) Math.sqrt(cells.size());
        if (!isSquare(cells) || !hasBlanks(cells, size)) {
            return Optional.empty();
        }
        int[] values = values(cells, size);
        int[] tooHigh = IntStream.range(0, values.length)
                .filter(place -> values[place] > size)
                .toArray();
        if (tooHigh.length > 0 && tooHigh.length <= MOST_CLASHING) {
            int place = tooHigh[0];
            return Optional.of(new FormatException(
                    line,
                    Cause.LARGE_SIGN,
                    size,
                    cells.get(place),
                    "r" + (place / size + 1) + "c" + (place % size + 1)));
        }
        return size > SMALLEST ? Optional.of(new FormatException(line, Cause.LARGE_GRID, size)) : Optional.empty();
    }

    /** Whether rows of this width have as many blanks as a puzzle's. */
    static boolean hasBlanks(List<String> cells, int width) {
        return cells.stream().filter(cell -> cell.matches("[.0_]*")).count() >= 3L * cells.size() / width;
    }

    /** The grid of these cells, row by row, if they can be meant as one. */
    static Optional<Grid> of(List<String> cells, int line) throws FormatException {
        int size = (int) Math.sqrt(cells.size());
        if (!isSquare(cells)) {
            return Optional.empty();
        }
        int[] values = values(cells, size);
        if (Arrays.stream(values).anyMatch(value -> value > size)
                || Arrays.stream(values).filter(value -> value > 0).count() < size) {
            return Optional.empty();
        }
        Rules rules = Rules.plain(Grids.requirePlayed(size, line));
        int[] digits = new int[rules.indexCount()];
        int[] indexes = rules.cells().indexes();
        for (int place = 0; place < values.length; place++) {
            digits[indexes[place]] = values[place];
        }
        Grid grid = Grid.of(rules, digits);
        int clashing = grid.conflicts().size();
        Layout boxes = rules.design().layout();
        // In so small a grid as 8×8, the wrong boxes often make no clash.
        if ((clashing > 0 || size == SMALLEST)
                && boxes.boxHeight() != boxes.boxWidth()
                && Grids.needsUprightBoxes(grid)) {
            throw new FormatException(line, Cause.BOX_SHAPE, size, boxes.boxHeight(), boxes.boxWidth());
        }
        return clashing <= MOST_CLASHING ? Optional.of(grid) : Optional.empty();
    }

    private static boolean isSquare(List<String> cells) {
        return SIZES.stream().anyMatch(size -> size * size == cells.size()) && areCells(cells);
    }

    private static boolean areCells(List<String> cells) {
        return cells.stream().allMatch(CELL.asMatchPredicate());
    }

    /** Each cell's digit, or 0. A sign that is no digit of the board gives a number above the size. */
    private static int[] values(List<String> cells, int size) {
        boolean lettersAlone = cells.stream().noneMatch(cell -> cell.matches("\\d*[1-9]\\d*"));
        int[] values = cells.stream()
                .mapToInt(cell -> BLANK.matcher(cell).matches()
                        ? -1
                        : cell.matches("\\d+")
                                ? Integer.parseInt(cell)
                                : Character.digit(cell.charAt(0), 36) - (lettersAlone ? 9 : 0))
                .toArray();
        boolean zeroIsDigit = Arrays.stream(values).filter(value -> value == 0).count() <= size
                && Arrays.stream(values).noneMatch(value -> value == size);
        return Arrays.stream(values)
                .map(value -> value == 0 && zeroIsDigit ? size : Math.max(0, value))
                .toArray();
    }

    /** Some programs end each row with a separator. Nine fields stay as they are, since those are a classic row. */
    private static List<String> withoutLastSeparator(List<String> fields) {
        return fields.size() > SMALLEST + 1 && fields.get(fields.size() - 1).isEmpty()
                ? fields.subList(0, fields.size() - 1)
                : fields;
    }
}
