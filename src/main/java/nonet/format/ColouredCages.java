package nonet.format;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;

/** SudokuWiki's Killer: a colour for each cell, where neighbours of one colour are a cage, and two digits a cell for the sums. */
final class ColouredCages {
    private ColouredCages() {}

    static Rules rules(String colours, String sums, int line) throws FormatException {
        if (!sums.matches("\\d{" + 2 * Cell.CLASSIC_COUNT + "}")) {
            throw new FormatException(line, Cause.LINK);
        }
        List<Clue> cages = new ArrayList<>();
        for (CellSet left = CellSet.CLASSIC; !left.isEmpty(); ) {
            CellSet cells = patch(left.first(), colours);
            int[] written = cells.toList().stream()
                    .mapToInt(cell -> Integer.parseInt(sums, 2 * cell.index(), 2 * cell.index() + 2, 10))
                    .filter(sum -> sum > 0)
                    .toArray();
            if (written.length != 1) {
                throw new FormatException(line, Cause.CAGE_KIND, cells.first());
            }
            cages.add(new Clue(RuleType.CAGE, cells, written[0]));
            left = left.minus(cells);
        }
        try {
            return Rules.of(Design.of(9).with(cages));
        } catch (RulesException fault) {
            throw FormatException.of(line, fault);
        }
    }

    /** The cells that are joined to this one by neighbours of its colour. */
    private static CellSet patch(Cell start, String colours) {
        CellSet alike = CellSet.CLASSIC.filter(cell -> colours.charAt(cell.index()) == colours.charAt(start.index()));
        List<Cell> patch = new ArrayList<>(List.of(start));
        for (int index = 0; index < patch.size(); index++) {
            Cell inner = patch.get(index);
            alike.filter(cell -> Math.abs(cell.row() - inner.row()) + Math.abs(cell.column() - inner.column()) == 1
                            && !patch.contains(cell))
                    .forEach(patch::add);
        }
        return CellSet.of(patch.toArray(Cell[]::new));
    }
}
