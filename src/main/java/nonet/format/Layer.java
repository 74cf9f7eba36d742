package nonet.format;

import java.util.List;
import java.util.function.Function;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.game.Position;

/** One kind of thing that a player puts on the board, which a text form may or may not keep. */
public enum Layer {
    ENTRIES,
    NOTES,
    /** The digits that the player took out of the notes, which hints then leave out too. */
    STRUCK,
    CORNERS,
    COLOURS,
    CANDIDATE_COLOURS,
    LINKS,
    CROSSED_OFF;

    /** Whether the position has something of this kind that the copy does not have in the same way. */
    boolean isLost(Position position, Position copy) {
        Object content = of(position);
        return !content.equals(of(Position.start(position.givens()))) && !content.equals(of(copy));
    }

    private Object of(Position position) {
        return switch (this) {
            case ENTRIES -> byCell(position, cell -> position.at(cell).entry());
            case NOTES -> byCell(position, position::notes);
            case STRUCK ->
                byCell(
                        position,
                        cell -> position.digit(cell) == 0 ? position.at(cell).struck() : DigitSet.NONE);
            case CORNERS -> byCell(position, position::corners);
            case COLOURS -> byCell(position, cell -> position.at(cell).colours());
            case CANDIDATE_COLOURS -> position.shownMarks().colours();
            case LINKS -> position.shownMarks().links();
            case CROSSED_OFF -> position.crossedOff();
        };
    }

    private static <T> List<T> byCell(Position position, Function<Cell, T> content) {
        return position.rules().cells().toList().stream().map(content).toList();
    }
}
