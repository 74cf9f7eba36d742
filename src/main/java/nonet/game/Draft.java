package nonet.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Variant;
import org.jspecify.annotations.Nullable;

/** A puzzle that is being typed in, with its own undo, and what is known of its solutions. */
public final class Draft {
    private final Selection selection = new Selection();
    private final Deque<DraftBoard> earlier = new ArrayDeque<>();
    private Consumer<DraftBoard> listener = board -> {};
    private DraftBoard board;
    private @Nullable Diagnosis diagnosis;

    public Draft(DraftBoard start) {
        board = start;
        selection.keepOn(start.digits().rules());
    }

    /** The listener hears the board after each change. It has no diagnosis until one is {@link #diagnosed}. */
    public void onChange(Consumer<DraftBoard> changed) {
        listener = changed;
    }

    public Selection selection() {
        return selection;
    }

    public DraftBoard board() {
        return board;
    }

    /** Goes over to another board. The digits stay if it is as large. */
    public void setVariant(Variant variant) {
        if (variant != board.variant()) {
            DraftBoard empty = DraftBoard.empty(variant);
            change(
                    variant.size() == board.variant().size()
                            ? empty.withDigits(Grid.of(
                                    empty.digits().rules(), board.digits().toArray()))
                            : empty);
        }
    }

    /** Puts the digit under the cursor; 0 is a blank. */
    public void put(int digit) {
        if (digit <= board.variant().size()) {
            change(board.withDigits(board.digits().with(selection.cursor(), digit)));
        }
    }

    /** Puts the digit and moves to the next cell, so that a puzzle can be typed straight through. */
    public void type(int digit) {
        if (digit <= board.variant().size()) {
            put(digit);
            advance();
        }
    }

    public void erase() {
        change(board.withDigits(board.digits().without(selection.cells())));
    }

    /** Erases the digit under the cursor or, if there is none, steps back and erases there. */
    public void backUp() {
        List<Cell> cells = cells();
        int at = cells.indexOf(selection.cursor());
        selection.select(cells.get(board.digits().get(selection.cursor()) == 0 ? Math.max(0, at - 1) : at));
        erase();
    }

    public void clear() {
        change(DraftBoard.empty(board.variant()));
    }

    public void undo() {
        if (!earlier.isEmpty()) {
            replace(earlier.pop());
        }
    }

    /** Takes the diagnosis of the present board. */
    public void diagnosed(Diagnosis found) {
        diagnosis = found;
    }

    public Optional<Diagnosis> diagnosis() {
        return Optional.ofNullable(diagnosis);
    }

    /** How two solutions differ, once there is enough on the board for that to be of use. */
    public Optional<Diagnosis.Ambiguous> ambiguity() {
        return diagnosis instanceof Diagnosis.Ambiguous ambiguous ? Optional.of(ambiguous) : Optional.empty();
    }

    /** Adds the given that {@link #ambiguity} offers. */
    public void takeOffer() {
        ambiguity()
                .map(Diagnosis.Ambiguous::offer)
                .ifPresent(offer -> change(board.withDigits(board.digits().with(offer.cell(), offer.digit()))
                        .withEntries(board.entries().without(offer.cell()))));
    }

    /** The puzzle, if it has one solution and something left to solve. */
    public Optional<Puzzle> playable() {
        return diagnosis instanceof Diagnosis.Proper proper
                        && !proper.puzzle().givens().cellsWith(0).isEmpty()
                ? Optional.of(proper.puzzle())
                : Optional.empty();
    }

    /** Makes the change as one step that can be undone. */
    public void change(DraftBoard next) {
        if (!next.equals(board)) {
            earlier.push(board);
            replace(next);
        }
    }

    /** Selects the next cell, row by row. */
    void advance() {
        List<Cell> cells = cells();
        selection.select(cells.get((cells.indexOf(selection.cursor()) + 1) % cells.size()));
    }

    private List<Cell> cells() {
        return board.digits().rules().cells().toList();
    }

    private void replace(DraftBoard next) {
        board = next;
        diagnosis = null;
        selection.keepOn(next.digits().rules());
        listener.accept(next);
    }
}
