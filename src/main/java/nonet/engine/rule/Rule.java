package nonet.engine.rule;

import java.util.List;

/** What the clues of one {@link RuleType} mean, how they look, and how a setter puts them on a board. */
public interface Rule {
    /** Rules that add digits up, or go through their combinations, are played on boards of up to so many rows. */
    int LARGEST_FOR_SUMS = 9;

    void state(Clue clue, Design design, Statement statement);

    /** Some rules have nothing to draw, and are only told in words. */
    default List<Figure> figures(Clue clue, Design design) {
        return List.of();
    }

    default Gesture gesture() {
        return Gesture.SWITCH;
    }

    default boolean suits(int size) {
        return true;
    }

    /** The highest value that a clue can have; 0 if it takes none. */
    default int mostValue(int size) {
        return 0;
    }

    /** The number that a clue without a value goes by, such as 2 for a black dot; 0 if there is none. */
    default int usualValue(int size) {
        return 0;
    }
}
