package nonet.ui.exchange;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.Diagnosis;
import nonet.game.Draft;
import nonet.game.Mode;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.kit.Worker;
import nonet.ui.model.Games;
import nonet.ui.model.Preferences;
import nonet.ui.model.Settings;
import nonet.ui.shell.BoardScreen;

/** Typing in a puzzle from a newspaper. After each digit it says how many solutions there are, and what to look at. */
public final class EditorScreen extends BoardScreen implements BoardInput.Handler {
    private final Draft draft;
    private final Preferences preferences;
    private final Worker worker;
    private final Games games;
    private final Keypad keypad;
    private final JLabel verdict = new Caption("heading", "");
    private final Prose advice = new Prose(text, "editor.advice");
    private final JButton add;
    private final JButton play = Widgets.primary(text, "editor.play", this::play);
    private Worker.Job job = Worker.Job.NONE;

    public EditorScreen(
            Messages text, Runnable back, Draft draft, Preferences preferences, Worker worker, Games games) {
        super(text, "editor", back, draft.selection());
        this.draft = draft;
        this.preferences = preferences;
        this.worker = worker;
        this.games = games;
        this.keypad = new Keypad(text, draft::put);
        this.add = Widgets.button(text, "editor.add", draft::takeOffer);
        verdict.setName("editor.verdict");
        JPanel card = Widgets.card(new JPanel());
        card.add(verdict);
        card.add(advice, "pushy, growy");
        card.add(add, "h 34!");
        card.add(play, "h 34!");
        side.add(keypad, "hmax 130");
        side.add(
                Widgets.row(
                        Widgets.button(text, "tool.undo", draft::undo),
                        Widgets.button(text, "tool.erase", draft::erase),
                        Widgets.button(text, "editor.clear", draft::clear)),
                "h 34!");
        side.add(card, "pushy, growy, hmin 0");
        BoardInput.install(this, board, this);
        for (String key : List.of("SPACE", "0", "PERIOD")) {
            Widgets.bind(this, key, () -> draft.type(0));
        }
        Widgets.bind(this, "BACK_SPACE", draft::backUp);
        Widgets.bind(this, "ctrl Z", draft::undo);
        Widgets.bind(this, "ENTER", this::play);
        draft.onChange(givens -> {
            preferences.set(Settings.DRAFT, givens.toString());
            diagnose();
        });
        diagnose();
    }

    /** What the player had typed when they last left the editor. */
    public static Grid lastTyped(Preferences preferences) {
        String line = preferences.get(Settings.DRAFT);
        return line.matches("[1-9.]{81}") ? Grid.parse(line) : Grid.EMPTY;
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        draft.type(digit);
    }

    @Override
    public void erase() {
        draft.erase();
    }

    @Override
    public void refresh() {
        Grid givens = draft.givens();
        Highlights highlights = Highlights.selecting(board.selection().cells(), givens.conflicts());
        display(new Scene(Position.start(givens), highlights, overlay()), true);
        keypad.show(givens, Mode.DIGIT, 0, true);
        play.setEnabled(draft.playable().isPresent());
    }

    @Override
    public void leave() {
        job.cancel();
    }

    private Overlay overlay() {
        if (draft.diagnosis().orElse(null) instanceof Diagnosis.Unsolvable unsolvable) {
            return Overlay.shading(unsolvable.suspects(), unsolvable.suspects());
        }
        return draft.ambiguity()
                .map(ambiguous -> Overlay.shading(ambiguous.differences(), CellSet.NONE)
                        .withBadges(List.of(ambiguous.offer()), Overlay.Role.TRUE))
                .orElse(Overlay.NONE);
    }

    private void diagnose() {
        Grid typed = draft.givens();
        refresh();
        job.cancel();
        job = worker.run(() -> Diagnosis.of(typed), this::report);
    }

    private void report(Diagnosis found) {
        draft.diagnosed(found);
        add.setVisible(draft.ambiguity().isPresent());
        String count = text.plural("givens", draft.givens().filled().size());
        if (found instanceof Diagnosis.Proper) {
            say(
                    "editor.single",
                    draft.playable()
                            .map(puzzle -> text.get(
                                    "editor.ready", count, text.of("level", puzzle.difficulty()), puzzle.rating()))
                            .orElse(text.get("editor.full")));
        } else if (found instanceof Diagnosis.Clash clash) {
            say("editor.none", text.get("editor.clash", text.all(clash.cells())));
        } else if (found instanceof Diagnosis.Unsolvable unsolvable) {
            CellSet suspects = unsolvable.suspects();
            say(
                    "editor.none",
                    text.get(suspects.isEmpty() ? "editor.no-suspects" : "editor.suspects", text.all(suspects)));
        } else if (draft.ambiguity().isPresent()) {
            offer(draft.ambiguity().get());
        } else if (draft.givens().equals(Grid.EMPTY)) {
            say("editor.empty", text.get("editor.how"));
        } else {
            say("editor.several", text.get("editor.how") + " " + text.get("editor.so-far", count));
        }
        refresh();
    }

    private void offer(Diagnosis.Ambiguous ambiguous) {
        Candidate offer = ambiguous.offer();
        add.setText(text.get("editor.add.digit", offer.digit(), offer.cell()));
        say(
                "editor.several",
                text.get(ambiguous.settles() ? "editor.settles" : "editor.narrows", offer.digit(), offer.cell()));
    }

    private void say(String verdictKey, String words) {
        String heading = text.get(verdictKey);
        if (!heading.equals(verdict.getText())) {
            announce(heading + ". " + words);
        }
        verdict.setText(heading);
        advice.show(words);
    }

    private void play() {
        draft.playable().ifPresent(puzzle -> {
            if (lastTyped(preferences).equals(puzzle.givens())) {
                preferences.set(Settings.DRAFT, "");
            }
            games.start(puzzle, Origin.IMPORTED, List.of());
        });
    }
}
