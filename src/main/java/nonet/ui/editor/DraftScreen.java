package nonet.ui.editor;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.RulesException;
import nonet.game.Diagnosis;
import nonet.game.Draft;
import nonet.game.DraftBoard;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.game.Source;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Worker;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.Screen.Edit;

/** A screen that shows a draft, and a card with the verdict on it and the button that plays it. */
abstract class DraftScreen extends BoardScreen implements BoardInput.Handler {
    final Draft draft;
    final JPanel card = Widgets.card(new JPanel());

    final Worker worker;
    private final GameOpener games;
    private final JLabel heading = new Caption("heading", "");
    private final Prose advice = new Prose(text, "editor.advice");
    private final JButton add;
    private final JButton play = Widgets.primary(text, "editor.play", this::play);
    private final Runnable draftListener = this::draftChanged;
    private Overlay overlay = Overlay.NONE;
    private Worker.Job job = Worker.Job.NONE;

    DraftScreen(Messages text, String titleKey, Runnable back, Draft draft, Worker worker, GameOpener games) {
        super(text, titleKey, back, draft.selection());
        this.draft = draft;
        this.worker = worker;
        this.games = games;
        this.add = Widgets.button(text, "editor.add", draft::takeOffer);
        heading.setName("editor.verdict");
        card.add(heading);
        card.add(advice, "pushy, growy");
        card.add(add, "h 34!");
        card.add(play, "h 34!");
        BoardInput.install(this, board, this);
        Widgets.bind(this, "ctrl Z", draft::undo);
        Widgets.bind(this, "ctrl Y", draft::redo);
        Widgets.bind(this, "ctrl shift Z", draft::redo);
        draft.addListener(draftListener);
    }

    /** The position to draw. */
    Position shown() {
        return draft.board().position();
    }

    /** How to go on, for when there is nothing else to say. */
    abstract String instructions();

    void changed() {}

    /** Called just before the draft becomes a game. */
    abstract void played();

    @Override
    public Optional<Runnable> edit(Edit edit) {
        return switch (edit) {
            case UNDO -> Edit.when(draft.canUndo(), draft::undo);
            case REDO -> Edit.when(draft.canRedo(), draft::redo);
            case ERASE -> Optional.of(this::erase);
            case SELECT_ALL -> Optional.of(draft.selection()::selectAll);
        };
    }

    @Override
    public Optional<Position> position() {
        try {
            return Optional.of(Position.of(draft.board().givens(), draft.board().digits()));
        } catch (RulesException unfinished) {
            return Optional.empty();
        }
    }

    @Override
    public Source source() {
        return draft.source();
    }

    @Override
    public void refresh() {
        CellSet clashing =
                draft.diagnosis().orElse(null) instanceof Diagnosis.Clash clash ? clash.cells() : CellSet.NONE;
        Highlights highlights = Highlights.selecting(board.selection().cells(), clashing);
        display(new Scene(shown(), highlights, marked(overlay), draft.board().design()), true);
        play.setEnabled(draft.playable().isPresent());
    }

    @Override
    public void leave() {
        super.leave();
        draft.removeListener(draftListener);
        job.cancel();
    }

    /** What to draw over the board, given what the verdict points at. */
    Overlay marked(Overlay ofVerdict) {
        return ofVerdict;
    }

    /** Whether a button offers the given that would leave one solution. */
    boolean offersGiven() {
        return true;
    }

    Verdict verdict(Diagnosis found) {
        return Verdict.of(text, draft.board(), found, instructions());
    }

    final void diagnose() {
        DraftBoard typed = draft.board();
        overlay = Overlay.NONE;
        refresh();
        job.cancel();
        job = worker.run(() -> Diagnosis.of(typed), found -> {
            draft.diagnosed(found);
            report();
        });
    }

    /** Says what is known of the draft. */
    final void report() {
        add.setVisible(offersGiven() && draft.ambiguity().isPresent());
        draft.ambiguity()
                .map(Diagnosis.Ambiguous::offer)
                .ifPresent(offer -> add.setText(text.get("editor.add.digit", text.digit(offer.digit()), offer.cell())));
        draft.diagnosis().map(this::verdict).ifPresent(verdict -> {
            if (!verdict.heading().equals(heading.getText())) {
                announce(verdict.heading() + ". " + verdict.advice());
            }
            heading.setText(verdict.heading());
            advice.show(text.title(draft.source(), Optional.empty()), verdict.advice());
            overlay = verdict.overlay();
        });
        refresh();
    }

    final void play() {
        draft.playable().ifPresent(puzzle -> {
            DraftBoard typed = draft.board();
            Source source = draft.source();
            played();
            games.bring(puzzle, Origin.IMPORTED, Move.entries(typed.digits().keeping(typed.entries())), source);
        });
    }

    private void draftChanged() {
        changed();
        diagnose();
    }
}
