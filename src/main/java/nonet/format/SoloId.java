package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;

/**
 * The game id of Simon Tatham's Solo, such as {@code 3x3x:e2b1_7…}: the kind of board, a colon, and then the givens, any
 * regions, and any cages and their sums, between commas.
 */
final class SoloId {
    /** After the size come letters for the rules, and perhaps for the symmetry and the level. A seed follows a #. */
    private static final Pattern ID = Pattern.compile(
            "(?<![\\w.])(?<kind>(?<high>[1-9]\\d?)(?:x(?<wide>[1-9])|(?=j))(?<rules>[jxk]{0,3})(?:a|[rm]d?\\d|d[tbiaeu]){0,2})"
                    + "(?::(?<parts>(?=[\\w,]*[a-z_])[\\w,]{4,})(?![\\w,.:])|(?<seed>#\\d{6,}))");

    private static final Pattern LARGE = Pattern.compile("([45])x\\1:(?=\\w*[a-w])\\w{40}");
    private static final Pattern NUMBER_OR_RUN = Pattern.compile("\\d{1,3}|[^_]");

    private static final int LONGEST_RUN = 25;

    private final int line;

    private final int size;

    /** The edges between two cells. */
    private final int innerEdges;

    private SoloId(int line, int size) {
        this.line = line;
        this.size = size;
        this.innerEdges = 2 * size * (size - 1);
    }

    /** Whether the line has Solo's id of a 16×16 or 25×25 board, which starts just as our own line of a 4×4 or 5×5 does. */
    static boolean isLarge(String text) {
        return LARGE.matcher(text).find();
    }

    static Optional<Imported> read(String text, int line) throws FormatException {
        // In a link the id is escaped, and in a sentence a full stop may follow it.
        Matcher id = ID.matcher(Links.unescaped(
                text.endsWith(".") && !text.endsWith("..") ? text.substring(0, text.length() - 1) : text));
        if (!id.find()) {
            return Optional.empty();
        } else if (id.group("seed") != null) {
            throw new FormatException(line, Cause.SEED);
        }
        // Cells with x or _ for their blanks are not Solo's, whatever stands before them.
        String parts = id.group("parts");
        boolean cells = parts.matches("[\\dx_]{16}|[\\dx_]{36}|[\\dx_]{81}(,.*)?");
        if (cells) {
            return Optional.empty();
        }
        int high = Integer.parseInt(id.group("high"));
        int size =
                Grids.requirePlayed(high * (id.group("wide") == null ? 1 : Integer.parseInt(id.group("wide"))), line);
        return Optional.of(
                Imported.of(new SoloId(line, size).grid(high, id.group("rules"), parts.split(",", -1)), line));
    }

    /** Parts after those that the rules need belong to the file and not to the id. */
    private Grid grid(int boxHeight, String letters, String[] parts) throws FormatException {
        boolean jigsaw = letters.contains("j");
        int cagesAt = jigsaw ? 2 : 1;
        require(parts.length >= (letters.contains("k") ? cagesAt + 2 : cagesAt));
        Design design = new Design(
                Layout.of(size, jigsaw ? shapes(parts[1]) : boxes(boxHeight)),
                letters.contains("x") ? Preset.DIAGONAL.blank().clues() : List.of());
        if (letters.contains("k")) {
            design = design.with(cages(shapes(parts[cagesAt]), numbers(parts[cagesAt + 1])));
        }
        int[] givens = numbers(parts[0]);
        require(Arrays.stream(givens).allMatch(digit -> digit <= size));
        return Grid.of(Rules.of(design), givens);
    }

    /** Boxes that are higher than they are wide are played as a jigsaw's regions. */
    private List<CellSet> boxes(int height) {
        int width = size / height;
        return IntStream.range(0, size)
                .mapToObj(box -> CellSet.rectangle(box / height * height, box % height * width, height, width))
                .toList();
    }

    /** A number for each cell's index. A letter is a run of 1 to 26 blanks, and _ parts two numbers. */
    private int[] numbers(String code) throws FormatException {
        require(code.matches("[0-9a-z_]*"));
        int[] numbers = new int[Math.max(Cell.CLASSIC_COUNT, size * size)];
        int next = 0;
        for (Matcher item = NUMBER_OR_RUN.matcher(code); item.find(); ) {
            char first = item.group().charAt(0);
            if (Character.isLetter(first)) {
                next += first - 'a' + 1;
            } else {
                require(next < size * size && first != '0');
                numbers[Cell.at(next / size, next % size).index()] = Integer.parseInt(item.group());
                next++;
            }
        }
        require(next == size * size);
        return numbers;
    }

    /** The shapes between the walls. Each sign is a run of open edges and then a wall, but for z, which has no wall. */
    private List<CellSet> shapes(String code) throws FormatException {
        require(code.matches("[a-z_]*"));
        List<Integer> names =
                new ArrayList<>(IntStream.range(0, size * size).boxed().toList());
        List<Integer> walls = new ArrayList<>();
        int edge = 0;
        for (int at = 0; at < code.length(); at++) {
            char sign = code.charAt(at);
            for (int open = sign == '_' ? 0 : Math.min(sign - 'a' + 1, LONGEST_RUN); open > 0; open--) {
                require(edge < innerEdges);
                Collections.replaceAll(names, names.get(side(edge, 1)), names.get(side(edge, 0)));
                edge++;
            }
            if (sign != 'z') {
                walls.add(edge++);
            }
        }
        // The last run is closed by a wall that is not on the board.
        require(edge == innerEdges + 1);
        require(walls.stream()
                .noneMatch(wall -> wall < innerEdges && names.get(side(wall, 0)).equals(names.get(side(wall, 1)))));
        return List.copyOf(Layout.groupByName(names, size).values());
    }

    /** The place, row by row, of the cell before (0) or after (1) an edge. Upright edges go by rows, and then the others by columns. */
    private int side(int edge, int after) {
        int along = edge % (size - 1) + after;
        int lineNumber = edge / (size - 1) % size;
        return edge < innerEdges / 2 ? lineNumber * size + along : along * size + lineNumber;
    }

    private List<Clue> cages(List<CellSet> shapes, int[] sums) throws FormatException {
        List<Clue> cages = new ArrayList<>();
        for (CellSet shape : shapes) {
            CellSet holders = shape.filter(cell -> sums[cell.index()] > 0);
            require(holders.size() == 1);
            cages.add(new Clue(RuleType.CAGE, shape, sums[holders.first().index()]));
        }
        return cages;
    }

    private void require(boolean sound) throws FormatException {
        if (!sound) {
            throw new FormatException(line, Cause.NOTATION, "Solo");
        }
    }
}
