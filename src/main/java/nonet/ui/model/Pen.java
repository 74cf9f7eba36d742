package nonet.ui.model;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.game.AutoNotes;
import nonet.game.CellState;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;

/** What the player writes with: the mode and the picked digit, and the moves that a digit or an erasure makes of the selected cells. */
public final class Pen {
    private final Session session;
    private final Settings settings;
    private Mode mode = Mode.DIGIT;

    private int pickedDigit;

    /** Whether the picked digit goes at the next move or change of selection. */
    private boolean pickedBriefly;

    private boolean solverTools;

    Pen(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
        this.solverTools = settings.get(Setting.SOLVER_TOOLS);
    }

    public Mode mode() {
        return mode;
    }

    public void setMode(Mode newMode) {
        mode = newMode;
        if (mode != Mode.COLOUR) {
            session.marker().dropStart();
        }
        session.viewChanged();
    }

    /** The modes to offer. The strong solver's are among them if the player has asked for those, or is in one. */
    public List<Mode> modes() {
        return settings.get(Setting.SOLVER_TOOLS) || mode == Mode.CORNER || mode == Mode.COLOUR
                ? List.of(Mode.DIGIT, Mode.NOTE, Mode.CORNER, Mode.COLOUR)
                : List.of(Mode.DIGIT, Mode.NOTE);
    }

    public void nextMode() {
        setMode(modes().get((modes().indexOf(mode) + 1) % modes().size()));
    }

    public void toggleNoteMode() {
        setMode(mode == Mode.NOTE ? Mode.DIGIT : Mode.NOTE);
    }

    /** The digit that is highlighted whatever is selected, and that a click writes in digit-first entry; or 0. */
    public int pickedDigit() {
        return pickedDigit;
    }

    /** Picks the digit or, if it is already picked, lets it go. */
    public void pick(int digit) {
        pick(digit, false);
    }

    /** Picks the digit only until the next move or change of selection. */
    public void pickBriefly(int digit) {
        pick(digit, true);
    }

    /** A digit that cannot stand in all of the selected cells at once is written as a note in each. */
    public void write(Mode asked, int digit) {
        if (asked == Mode.COLOUR) {
            if (digit <= CellState.COLOURS) {
                session.play(new MarkMove.ColourCells(session.selection().cells(), digit));
            }
            return;
        }
        Position position = session.game().position();
        CellSet open = session.selection().cells().minus(position.givens().filled());
        boolean clashes = !open.filter(cell -> position.rules().peers(cell).intersects(open))
                .isEmpty();
        boolean erases = position.grid().cellsWith(digit).containsAll(open);
        Mode as = asked == Mode.DIGIT && clashes && !erases ? Mode.NOTE : asked;
        session.play(
                as == Mode.NOTE && settings.get(Setting.AUTO_NOTES)
                        ? AutoNotes.toggle(position, session.selection().cells(), digit)
                        : Move.write(as, session.selection().cells(), digit, sweeps()));
    }

    /** In the colour mode the cells lose their marking first. */
    public void erase() {
        if (mode == Mode.COLOUR
                && session.position().marked().intersects(session.selection().cells())) {
            session.play(new MarkMove.Unmark(session.selection().cells()));
            return;
        }
        Move erase = new Move.Erase(session.selection().cells(), false);
        boolean strikesFirst = settings.get(Setting.AUTO_NOTES) && mode != Mode.COLOUR;
        session.play(
                strikesFirst
                        ? AutoNotes.restore(
                                        session.game().position(),
                                        session.selection().cells())
                                .orElse(erase)
                        : erase);
    }

    /** Whether an entry clears its digit from the notes of its peers. */
    public boolean sweeps() {
        return settings.get(Setting.CLEAR_NOTES);
    }

    /** Whether {@link #toggleAllNotes} would take the notes away. */
    public boolean hasAllNotes() {
        return !settings.get(Setting.AUTO_NOTES) && session.game().position().hasAllNotes();
    }

    public void toggleAllNotes() {
        session.play(
                hasAllNotes()
                        ? new Move.ClearNotes()
                        : Move.allNotes(session.position().rules()));
    }

    /** Putting the strong solver's tools away also leaves their modes. */
    void followSettings() {
        boolean putAway = solverTools && !settings.get(Setting.SOLVER_TOOLS);
        solverTools = settings.get(Setting.SOLVER_TOOLS);
        if (putAway && mode != Mode.NOTE) {
            setMode(Mode.DIGIT);
        }
    }

    /** A new game starts with plain digits. The session reports that itself. */
    void reset() {
        pickedDigit = 0;
        mode = Mode.DIGIT;
    }

    void dropBriefPick() {
        pickedDigit = pickedBriefly ? 0 : pickedDigit;
    }

    private void pick(int digit, boolean briefly) {
        pickedDigit = digit == pickedDigit
                        || digit > session.game().position().rules().size()
                ? 0
                : digit;
        pickedBriefly = briefly;
        session.viewChanged();
    }
}
