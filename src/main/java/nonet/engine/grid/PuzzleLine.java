package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.RulesException.Fault;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.ids.Ids;

/**
 * A design and its digits on one line with no spaces. The design need not be finished, so the editor's draft is stored like this too.
 *
 * <p>The general form is {@code SIZExSIZE:CELLS}, and then a part after a colon for the regions and for each clue:
 *
 * <pre>
 * 6x6:1....2...:jigsaw=111222113...:anti-knight:cage=7@r1c2r1c3:extra-region@r2c2r2c3
 * </pre>
 *
 * <p>Five boards have a shorter form: bare cells for the classic one, {@code diagonal:CELLS}, {@code windoku:CELLS}, {@code
 * jigsaw:CELLS:REGIONS} and {@code killer:CELLS:CAGES:SUMS}.
 *
 * @param digits under the plain rules of the design's size
 */
public record PuzzleLine(Design design, Grid digits) {
    private static final String CAGE_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final String REGION_NAMES = "123456789ABCDEFG";
    private static final String REGIONS = "jigsaw=";
    private static final char BLANK = '.';
    private static final Pattern SIZE = Pattern.compile("([4-9]|1[0-6])x\\1");
    private static final Pattern CLUE = Pattern.compile("([a-z-]+)(?:=(\\d{1,4}))?(?:@((?:r\\d\\d?c\\d\\d?)++))?");
    private static final Pattern CELL = Pattern.compile("r(\\d+)c(\\d+)");

    /**
     * Reads a line that starts with a tag or a size.
     *
     * @throws RulesException if the line is in none of those forms
     */
    public static PuzzleLine parse(String line) {
        String[] parts = line.split(":", -1);
        String tag = parts[0].toLowerCase(Locale.ROOT);
        Matcher size = SIZE.matcher(tag);
        Design design = size.matches() && parts.length > 1
                ? generalDesign(Integer.parseInt(size.group(1)), parts)
                : shortDesign(tag, parts);
        return new PuzzleLine(design, digits(Rules.plain(design.size()), parts[1]));
    }

    /** The short form if the rules have one, and otherwise the general one. */
    static String of(Grid grid) {
        Design design = grid.rules().design();
        Preset preset = Preset.of(design);
        List<Clue> clues = design.drawn(RuleType.CAGE);
        String start = preset + ":" + grid.digits();
        if (preset == Preset.DIAGONAL || preset == Preset.WINDOKU) {
            return start;
        } else if (preset == Preset.JIGSAW) {
            return start + ":" + map(design.layout().regions(), 9, REGION_NAMES);
        } else if (preset == Preset.KILLER
                && clues.size() <= CAGE_NAMES.length()
                && clues.stream().allMatch(cage -> cage.value() > 0)) {
            return start + ":" + map(clues.stream().map(Clue::area).toList(), 9, CAGE_NAMES) + ":"
                    + clues.stream().map(cage -> "" + cage.value()).collect(Collectors.joining(","));
        }
        return new PuzzleLine(design, grid).toString();
    }

    /**
     * The digits under the design's rules.
     *
     * @throws RulesException if the design makes no board
     */
    public Grid toGrid() {
        return digits.under(Rules.of(design));
    }

    /** The general form. */
    @Override
    public String toString() {
        StringBuilder line = new StringBuilder(design.size() + "x" + design.size() + ":" + digits.digits());
        if (design.layout().jigsaw()) {
            line.append(':').append(REGIONS).append(map(design.layout().regions(), design.size(), REGION_NAMES));
        }
        for (Clue clue : design.clues()) {
            line.append(':').append(Ids.of(clue.type())).append(clue.value() == 0 ? "" : "=" + clue.value());
            line.append(clue.cells().isEmpty() ? "" : "@");
            clue.cells().forEach(line::append);
        }
        return line.toString();
    }

    private static Design generalDesign(int size, String[] parts) {
        Layout layout = Layout.boxes(size);
        List<Clue> clues = new ArrayList<>();
        for (String part : List.of(parts).subList(2, parts.length)) {
            if (part.startsWith(REGIONS)) {
                Map<Character, CellSet> named =
                        shapes(part.substring(REGIONS.length()), size, REGION_NAMES.substring(0, size) + BLANK);
                layout = Layout.jigsaw(
                        size,
                        REGION_NAMES
                                .chars()
                                .limit(size)
                                .mapToObj(name -> named.getOrDefault((char) name, CellSet.NONE))
                                .toList());
            } else {
                clues.add(clue(part, size));
            }
        }
        return new Design(layout, clues);
    }

    private static Clue clue(String part, int size) {
        Matcher clue = CLUE.matcher(part);
        RuleType type = Ids.find(RuleType.class, clue.matches() ? clue.group(1) : "")
                .orElseThrow(() -> new RulesException(Fault.BAD_CLUE, part));
        List<Cell> cells = new ArrayList<>();
        for (Matcher cell = CELL.matcher(Objects.toString(clue.group(3), "")); cell.find(); ) {
            int row = Integer.parseInt(cell.group(1));
            int column = Integer.parseInt(cell.group(2));
            if (Math.min(row, column) < 1 || Math.max(row, column) > size) {
                throw new RulesException(Fault.OFF_BOARD, cell.group());
            }
            cells.add(Cell.at(row - 1, column - 1));
        }
        boolean takesValue = type.rule().mostValue(size) > 0 && !cells.isEmpty();
        if ((type.isSwitch() && !cells.isEmpty()) || (clue.group(2) != null && !takesValue)) {
            throw new RulesException(Fault.BAD_CLUE, part);
        }
        Clue read = new Clue(type, cells, clue.group(2) == null ? 0 : Integer.parseInt(clue.group(2)));
        Primitives.requireShape(read, Layout.boxes(size));
        return read;
    }

    private static Design shortDesign(String tag, String[] parts) {
        Preset preset = Ids.find(Preset.class, tag)
                .filter(named ->
                        Preset.OFFERED.contains(named) && !Preset.MIXABLE.contains(named) && named != Preset.MIXED)
                .orElseThrow(() -> new RulesException(Fault.UNKNOWN_TAG, parts[0]));
        int needed = preset == Preset.KILLER ? 4 : preset == Preset.JIGSAW ? 3 : 2;
        if (parts.length != needed) {
            throw new RulesException(Fault.PART_COUNT, preset, parts.length, needed);
        }
        return switch (preset) {
            case KILLER -> preset.blank().with(cages(parts[2], parts[3]));
            case JIGSAW ->
                preset.blank()
                        .with(Layout.jigsaw(
                                9,
                                shapes(parts[2], 9, REGION_NAMES.substring(0, 9))
                                        .values()));
            default -> preset.blank();
        };
    }

    private static List<Clue> cages(String map, String sumList) {
        Map<Character, CellSet> shapes = shapes(map, 9, CAGE_NAMES + BLANK);
        shapes.remove(BLANK);
        String[] sums = sumList.isEmpty() ? new String[0] : sumList.split(",", -1);
        if (sums.length != shapes.size()) {
            throw new RulesException(Fault.SUM_COUNT, sums.length, shapes.size());
        }
        List<Clue> cages = new ArrayList<>();
        for (CellSet shape : shapes.values()) {
            String sum = sums[cages.size()];
            if (!sum.matches("[0-9]{1,4}")) {
                throw new RulesException(Fault.BAD_SUM, sum);
            } else if (Integer.parseInt(sum) == 0) {
                throw new RulesException(Fault.CAGE_SUM, shape.first(), shape.size(), 0);
            }
            cages.add(new Clue(RuleType.CAGE, shape, Integer.parseInt(sum)));
        }
        return cages;
    }

    private static Grid digits(Rules rules, String text) {
        if (text.length() != rules.cells().size()) {
            throw new RulesException(
                    Fault.CELL_COUNT, text.length(), rules.cells().size());
        }
        int[] digits = new int[rules.indexCount()];
        int next = 0;
        for (int cell : rules.cells().indexes()) {
            char symbol = text.charAt(next++);
            digits[cell] = symbol == BLANK ? 0 : DigitSet.digitOf(symbol);
            if (digits[cell] < 0 || digits[cell] > rules.size()) {
                throw new RulesException(Fault.BAD_DIGIT, symbol, DigitSet.symbol(rules.size()));
            }
        }
        return Grid.of(rules, digits);
    }

    /** The cells that share each name, in the order in which the names first appear. */
    private static Map<Character, CellSet> shapes(String map, int size, String names) {
        if (map.length() != size * size) {
            throw new RulesException(Fault.MAP_LENGTH, map.length(), size * size);
        }
        Map<Character, CellSet> shapes =
                Layout.groupByName(map.chars().mapToObj(name -> (char) name).toList(), size);
        for (char name : shapes.keySet()) {
            if (names.indexOf(name) < 0) {
                throw new RulesException(Fault.BAD_NAME, name);
            }
        }
        return shapes;
    }

    private static String map(List<CellSet> shapes, int size, String names) {
        char[] map = new char[size * size];
        Arrays.fill(map, BLANK);
        for (int index = 0; index < shapes.size(); index++) {
            for (Cell cell : shapes.get(index)) {
                map[size * cell.row() + cell.column()] = names.charAt(index);
            }
        }
        return new String(map);
    }
}
