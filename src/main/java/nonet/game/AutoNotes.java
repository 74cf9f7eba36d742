package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;

/**
 * Notes that are kept filled in. They are worked out for display and never stored: each blank shows the digits that no
 * peer holds and its cage allows, less those that the player has struck. So they stay right through any erasing or undo.
 */
public final class AutoNotes {
    private AutoNotes() {}

    public static Position fill(Position position) {
        Candidates all = position.allNotes();
        return position.change(
                all.grid().cellsWith(0),
                (cell, state) -> state.withNotes(
                        new Pencil(all.get(cell).minus(state.struck()), DigitSet.NONE), state.struck()));
    }

    /** The move that puts back every struck digit, if the cells have some and no entry to erase first. */
    public static Optional<Move> restore(Position position, CellSet cells) {
        List<Move> moves = new ArrayList<>();
        for (Cell cell : cells) {
            CellState state = position.at(cell);
            if (state.entry() != 0) {
                return Optional.empty();
            }
            if (!state.struck().isEmpty()) {
                moves.add(new Move.Annotate(cell, /* notes= */ state.struck(), /* struck= */ DigitSet.NONE));
            }
        }
        return moves.isEmpty() ? Optional.empty() : Optional.of(new Move.Batch(moves));
    }

    /** Strikes the digit from the cells or, if one of them has it struck already, puts it back. */
    public static Move toggle(Position position, CellSet cells, int digit) {
        Candidates all = position.allNotes();
        CellSet open = cells.filter(cell -> all.get(cell).contains(digit));
        CellSet struck = open.filter(cell -> position.at(cell).struck().contains(digit));
        List<Move> moves = new ArrayList<>();
        if (struck.isEmpty()) {
            open.forEach(cell -> moves.add(new Move.Annotate(cell, DigitSet.NONE, DigitSet.of(digit))));
        } else {
            struck.forEach(cell -> moves.add(new Move.Annotate(cell, DigitSet.of(digit), DigitSet.NONE)));
        }
        return new Move.Batch(moves);
    }
}
