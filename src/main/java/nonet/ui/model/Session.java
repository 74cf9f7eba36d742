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
import nonet.game.CellState;
import nonet.game.Completion;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.MarkMove;
import nonet.game.Mode;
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

    private final Preferences preferences;
    private final Set<Break> breaks = EnumSet.noneOf(Break.class);
    private final List<Listener> listeners = new ArrayList<>();
    private final Selection selection = new Selection();
    private final Marker marker = new Marker(this);
    private Game game;
    private Mode mode = Mode.DIGIT;
    private int pickedDigit;
    /** Whether the picked digit goes at the next move or change of selection. */
    private boolean pickedBriefly;

    private boolean solutionShown;
    private boolean analysed;
    private boolean solverTools;

    public Session(Game first, Preferences preferences) {
        this.game = first;
        this.preferences = preferences;
        this.solverTools = preferences.get(Settings.SOLVER_TOOLS);
        selection.addListener(() -> {
            dropBriefPick();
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
        return preferences.get(Settings.AUTO_NOTES) ? AutoNotes.fill(game.position()) : game.position();
    }

    /** The digits that count as progress: all but those that are shown to be wrong. */
    public Position achieved() {
        return achieved(game.position(), game.puzzle());
    }

    /** The same for any game. */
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

    public Mode mode() {
        return mode;
    }

    public void setMode(Mode newMode) {
        mode = newMode;
        if (mode != Mode.COLOUR) {
            marker.dropStart();
        }
        tell(Listener::viewChanged);
    }

    /** The modes to offer. The strong solver's are among them if the player has asked for those, or is in one. */
    public List<Mode> modes() {
        return preferences.get(Settings.SOLVER_TOOLS) || mode == Mode.CORNER || mode == Mode.COLOUR
                ? List.of(Mode.DIGIT, Mode.NOTE, Mode.CORNER, Mode.COLOUR)
                : List.of(Mode.DIGIT, Mode.NOTE);
    }

    public void nextMode() {
        setMode(modes().get((modes().indexOf(mode) + 1) % modes().size()));
    }

    public void toggleNoteMode() {
        setMode(mode == Mode.NOTE ? Mode.DIGIT : Mode.NOTE);
    }

    public Marker marker() {
        return marker;
    }

    /** The digit that is highlighted whatever is selected, and that a click writes in digit-first entry; or 0. */
    public int pickedDigit() {
        return pickedDigit;
    }

    /** Picks the digit or, if it is already picked, lets it go. */
    public void pick(int digit) {
        pick(digit, false);
    }

    /** The same, but only until the next move or change of selection. */
    public void pickBriefly(int digit) {
        pick(digit, true);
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
        return preferences.get(Settings.MISTAKE_LIMIT);
    }

    /** What the last move has completed. That would give clashes away to a player who has turned their marking off. */
    public Optional<Completion> completedSince(Position before) {
        Position after = game.position();
        CellSet wrong = shownAsWrong(after, game.puzzle());
        return preferences.get(Settings.CHECKING) == Settings.Checking.NOTHING
                ? Optional.empty()
                : Completion.of(before, after, wrong.union(after.grid().conflicts()));
    }

    /** Says whether the page that shows is the analysis, which makes and undoes moves while the clock stands still. */
    public void setAnalysed(boolean on) {
        analysed = on;
    }

    /** Whether the game takes moves, on its own page or from the analysis. */
    public boolean takesMoves() {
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

    /** A digit that cannot stand in all of the selected cells at once is written as a note in each. */
    public void write(Mode asked, int digit) {
        if (asked == Mode.COLOUR) {
            if (digit <= CellState.COLOURS) {
                play(new MarkMove.ColourCells(selection.cells(), digit));
            }
            return;
        }
        Position position = game.position();
        CellSet open = selection.cells().minus(position.givens().filled());
        boolean clashes = !open.filter(cell -> position.rules().peers(cell).intersects(open))
                .isEmpty();
        boolean erases = position.grid().cellsWith(digit).containsAll(open);
        Mode as = asked == Mode.DIGIT && clashes && !erases ? Mode.NOTE : asked;
        play(
                as == Mode.NOTE && preferences.get(Settings.AUTO_NOTES)
                        ? AutoNotes.toggle(position, selection.cells(), digit)
                        : Move.write(as, selection.cells(), digit, sweeps()));
    }

    /** Whether a wrong digit is marked as soon as it is entered. A limit of mistakes needs that. */
    public boolean showsMistakes() {
        return showsMistakes(game.puzzle());
    }

    private boolean showsMistakes(Puzzle puzzle) {
        return hasLimit() || preferences.get(Settings.CHECKING).showsMistakes(puzzle.difficulty());
    }

    /** In the colour mode the cells lose their marking first. */
    public void erase() {
        if (mode == Mode.COLOUR && position().marked().intersects(selection.cells())) {
            play(new MarkMove.Unmark(selection.cells()));
            return;
        }
        Move erase = new Move.Erase(selection.cells(), false);
        boolean strikesFirst = preferences.get(Settings.AUTO_NOTES) && mode != Mode.COLOUR;
        play(
                strikesFirst
                        ? AutoNotes.restore(game.position(), selection.cells()).orElse(erase)
                        : erase);
    }

    /** Whether an entry clears its digit from the notes of its peers. */
    public boolean sweeps() {
        return preferences.get(Settings.CLEAR_NOTES);
    }

    public void play(Move move) {
        change(() -> {
            boolean played = game.play(move);
            if (played && preferences.get(Settings.AUTO_FINISH)) {
                game.finishSingles();
            }
            return played;
        });
    }

    /** Whether {@link #toggleAllNotes} would take the notes away. */
    public boolean hasAllNotes() {
        return !preferences.get(Settings.AUTO_NOTES) && game.position().hasAllNotes();
    }

    public void toggleAllNotes() {
        play(hasAllNotes() ? new Move.ClearNotes() : new Move.FillNotes());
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

    /** Call when a setting has changed. Putting the strong solver's tools away also leaves their modes. */
    public void followPreferences() {
        boolean putAway = solverTools && !preferences.get(Settings.SOLVER_TOOLS);
        solverTools = preferences.get(Settings.SOLVER_TOOLS);
        if (putAway && mode != Mode.NOTE) {
            setMode(Mode.DIGIT);
        }
        noteMarkedMistakes();
    }

    /** Call when wrong digits may have come to be marked as such. The game records it if that helps the player. */
    public void noteMarkedMistakes() {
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
        pickedDigit = 0;
        mode = Mode.DIGIT;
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
            dropBriefPick();
            marker.dropStart();
            tell(listener -> listener.moved(before));
            noteMarkedMistakes();
            if (hasLimit() && game.mistakes() > mistakes && game.noteLimit()) {
                setBreak(Break.MISTAKE_LIMIT, true);
            }
        }
    }

    private void pick(int digit, boolean briefly) {
        pickedDigit = digit == pickedDigit || digit > game.position().rules().size() ? 0 : digit;
        pickedBriefly = briefly;
        tell(Listener::viewChanged);
    }

    private void dropBriefPick() {
        pickedDigit = pickedBriefly ? 0 : pickedDigit;
    }

    private void runClock() {
        game.clock().setRunning(breaks.isEmpty() && !game.isWon());
    }

    private void tell(Consumer<Listener> news) {
        listeners.forEach(news);
    }
}
