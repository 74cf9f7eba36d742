package nonet.engine.rule;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;

/** The digits along a between line lie strictly between those in the circles at its ends. */
record BetweenRule() implements Rule {
    /** The state holds the digits of both circles, as the figures of a number in this base. */
    private static final int BASE = Layout.LARGEST + 1;

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<Cell> path = clue.cells();
        if (path.size() > 2) {
            List<Cell> cells = new ArrayList<>(List.of(path.get(0), path.get(path.size() - 1)));
            cells.addAll(new LinkedHashSet<>(path.subList(1, path.size() - 1)));
            statement.allow(
                    cells,
                    (ends, place, digit) -> place < 2
                            ? ends * BASE + digit
                            : (digit - ends / BASE) * (digit - ends % BASE) < 0 ? ends : Automaton.REJECT);
        }
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        List<Spot> spots = new ArrayList<>(Spot.along(clue.cells()));
        int last = spots.size() - 1;
        Figure start = Figure.mark(Figure.Style.RING, spots.get(0), "");
        Figure end = Figure.mark(Figure.Style.RING, spots.get(last), "");
        if (last > 0) {
            spots.set(0, spots.get(0).towards(spots.get(1), Figure.RING_RADIUS));
            spots.set(last, spots.get(last).towards(spots.get(last - 1), Figure.RING_RADIUS));
        }
        return List.of(start, end, Figure.line(Figure.Style.THIN_LINE, spots));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }
}
