package nonet.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;

/** The borders of the boxes or regions cut a line into pieces, all of which have the same sum. */
record RegionSumRule() implements Rule {
    /** With more pieces than this, each is only compared with the next few. */
    private static final int MOST_COMPARED = 8;

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<List<Cell>> pieces = pieces(clue.cells(), design.layout());
        for (int index = 0; index < pieces.size(); index++) {
            List<Cell> piece = pieces.get(index);
            for (List<Cell> other : pieces.subList(index + 1, Math.min(pieces.size(), index + MOST_COMPARED))) {
                statement.equation(
                        Stream.concat(piece.stream(), other.stream()).toList(),
                        place -> place < piece.size() ? 1 : -1,
                        0);
            }
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.line(Figure.Style.REGION_SUM, Spot.along(clue.cells())));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }

    private static List<List<Cell>> pieces(List<Cell> path, Layout layout) {
        List<List<Cell>> pieces = new ArrayList<>();
        for (int at = 0; at < path.size(); at++) {
            if (at == 0 || layout.regionOf(path.get(at)) != layout.regionOf(path.get(at - 1))) {
                pieces.add(new ArrayList<>());
            }
            pieces.get(pieces.size() - 1).add(path.get(at));
        }
        if (pieces.size() > 1 && path.get(0).equals(path.get(path.size() - 1))) {
            // A loop ends in the piece in which it starts.
            List<Cell> last = pieces.remove(pieces.size() - 1);
            pieces.get(0).addAll(0, last.subList(0, last.size() - 1));
        }
        return pieces;
    }
}
