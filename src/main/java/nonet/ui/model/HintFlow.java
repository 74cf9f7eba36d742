package nonet.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.game.Game;
import nonet.game.Heading;
import nonet.game.Hint;
import nonet.game.HintStages;
import nonet.game.Mode;
import nonet.game.Position;

/** Finds hints for the session's position in the background, and drops each when its position is gone. */
public final class HintFlow implements Session.Listener {
    private final Session session;
    private final Waits waits;
    private final HintStages stages = new HintStages();
    private final List<Runnable> listeners = new ArrayList<>();
    private Worker.Job job = Worker.Job.NONE;
    private Optional<Heading> heading = Optional.empty();

    public HintFlow(Session session, Waits waits) {
        this.session = session;
        this.waits = waits;
    }

    /** The listener hears when a hint opens, goes to another stage or is closed by the player. */
    public void addListener(Runnable changed) {
        listeners.add(changed);
    }

    public HintStages stages() {
        return stages;
    }

    public boolean isOpen() {
        return stages.hint().isPresent();
    }

    /** Starts a hint, or takes the open one to its next stage. */
    public void advance() {
        if (stages.isMade()) {
            drop();
        }
        if (!session.isPlayable() || stages.isComplete()) {
            return;
        }
        if (stages.advance()) {
            Position position = session.position();
            Puzzle puzzle = session.game().puzzle();
            CellSet selected = session.selection().cells();
            Optional<Cell> wanted = selected.size() == 1 && position.digit(selected.first()) == 0
                    ? Optional.of(selected.first())
                    : Optional.empty();
            Optional<Heading> earlier = heading;
            job = waits.run("wait.hint", () -> Hint.find(position, puzzle, wanted, earlier), this::show, () -> {
                if (!isOpen()) {
                    stages.close();
                }
            });
        } else if (isOpen()) {
            showStage(stages.hint().orElseThrow());
        }
    }

    /** Goes to the next stage or, after the last, makes the hint's move. */
    public void proceed() {
        if (!stages.isComplete() || stages.isMade()) {
            advance();
            return;
        }
        Hint hint = stages.hint().orElseThrow();
        selectPlacement(hint);
        session.play(hint.move(session.pen().sweeps()));
    }

    /** Shows the whole reason at once. If that gives a digit, it is written in, and its reason stays in view. */
    public void answer() {
        Hint hint = stages.hint().orElseThrow();
        stages.skip();
        if (hint instanceof Hint.Deduction deduction
                && !deduction.step().placements().isEmpty()) {
            proceed();
            if (session.isPlayable()) {
                stages.show(hint);
                stages.skip();
                stages.markMade();
            }
        }
        listeners.forEach(Runnable::run);
    }

    /** Opens the report of a mistake if there is one, and otherwise returns true. It counts as help if it can tell more than the board does. */
    public boolean check() {
        close();
        Optional<Hint> mistake =
                Hint.mistake(session.game().position(), session.game().puzzle().solution());
        mistake.ifPresent(this::show);
        Position position = session.game().position();
        boolean hasStrikes = !position.crossedOff().isEmpty()
                || position.grid().cellsWith(0).toList().stream()
                        .anyMatch(cell -> !position.at(cell).struck().isEmpty());
        if (mistake.isEmpty() && (hasStrikes || !session.showsMistakes())) {
            session.noteHint();
        }
        return mistake.isEmpty();
    }

    /** What came of asking to reveal a cell. */
    public enum Revealed {
        ENTERED,
        ALREADY_RIGHT,
        /** The selection is not one cell, or is a given. This alone does not count as help. */
        NO_CELL
    }

    /** Enters the true digit of the selected cell. */
    public Revealed reveal() {
        CellSet cells = session.selection().cells();
        Position position = session.game().position();
        if (cells.size() != 1 || position.isGiven(cells.first())) {
            return Revealed.NO_CELL;
        }
        int digit = session.game().puzzle().solution().get(cells.first());
        session.noteHint();
        if (position.digit(cells.first()) == digit) {
            return Revealed.ALREADY_RIGHT;
        }
        session.pen().write(Mode.DIGIT, digit);
        return Revealed.ENTERED;
    }

    public void close() {
        drop();
        listeners.forEach(Runnable::run);
    }

    @Override
    public void switched(Game old) {
        drop();
    }

    @Override
    public void moved(Position before) {
        drop();
    }

    @Override
    public void breakChanged() {
        // A hint that arrived while the game was hidden would be charged unseen.
        if (session.isPaused() || (!session.isPlayable() && !isOpen())) {
            drop();
        }
    }

    private void show(Hint found) {
        stages.show(found);
        if (found instanceof Hint.Deduction deduction) {
            heading = deduction.heading();
        }
        if (found instanceof Hint.WrongDigits && session.showsMistakes()) {
            // The board has struck these through already, so there is nothing to give away.
            stages.advance();
        } else {
            session.noteHint();
        }
        showStage(found);
    }

    private void showStage(Hint hint) {
        if (stages.isComplete()) {
            selectPlacement(hint);
        }
        listeners.forEach(Runnable::run);
    }

    /** A player who reads "1 goes in this cell" may well click the 1, and it must not land in the cell of their last move. */
    private void selectPlacement(Hint hint) {
        if (hint instanceof Hint.Deduction deduction) {
            deduction.step().placements().forEach(placed -> session.selection().select(placed.cell()));
        }
    }

    private void drop() {
        job.cancel();
        stages.close();
    }
}
