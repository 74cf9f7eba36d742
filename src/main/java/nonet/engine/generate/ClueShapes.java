package nonet.engine.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Diagram;
import nonet.engine.grid.FillingTable;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;

/**
 * Finds the tidy clues of one rule that a full grid fits. A tidy line has few bends, none of them sharp, and does not cross itself.
 * What a clue allows comes from its rule's own diagram, so only the lengths are particular to a rule.
 */
final class ClueShapes {
    /** The eight directions, going round. */
    private static final int[] ROWS = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final int[] COLUMNS = {1, 1, 0, -1, -1, -1, 0, 1};

    private final RuleType type;

    /** By the number of cells. */
    private final Map<Integer, Diagram> diagrams = new TreeMap<>();

    /** By the number of cells, and which of them see each other. */
    private final Map<Integer, FillingTable> fillings = new HashMap<>();

    ClueShapes(RuleType type) {
        this.type = type;
        int shortest = type.gesture() == Gesture.EDGE ? 2 : type == RuleType.WHISPER ? 4 : 3;
        int longest = switch (type) {
            case THERMOMETER -> FillingTable.MOST_CELLS;
            case WHISPER -> 6;
            case ARROW -> 4;
            case RENBAN -> 5;
            default -> 2;
        };
        for (int length = shortest; length <= longest; length++) {
            Clue clue = new Clue(type, Cell.CLASSIC.subList(0, length), 0);
            diagrams.put(
                    length,
                    Rules.of(Design.of(9).with(List.of(clue)))
                            .conditions()
                            .get(0)
                            .diagram());
        }
    }

    RuleType type() {
        return type;
    }

    List<LaidClue> in(Grid solution) {
        List<LaidClue> found = new ArrayList<>();
        diagrams.forEach((length, diagram) -> {
            for (Cell start : Cell.CLASSIC) {
                Cell[] path = new Cell[length];
                path[0] = start;
                extend(solution, diagram, path, 1, diagram.next(0, solution.get(start)), -1, length > 5 ? 3 : 2, found);
            }
        });
        return found;
    }

    /** The ways to fill a clue whose cells have these indexes. The digits of a thermometer or a renban differ wherever it lies. */
    FillingTable fillings(int[] cells) {
        int key = 1;
        for (int place = 1; place < cells.length; place++) {
            for (int earlier = 0; earlier < place; earlier++) {
                boolean differ = type == RuleType.THERMOMETER
                        || type == RuleType.RENBAN
                        || Rules.CLASSIC.sees(Cell.of(cells[place]), Cell.of(cells[earlier]));
                key = 2 * key + (differ ? 1 : 0);
            }
        }
        return fillings.computeIfAbsent(
                key,
                absent -> FillingTable.of(
                                diagram(cells.length),
                                Arrays.stream(cells).mapToObj(Cell::of).toList(),
                                Rules.CLASSIC)
                        .orElseThrow());
    }

    private void extend(
            Grid solution,
            Diagram diagram,
            Cell[] path,
            int place,
            int node,
            int heading,
            int bendsLeft,
            List<LaidClue> found) {
        if (node < 0 || bendsLeft < 0) {
            return;
        } else if (place == path.length) {
            // A line that has no direction is found from both ends.
            boolean directed = type == RuleType.THERMOMETER || type == RuleType.ARROW;
            if (directed || path[0].index() < path[place - 1].index()) {
                LaidClue.of(this, path).ifPresent(found::add);
            }
            return;
        }
        for (int way = 0; way < ROWS.length; way += type.gesture() == Gesture.EDGE ? 2 : 1) {
            int turn = heading < 0 ? 0 : Math.min((way - heading) & 7, (heading - way) & 7);
            int row = path[place - 1].row() + ROWS[way];
            int column = path[place - 1].column() + COLUMNS[way];
            if (turn <= 2 && Math.min(row, column) >= 0 && Math.max(row, column) < 9) {
                path[place] = Cell.at(row, column);
                extend(
                        solution,
                        diagram,
                        path,
                        place + 1,
                        diagram.next(node, solution.get(path[place])),
                        way,
                        bendsLeft - Math.min(1, turn),
                        found);
            }
        }
    }

    private Diagram diagram(int length) {
        return Objects.requireNonNull(diagrams.get(length));
    }
}
