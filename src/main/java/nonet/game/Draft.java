package nonet.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import org.jspecify.annotations.Nullable;

/** A puzzle that is being typed in, with its own undo, and what is known of its solutions. */
public final class Draft {
    private final Selection selection = new Selection();
    private final Deque<Grid> earlier = new ArrayDeque<>();
    private Consumer<Grid> listener = grid -> {};
    private Grid givens;
    private @Nullable Diagnosis diagnosis;

    public Draft(Grid start) {
        givens = start;
    }

    /** The listener hears the givens after each change. They have no diagnosis until one is {@link #diagnosed}. */
    public void onChange(Consumer<Grid> changed) {
        listener = changed;
    }

    public Selection selection() {
        return selection;
    }

    public Grid givens() {
        return givens;
    }

    /** Puts the digit under the cursor; 0 is a blank. */
    public void put(int digit) {
        change(givens.with(selection.cursor(), digit));
    }

    /** Puts the digit and moves to the next cell, so that a puzzle can be typed straight through. */
    public void type(int digit) {
        put(digit);
        selection.select(Cell.of((selection.cursor().index() + 1) % Cell.COUNT));
    }

    public void erase() {
        change(givens.without(selection.cells()));
    }

    /** Erases the digit under the cursor or, if there is none, steps back and erases there. */
    public void backUp() {
        Cell cell = selection.cursor();
        selection.select(givens.get(cell) == 0 ? Cell.of(Math.max(0, cell.index() - 1)) : cell);
        erase();
    }

    public void clear() {
        change(Grid.EMPTY);
    }

    public void undo() {
        if (!earlier.isEmpty()) {
            replace(earlier.pop());
        }
    }

    /** Takes the diagnosis of the present givens. */
    public void diagnosed(Diagnosis found) {
        diagnosis = found;
    }

    public Optional<Diagnosis> diagnosis() {
        return Optional.ofNullable(diagnosis);
    }

    /** How two solutions differ, once there are enough givens for that to be of use. */
    public Optional<Diagnosis.Ambiguous> ambiguity() {
        return diagnosis instanceof Diagnosis.Ambiguous ambiguous
                        && givens.filled().size() >= Recipe.FEWEST_GIVENS
                ? Optional.of(ambiguous)
                : Optional.empty();
    }

    /** Adds the given that {@link #ambiguity} offers. */
    public void takeOffer() {
        ambiguity()
                .map(Diagnosis.Ambiguous::offer)
                .ifPresent(offer -> change(givens.with(offer.cell(), offer.digit())));
    }

    /** The puzzle, if it has one solution and something left to solve. */
    public Optional<Puzzle> playable() {
        return diagnosis instanceof Diagnosis.Proper proper
                        && !givens.cellsWith(0).isEmpty()
                ? Optional.of(proper.puzzle())
                : Optional.empty();
    }

    private void change(Grid next) {
        if (!next.equals(givens)) {
            earlier.push(givens);
            replace(next);
        }
    }

    private void replace(Grid next) {
        givens = next;
        diagnosis = null;
        listener.accept(next);
    }
}
