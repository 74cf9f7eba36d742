package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;

/** A Killer in 81 characters. Each is a cage's sum, or points to a neighbour that is in the same cage. */
final class ShortKiller {
    private static final String SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

    /** As the neighbours lie around a cell, row by row. */
    private static final String POINTERS = "`^'< >,v.";

    private static final Pattern CODE = Pattern.compile("(?<![^\\s;\"])[^\\s;\"/=]{70,92}(?![^\\s;\"])");
    private static final int FEWEST_POINTERS = 12;
    private static final int FEWEST_SUMS = 4;

    private ShortKiller() {}

    /** The word of the line that is such a code, or a damaged one. */
    static Optional<String> find(String text) {
        return Characters.count(text, "<>^v`") < FEWEST_POINTERS
                ? Optional.empty()
                : CODE.matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .filter(word -> Characters.count(word, "<>^v`") >= FEWEST_POINTERS
                                && Characters.count(word, "^v`") > 0
                                && Characters.count(word, SUMS.substring(10)) >= FEWEST_SUMS)
                        .findFirst();
    }

    static Optional<Imported> read(String text, int line) throws FormatException {
        Optional<String> found = find(text);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        String code = found.get();
        if (code.length() != Cell.CLASSIC_COUNT) {
            throw new FormatException(line, Cause.LINE_LENGTH, code.length());
        }
        List<Cell> heads = new ArrayList<>();
        for (Cell cell : Cell.CLASSIC) {
            heads.add(head(code, cell).orElseThrow(() -> new FormatException(line, Cause.POINTER, cell)));
        }
        List<Clue> cages = Layout.groupByName(heads, 9).entrySet().stream()
                .map(shape -> new Clue(
                        RuleType.CAGE,
                        shape.getValue(),
                        SUMS.indexOf(code.charAt(shape.getKey().index()))))
                .filter(cage -> cage.value() > 0)
                .toList();
        return Optional.of(Imported.of(Grid.empty(Rules.of(Design.of(9).with(cages))), line));
    }

    /** The cell with the sum that this one leads to; empty if the way leaves the board or goes round in a circle. */
    private static Optional<Cell> head(String code, Cell start) {
        Cell cell = start;
        for (int steps = 0; steps < Cell.CLASSIC_COUNT; steps++) {
            char sign = code.charAt(cell.index());
            if (SUMS.indexOf(sign) >= 0) {
                return Optional.of(cell);
            }
            int pointer = POINTERS.indexOf(sign);
            int row = cell.row() + pointer / 3 - 1;
            int column = cell.column() + pointer % 3 - 1;
            if (pointer < 0 || Math.min(row, column) < 0 || Math.max(row, column) > 8) {
                break;
            }
            cell = Cell.at(row, column);
        }
        return Optional.empty();
    }
}
