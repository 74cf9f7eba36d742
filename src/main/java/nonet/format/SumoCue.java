package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

/** The two codes of the Killer program SumoCue. JSudoku and the forums use them too. */
final class SumoCue {
    private static final Pattern NUMBERS = Pattern.compile("(\\d)x(\\d):(d?):k:(\\S*)", Pattern.CASE_INSENSITIVE);
    private static final Pattern VERSION_ONE = Pattern.compile("SumoCueV1(D?)([=+][\\w=+]*)");
    private static final Pattern ENTRY = Pattern.compile("([=+])(\\d{1,2})(?:J(\\d))?");

    private SumoCue() {}

    static Optional<Imported> read(String text, int line) throws FormatException {
        Matcher numbers = NUMBERS.matcher(text);
        if (numbers.find()) {
            return Optional.of(Imported.of(numbers(numbers, line), line));
        }
        Matcher entries = VERSION_ONE.matcher(text);
        return entries.find() ? Optional.of(Imported.of(entries(entries, line), line)) : Optional.empty();
    }

    /** {@code 3x3::k:} and a number for each cell, which is 256 times its cage's sum plus the cage's id. */
    private static Grid numbers(Matcher code, int line) throws FormatException {
        int size = Grids.requirePlayed(Integer.parseInt(code.group(1)) * Integer.parseInt(code.group(2)), line);
        String list = code.group(4).replaceFirst(":?([\"',;|].*)?$", "");
        require(
                list.matches("(\\d{1,5}:){" + (size * size - 1) + "}\\d{1,5}")
                        && Integer.parseInt(code.group(1)) == Layout.boxes(size).boxHeight(),
                line);
        Map<Integer, CellSet> shapes = Layout.groupByName(
                Arrays.stream(list.split(":")).map(Integer::valueOf).toList(), size);
        List<Clue> cages = shapes.entrySet().stream()
                .map(shape -> new Clue(RuleType.CAGE, shape.getValue(), shape.getKey() / 256))
                .filter(cage -> cage.value() > 0)
                .toList();
        return Grid.empty(Rules.of(design(size, code.group(3)).with(cages)));
    }

    /**
     * {@code SumoCueV1} and an entry for each cell: {@code =17} starts a cage with that sum, {@code +4} joins the cage of
     * cell 4, and {@code J2} after either is the cell's region. A jigsaw has its givens as cages of one cell.
     */
    private static Grid entries(Matcher code, int line) throws FormatException {
        List<MatchResult> entries = ENTRY.matcher(code.group(2)).results().toList();
        require(
                entries.size() == Cell.CLASSIC_COUNT
                        && ENTRY.matcher(code.group(2)).replaceAll("").isEmpty(),
                line);
        List<Integer> heads = new ArrayList<>();
        for (MatchResult entry : entries) {
            int head = entry.group(1).equals("=") ? heads.size() : Integer.parseInt(entry.group(2));
            require(head < Cell.CLASSIC_COUNT && entries.get(head).group(1).equals("="), line);
            heads.add(head);
        }
        List<Clue> cages = Layout.groupByName(heads, 9).entrySet().stream()
                .map(shape -> new Clue(
                        RuleType.CAGE,
                        shape.getValue(),
                        Integer.parseInt(entries.get(shape.getKey()).group(2))))
                .filter(cage -> cage.value() > 0)
                .toList();
        Design design = design(9, code.group(1));
        List<String> regions = entries.stream()
                .map(entry -> entry.group(3))
                .filter(Objects::nonNull)
                .toList();
        if (!regions.isEmpty()) {
            require(regions.size() == Cell.CLASSIC_COUNT, line);
            design = design.with(Layout.of(9, Layout.groupByName(regions, 9).values()));
        }
        int[] givens = new int[Cell.CLASSIC_COUNT];
        if (cages.stream().allMatch(cage -> cage.cells().size() == 1 && cage.value() <= 9)) {
            cages.forEach(cage -> givens[cage.cells().get(0).index()] = cage.value());
        } else {
            design = design.with(cages);
        }
        return Grid.of(Rules.of(design), givens);
    }

    /** Both codes have a letter for the diagonals, or none. */
    private static Design design(int size, String diagonals) {
        return Design.of(size)
                .with(diagonals.isEmpty() ? List.of() : Preset.DIAGONAL.blank().clues());
    }

    private static void require(boolean sound, int line) throws FormatException {
        if (!sound) {
            throw new FormatException(line, Cause.NOTATION, "SumoCue");
        }
    }
}
