package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Layout;

/** What the clues of one {@link RuleType} mean, how they look, and how a setter puts them on a board. */
public interface Rule {
    /** How a clue is made in the editor. */
    enum Gesture {
        /** The rule holds for the whole board, and is on or off. Its one clue has no cells. */
        SWITCH,
        CELLS,
        CELLS_AND_SUM
    }

    void state(Clue clue, Layout layout, Statement statement);

    /** Some rules have nothing to draw, and are only told in words. */
    default List<Figure> figures(Clue clue, Layout layout) {
        return List.of();
    }

    default Gesture gesture() {
        return Gesture.SWITCH;
    }

    default boolean suits(int size) {
        return true;
    }
}
