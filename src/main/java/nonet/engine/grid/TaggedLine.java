package nonet.engine.grid;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.grid.RulesException.Fault;

/**
 * A grid and its rules on one line: {@code TAG:CELLS}, then {@code :REGIONS} for a jigsaw or {@code :CAGES:SUMS} for a
 * Killer. A classic grid has no tag.
 */
final class TaggedLine {
    private static final String REGION_NAMES = "123456789";
    private static final String CAGE_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final char NO_CAGE = '.';

    private TaggedLine() {}

    static String write(Grid grid) {
        Rules rules = grid.rules();
        String start = rules.variant().id() + ":" + grid.digits();
        return switch (rules.variant()) {
            case JIGSAW ->
                start + ":"
                        + map(rules.houses().stream().limit(9).map(House::cells).toList(), REGION_NAMES);
            case KILLER ->
                start + ":" + map(rules.cages().stream().map(Cage::cells).toList(), CAGE_NAMES) + ":"
                        + rules.cages().stream().map(cage -> "" + cage.sum()).collect(joining(","));
            default -> start;
        };
    }

    static Grid read(String line) {
        String[] parts = line.split(":", -1);
        Variant variant = Variant.fromId(parts[0]).orElseThrow(() -> new RulesException(Fault.UNKNOWN_TAG, parts[0]));
        int needed = switch (variant) {
            case KILLER -> 4;
            case JIGSAW -> 3;
            default -> 2;
        };
        if (parts.length != needed) {
            throw new RulesException(Fault.PART_COUNT, variant.id(), parts.length, needed);
        }
        Rules rules = switch (variant) {
            case KILLER -> Rules.killer(cages(parts[2], parts[3]));
            case JIGSAW -> Rules.jigsaw(shapes(parts[2], REGION_NAMES));
            default -> Rules.of(variant);
        };
        return cells(rules, parts[1]);
    }

    private static Grid cells(Rules rules, String text) {
        if (text.length() != rules.cells().size()) {
            throw new RulesException(
                    Fault.CELL_COUNT, text.length(), rules.cells().size());
        }
        int[] digits = new int[Cell.COUNT];
        int next = 0;
        for (Cell cell : rules.cells()) {
            char symbol = text.charAt(next++);
            digits[cell.index()] = symbol == '.' ? 0 : symbol - '0';
            if (digits[cell.index()] < 0 || digits[cell.index()] > rules.size()) {
                throw new RulesException(Fault.BAD_DIGIT, symbol, rules.size());
            }
        }
        return Grid.of(rules, digits);
    }

    private static List<Cage> cages(String map, String sumList) {
        List<CellSet> shapes = shapes(map, CAGE_NAMES + NO_CAGE);
        shapes.removeIf(shape -> map.charAt(shape.first().index()) == NO_CAGE);
        String[] sums = sumList.isEmpty() ? new String[0] : sumList.split(",", -1);
        if (sums.length != shapes.size()) {
            throw new RulesException(Fault.SUM_COUNT, sums.length, shapes.size());
        }
        List<Cage> cages = new ArrayList<>();
        for (String sum : sums) {
            if (!sum.matches("[0-9]{1,4}")) {
                throw new RulesException(Fault.BAD_SUM, sum);
            }
            cages.add(new Cage(shapes.get(cages.size()), Integer.parseInt(sum)));
        }
        return cages;
    }

    /** The cells that share each name, in the order in which the names first appear. */
    private static List<CellSet> shapes(String map, String names) {
        if (map.length() != Cell.COUNT) {
            throw new RulesException(Fault.MAP_LENGTH, map.length());
        }
        Map<Character, CellSet> shapes = new LinkedHashMap<>();
        for (Cell cell : Cell.ALL) {
            char name = map.charAt(cell.index());
            if (names.indexOf(name) < 0) {
                throw new RulesException(Fault.BAD_NAME, name);
            }
            shapes.merge(name, CellSet.of(cell), CellSet::union);
        }
        return new ArrayList<>(shapes.values());
    }

    private static String map(List<CellSet> shapes, String names) {
        char[] map = new char[Cell.COUNT];
        Arrays.fill(map, NO_CAGE);
        for (int index = 0; index < shapes.size(); index++) {
            for (Cell cell : shapes.get(index)) {
                map[cell.index()] = names.charAt(index);
            }
        }
        return new String(map);
    }
}
