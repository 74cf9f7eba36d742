package nonet.ui.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.game.AutoNotes;
import nonet.game.Completion;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.Move;
import nonet.game.Position;
import nonet.game.Selection;
import nonet.game.Source;

/** The current game, and the state around it that undo does not touch. It tells its listeners what happened. */
public final class Session {
    /** Reasons for the clock to stand still. */
    public enum Break {
        PAUSED,
        MINIMISED,
        /** Another page of the window is showing. */
        ELSEWHERE,
        /** One of the program's dialogs is open. */
        DIALOG,
        /** Another program has the focus, and the player has asked for the clock to stop then. */
        UNFOCUSED,
        /** The desktop is locked, or another user has it. */
        LOCKED,
        /** The program has opened on a saved game, and the player has not yet touched a key or a button. */
        NOT_BACK_YET,
        /** The player has reached their limit of mistakes, and has not yet said how to go on. */
        MISTAKE_LIMIT
    }

    /** Hears each change, after the session is wholly in its new state. */
    public interface Listener {
        /** Another game has taken the place of this one. */
        default void switched(Game old) {}

        /** A move, an undo or a redo has changed the position from this one. */
        default void moved(Position before) {}

        /** The game has recorded something that leaves the position as it was, such as a hint. */
        default void recorded() {}

        /** A {@link Break} has begun or ended. */
        default void breakChanged() {}

        /** The selection, the mode or something else that only shows has changed. */
        default void viewChanged() {}
    }

    private final Settings settings;
    private final Set<Break> breaks = EnumSet.noneOf(Break.class);
    private final List<Listener> listeners = new ArrayList<>();
    private final Selection selection = new Selection();
    private final Marker marker = new Marker(this);
    private final Pen pen;
    private Game game;

    private boolean solutionShown;
    private boolean analysed;

    public Session(Game first, Settings settings) {
        this.game = first;
        this.settings = settings;
        this.pen = new Pen(this, settings);
        selection.addListener(() -> {
            pen.dropBriefPick();
            tell(Listener::viewChanged);
        });
        begin();
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public Game game() {
        return game;
    }

    /** The game's position as the player sees it: with all notes, if they are kept filled in. */
    public Position position() {
        return settings.get(Setting.AUTO_NOTES) ? AutoNotes.fill(game.position()) : game.position();
    }

    /** The digits that count as progress: all but those that are shown to be wrong. */
    public Position achieved() {
        return achieved(game.position(), game.puzzle());
    }

    /** The digits that count as progress in a position of any game. */
    public Position achieved(Position position, Puzzle puzzle) {
        return Position.of(position.givens(), position.grid().without(shownAsWrong(position, puzzle)));
    }

    private CellSet shownAsWrong(Position position, Puzzle puzzle) {
        return showsMistakes(puzzle) ? position.wrongEntries(puzzle.solution()) : CellSet.NONE;
    }

    public void switchTo(Game next) {
        Game old = game;
        old.clock().setRunning(false);
        game = next;
        begin();
        tell(listener -> listener.switched(old));
    }

    public Selection selection() {
        return selection;
    }

    public Pen pen() {
        return pen;
    }

    public Marker marker() {
        return marker;
    }

    public void togglePause() {
        setBreak(Break.PAUSED, !isPaused());
    }

    public boolean isPaused() {
        return breaks.contains(Break.PAUSED);
    }

    /** Whether the game is on screen and takes moves. */
    public boolean isPlayable() {
        return !isPaused() && !isAtLimit() && !breaks.contains(Break.ELSEWHERE) && !game.isWon();
    }

    public boolean isAtLimit() {
        return breaks.contains(Break.MISTAKE_LIMIT);
    }

    /** Whether mistakes count towards a limit in this game. */
    public boolean hasLimit() {
        return settings.get(Setting.MISTAKE_LIMIT);
    }

    /** What the last move has completed. That would give clashes away to a player who has turned their marking off. */
    public Optional<Completion> completedSince(Position before) {
        Position after = game.position();
        CellSet wrong = shownAsWrong(after, game.puzzle());
        return settings.get(Setting.CHECKING) == Setting.Checking.NOTHING
                ? Optional.empty()
                : Completion.of(before, after, wrong.union(after.grid().conflicts()));
    }

    /** Says whether the page that shows is the analysis, which makes and undoes moves while the clock stands still. */
    public void setAnalysed(boolean on) {
        analysed = on;
    }

    /** Whether the game takes moves, on its own page or from the analysis. */
    private boolean takesMoves() {
        return isPlayable() || (analysed && !game.isWon());
    }

    public void setBreak(Break reason, boolean on) {
        if (on ? breaks.add(reason) : breaks.remove(reason)) {
            runClock();
            if (isPaused()) {
                marker.dropStart();
            }
            tell(Listener::breakChanged);
        }
    }

    public boolean isSolutionShown() {
        return solutionShown;
    }

    public void toggleSolution() {
        solutionShown = !solutionShown;
        if (solutionShown) {
            noteSolution();
        }
        tell(Listener::viewChanged);
    }

    /** Whether a wrong digit is marked as soon as it is entered. A limit of mistakes needs that. */
    public boolean showsMistakes() {
        return showsMistakes(game.puzzle());
    }

    private boolean showsMistakes(Puzzle puzzle) {
        return hasLimit() || settings.get(Setting.CHECKING).showsMistakes(puzzle.difficulty());
    }

    public void play(Move move) {
        change(() -> {
            boolean played = game.play(move);
            if (played && settings.get(Setting.AUTO_FINISH)) {
                game.finishSingles();
            }
            return played;
        });
    }

    /** Begins a fresh attempt, with the clock at zero. Undo brings the old one back. */
    public void restart() {
        solutionShown = false;
        setBreak(Break.MISTAKE_LIMIT, false);
        change(() -> game.act(Event.Kind.RESTART));
    }

    public void bookmark() {
        record(Event.Kind.BOOKMARK);
    }

    public boolean canReturnToBookmark() {
        return isPlayable()
                && game.bookmark()
                        .filter(marked -> !marked.equals(game.position()))
                        .isPresent();
    }

    public void returnToBookmark() {
        change(() -> game.act(Event.Kind.RETURN));
    }

    public void undo() {
        change(() -> game.act(Event.Kind.UNDO));
    }

    public void redo() {
        change(() -> game.act(Event.Kind.REDO));
    }

    public void undoMistakes() {
        change(game::undoMistakes);
    }

    /** Records that the player has seen a hint. */
    public void noteHint() {
        marker.dropStart();
        record(Event.Kind.HINT);
    }

    /** Records that the player has seen the solution. */
    public void noteSolution() {
        record(Event.Kind.SOLUTION);
    }

    /** Call when a setting has changed. */
    public void followSettings() {
        pen.followSettings();
        noteMarkedMistakes();
    }

    /** The game records that wrong digits are marked as such, if that helps the player. */
    private void noteMarkedMistakes() {
        if (isPlayable() && showsMistakes() && game.noteMarkedMistakes()) {
            tell(Listener::recorded);
        }
    }

    void setSource(Source source) {
        game.setSource(source);
        tell(Listener::recorded);
    }

    void viewChanged() {
        tell(Listener::viewChanged);
    }

    private void record(Event.Kind kind) {
        if (game.act(kind)) {
            tell(Listener::recorded);
        }
    }

    private void begin() {
        breaks.removeAll(Set.of(Break.PAUSED, Break.MISTAKE_LIMIT, Break.NOT_BACK_YET));
        if (hasLimit() && game.hasJustReachedLimit()) {
            breaks.add(Break.MISTAKE_LIMIT);
        }
        solutionShown = false;
        pen.reset();
        marker.reset();
        CellSet blanks = game.position().grid().cellsWith(0);
        // Listeners hear of the new game once, and not of its selection first.
        selection.startOn(game.position().rules(), blanks.isEmpty() ? Cell.of(0) : blanks.first());
        runClock();
    }

    private void change(BooleanSupplier action) {
        Position before = game.position();
        // Whoever makes a move is there, even if the desktop never said that it was unlocked.
        setBreak(Break.LOCKED, false);
        setBreak(Break.NOT_BACK_YET, false);
        int mistakes = game.mistakes();
        // The wrong digits of a game that was opened with them have been on show too.
        noteMarkedMistakes();
        if (takesMoves() && action.getAsBoolean()) {
            solutionShown &= !game.isWon();
            pen.dropBriefPick();
            marker.dropStart();
            tell(listener -> listener.moved(before));
            noteMarkedMistakes();
            if (hasLimit() && game.mistakes() > mistakes && game.noteLimit()) {
                setBreak(Break.MISTAKE_LIMIT, true);
            }
        }
    }

    private void runClock() {
        game.clock().setRunning(breaks.isEmpty() && !game.isWon());
    }

    private void tell(Consumer<Listener> news) {
        listeners.forEach(news);
    }
}
