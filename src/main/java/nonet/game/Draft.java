package nonet.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.rule.Design;
import org.jspecify.annotations.Nullable;

/** A puzzle that is being typed in, with its own undo, and what is known of its solutions. */
public final class Draft {
    private record State(DraftBoard board, List<DraftBoard> aside, Source source) {}

    private final Selection selection = new Selection();
    private final Deque<State> earlier = new ArrayDeque<>();
    private final Deque<State> undone = new ArrayDeque<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private DraftBoard board;
    private List<DraftBoard> aside;
    private Source source = Source.NONE;
    private @Nullable DraftBoard brought;
    private @Nullable Diagnosis diagnosis;

    public Draft(DraftBoard start) {
        this(start, List.of(), Source.NONE);
    }

    public Draft(DraftBoard start, List<DraftBoard> aside, Source source) {
        this.source = source;
        this.board = start;
        this.aside = List.copyOf(aside);
        selection.keepOn(start.digits().rules());
    }

    /** A listener runs after each change. The board has no diagnosis then, until one is {@link #diagnosed}. */
    public void addListener(Runnable changed) {
        listeners.add(changed);
    }

    public void removeListener(Runnable changed) {
        listeners.remove(changed);
    }

    public Selection selection() {
        return selection;
    }

    public DraftBoard board() {
        return board;
    }

    /** What is {@link SetAside}. */
    public List<DraftBoard> aside() {
        return aside;
    }

    /** Goes over to the rules of this blank design, with whatever was typed and drawn for them before. */
    public void setRules(Design blank) {
        change(SetAside.restore(blank, boards()));
    }

    /** The puzzle's title and author. */
    public Source source() {
        return source;
    }

    public void setSource(Source named) {
        change(board, named);
    }

    /** Puts a puzzle from elsewhere in place of the present one, as one step that can be undone. */
    public void bring(DraftBoard puzzle, Source named) {
        brought = puzzle;
        change(puzzle, Source.titled(named.title(), named.author()));
    }

    /** The puzzle has become a game, so nothing is lost if another takes its place here. */
    public void played() {
        brought = board;
    }

    /** Whether {@link #bring} would hide or replace something that the player has typed or drawn. */
    public boolean wouldDisplaceWork(DraftBoard puzzle) {
        boolean inView = !board.isEmpty() && !board.equals(brought) && !board.equals(puzzle);
        return inView || !SetAside.apartFrom(board, aside).equals(SetAside.apartFrom(puzzle, aside));
    }

    /** Puts the digit under the cursor; 0 is a blank. */
    public void put(int digit) {
        if (digit <= board.size()) {
            change(board.withDigits(board.digits().with(selection.cursor(), digit)));
        }
    }

    /** Puts the digit and moves to the next cell, so that a puzzle can be typed straight through. */
    public void type(int digit) {
        if (digit <= board.size()) {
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
        change(DraftBoard.empty(board.design().blank()), Source.NONE);
    }

    public boolean canUndo() {
        return !earlier.isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    public void undo() {
        step(earlier, undone);
    }

    public void redo() {
        step(undone, earlier);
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
                        && !proper.puzzle().givens().isFull()
                ? Optional.of(proper.puzzle())
                : Optional.empty();
    }

    /** Makes the change as one step that can be undone. */
    public void change(DraftBoard next) {
        change(next, source);
    }

    private void change(DraftBoard next, Source named) {
        if (!next.equals(board) || !named.equals(source)) {
            earlier.push(new State(board, aside, source));
            undone.clear();
            replace(new State(next, SetAside.apartFrom(next, boards()), named));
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

    private List<DraftBoard> boards() {
        return Stream.concat(Stream.of(board), aside.stream()).toList();
    }

    private void step(Deque<State> from, Deque<State> to) {
        if (!from.isEmpty()) {
            to.push(new State(board, aside, source));
            replace(from.pop());
        }
    }

    private void replace(State next) {
        board = next.board;
        aside = next.aside;
        source = next.source;
        diagnosis = null;
        selection.keepOn(board.digits().rules());
        listeners.forEach(Runnable::run);
    }
}
