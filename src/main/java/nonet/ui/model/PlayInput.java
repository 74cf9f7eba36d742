package nonet.ui.model;

import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.game.Mode;
import nonet.game.Position;

/** What a digit key or a click means during a game, which depends on the marking tool and on whether digits come first. */
public final class PlayInput {
    private final Session session;
    private final Settings settings;

    public PlayInput(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    public void toggleDigitFirst() {
        session.pen().pick(0);
        settings.toggle(Setting.DIGIT_FIRST);
    }

    /**
     * A digit key, with the mode that its modifiers ask for. For a tool that marks candidates, a plain digit names
     * one and a colour's keys choose that colour. False if it names a candidate that is not there.
     */
    public boolean digitTyped(int digit, Optional<Mode> asked) {
        Marker marker = session.marker();
        Mode mode = asked.orElse(session.pen().mode());
        if (mode != Mode.COLOUR || !marker.picksCandidates()) {
            session.pen().write(mode, digit);
        } else if (asked.isPresent()) {
            marker.takeColour(digit);
        } else {
            return marker.pickDigit(digit);
        }
        return true;
    }

    /** With nowhere to write, a key shows where its digit stands. */
    public void keyClicked(int digit) {
        CellSet writable = session.selection()
                .cells()
                .minus(session.game().puzzle().givens().filled());
        if (session.marker().picksCandidates()) {
            session.marker().takeColour(digit);
        } else if (settings.get(Setting.DIGIT_FIRST)) {
            session.pen().pick(digit);
        } else if (writable.isEmpty() && session.pen().mode() != Mode.COLOUR) {
            session.pen().pickBriefly(digit);
        } else {
            session.pen().write(session.pen().mode(), digit);
        }
    }

    /** A right click on a key writes a note, whatever the mode. */
    public void keyRightClicked(int digit) {
        session.pen().write(Mode.NOTE, digit);
    }

    /** The digits of which a right click on an empty cell would toggle one. */
    public DigitSet rightClickNotes() {
        if (!session.isPlayable() || session.marker().picksCandidates()) {
            return DigitSet.NONE;
        }
        return isArmed()
                ? DigitSet.of(session.pen().pickedDigit())
                : session.position().rules().digits();
    }

    /** Whether a right click on the selected cell needs a pad to say which note is meant. */
    public boolean asksWhichNote() {
        Position position = session.game().position();
        return position.rules().size() > 9
                && rightClickNotes().size() > 1
                && position.digit(session.selection().cursor()) == 0;
    }

    /** A click on the selected cell, near the place of this note. */
    public void cellClicked(int note, boolean secondary) {
        if (session.isPaused()) {
            session.togglePause();
        } else if (session.marker().picksCandidates()) {
            // The tool acts when the button is let go, since a press may start a drag.
            return;
        } else if (isArmed()) {
            session.pen()
                    .write(
                            secondary ? Mode.NOTE : session.pen().mode(),
                            session.pen().pickedDigit());
        } else if (secondary) {
            session.pen().write(Mode.NOTE, note);
        }
    }

    /** The second click of a double click places the cell's only note, or else selects the cells that match it. */
    public void cellDoubleClicked(Cell cell) {
        if (isArmed() || session.marker().picksCandidates()) {
            return;
        }
        Position position = session.position();
        DigitSet notes = position.notes(cell).isEmpty() ? position.corners(cell) : position.notes(cell);
        if (notes.size() == 1) {
            session.pen().write(Mode.DIGIT, notes.first());
        } else {
            session.selection().select(position.matching(cell));
        }
    }

    private boolean isArmed() {
        return settings.get(Setting.DIGIT_FIRST) && session.pen().pickedDigit() != 0;
    }
}
