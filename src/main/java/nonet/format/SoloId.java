package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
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

    private static final Pattern LARGE = Pattern.compile("4x4:(?=\\w*[a-w])\\w{40}");
    private static final Pattern NUMBER_OR_RUN = Pattern.compile("\\d{1,3}|[^_]");
    private static final int INNER_EDGES = 144;
    private static final int LONGEST_RUN = 25;

    private final int line;

    private SoloId(int line) {
        this.line = line;
    }

    /** Whether the line has Solo's id of a 16×16 board, which starts just as our tagged line of a 4×4 does. */
    static boolean isLarge(String text) {
        return LARGE.matcher(text).find();
    }

    static Optional<Imported> read(String text, int line) throws FormatException {
        // In a link the id is escaped, and in a sentence a full stop may follow it.
        Matcher id = ID.matcher(
                text.replaceAll("(?i)%3A", ":").replaceAll("(?i)%2C", ",").replaceFirst("(?<=[a-z\\d])\\.$", ""));
        if (!id.find()) {
            return Optional.empty();
        } else if (id.group("seed") != null) {
            throw new FormatException(line, Cause.SEED);
        }
        // Cells with x or _ for their blanks are not Solo's, whatever stands before them.
        String parts = id.group("parts");
        boolean cells = parts.matches("[\\dx_]{16}|[\\dx_]{36}|[\\dx_]{81}(,.*)?");
        return cells ? Optional.empty() : Optional.of(Imported.of(new SoloId(line).grid(id), line));
    }

    private Grid grid(Matcher id) throws FormatException {
        int high = Integer.parseInt(id.group("high"));
        int wide = id.group("wide") == null ? 1 : Integer.parseInt(id.group("wide"));
        boolean jigsaw = id.group("rules").contains("j");
        boolean killer = id.group("rules").contains("k");
        RuleMix mix = new RuleMix(high * wide, line);
        if (!jigsaw && (high > wide || high == 1)) {
            throw new FormatException(line, Cause.BOX_SHAPE);
        }
        if (id.group("rules").contains("x")) {
            mix.diagonals();
        }
        if (jigsaw || killer) {
            mix.admit(jigsaw ? "jigsaw" : "killer");
        }
        if (jigsaw && killer) {
            throw new FormatException(line, Cause.RULE_MIX, "jigsaw", "killer");
        }
        // Further fields after a comma belong to the file and not to the id.
        String[] parts = id.group("parts").split(",", -1);
        require(parts.length >= (killer ? 3 : jigsaw ? 2 : 1));
        if (jigsaw) {
            mix.regions(shapes(parts[1]));
        } else if (killer) {
            mix.cages(cages(shapes(parts[1]), numbers(parts[2], 9)));
        }
        int[] givens = numbers(parts[0], high * wide);
        require(Arrays.stream(givens).allMatch(digit -> digit <= high * wide));
        return Grid.of(mix.rules(), givens);
    }

    /** A number for each cell's index. A letter is a run of 1 to 26 blanks, and _ parts two numbers. */
    private int[] numbers(String code, int size) throws FormatException {
        require(code.matches("[0-9a-z_]*"));
        int[] numbers = new int[Cell.COUNT];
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
                new ArrayList<>(IntStream.range(0, Cell.COUNT).boxed().toList());
        List<Integer> walls = new ArrayList<>();
        int edge = 0;
        for (char sign : code.toCharArray()) {
            for (int open = sign == '_' ? 0 : Math.min(sign - 'a' + 1, LONGEST_RUN); open > 0; open--) {
                require(edge < INNER_EDGES);
                Collections.replaceAll(names, names.get(side(edge, 1)), names.get(side(edge, 0)));
                edge++;
            }
            if (sign != 'z') {
                walls.add(edge++);
            }
        }
        // The last run is closed by a wall that is not on the board.
        require(edge == INNER_EDGES + 1);
        require(walls.stream()
                .noneMatch(
                        wall -> wall < INNER_EDGES && names.get(side(wall, 0)).equals(names.get(side(wall, 1)))));
        return List.copyOf(RuleMix.shapes(names, 9).values());
    }

    /** The index of the cell before (0) or after (1) an edge. Upright edges go by rows, and then the others by columns. */
    private static int side(int edge, int after) {
        int along = edge % 8 + after;
        return edge < INNER_EDGES / 2 ? edge / 8 * 9 + along : along * 9 + edge / 8 - 9;
    }

    private List<Cage> cages(List<CellSet> shapes, int[] sums) throws FormatException {
        List<Cage> cages = new ArrayList<>();
        for (CellSet shape : shapes) {
            CellSet holders = shape.filter(cell -> sums[cell.index()] > 0);
            require(holders.size() == 1);
            cages.add(new Cage(shape, sums[holders.first().index()]));
        }
        return cages;
    }

    private void require(boolean sound) throws FormatException {
        if (!sound) {
            throw new FormatException(line, Cause.NOTATION, "Solo");
        }
    }
}
