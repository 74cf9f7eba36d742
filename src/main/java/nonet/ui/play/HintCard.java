package nonet.ui.play;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.CellSet;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import nonet.game.HintStages;
import nonet.render.Illustration;
import nonet.render.Overlay;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Hints;
import nonet.ui.model.Session;
import nonet.ui.shell.Navigator;

/** A hint in three stages: where to look, which technique, and the full reasoning. A mistake is reported instead. */
final class HintCard extends JPanel {
    private final Messages text;
    private final HintStages stages;
    private final Navigator navigator;
    private final StepText words;

    private final JTextArea title = Widgets.styled("heading", Prose.wrapping());
    private final JLabel stageLabel = Widgets.label("quiet", "");
    private final StepView view;
    private final JButton learn;
    private final JButton goBack;
    private final JButton main;

    HintCard(Messages text, Hints hints, Session session, Navigator navigator, JComponent keyScope, Runnable changed) {
        this.text = text;
        this.stages = hints.stages();
        this.navigator = navigator;
        this.words = new StepText(text);

        this.view = new StepView(text, changed);
        this.learn = Widgets.styled("link", Widgets.button(text, "hint.learn", this::learn));
        this.goBack = Widgets.button(text, "hint.go-back", session::undoMistakes);
        this.main = Widgets.primary(text, "hint.more", hints::proceed);
        main.setName("hint.main");
        Widgets.named(text, "hint.title", title);
        view.bindKeys(keyScope);
        Widgets.card(this);
        JPanel header = Widgets.panel("", "[0:0, grow, fill][]", "[top]");
        header.add(title, "wmin 0");
        header.add(stageLabel);
        add(header);
        add(view, "pushy, growy, hmin 0");
        add(learn, "growx 0");
        add(goBack);
        add(Widgets.row(main, Widgets.button(text, "close", hints::close)));
    }

    /** Says that everything so far is right. */
    void showNoMistakes(int cellsLeft) {
        view.say(text.plural("check.fine", cellsLeft));
        present(text.get("check.title"), "hint", false, false);
    }

    String words() {
        return title.getText() + ". " + view.words();
    }

    Overlay overlay() {
        Hint hint = stages.hint().orElse(null);
        int stage = stages.stage();
        if (hint instanceof Hint.Deduction deduction) {
            return !stages.isComplete() ? Illustration.where(deduction.step()) : view.overlay();
        } else if (stage > 1 && hint instanceof Hint.WrongDigits wrong) {
            return Overlay.shading(wrong.cells(), wrong.cells());
        } else if (stage > 1 && hint instanceof Hint.WrongStrikes wrong) {
            CellSet cells = Candidate.cellsOf(wrong.struck());
            return Overlay.shading(cells, cells).withBadges(wrong.struck(), Overlay.Role.PATTERN);
        }
        return Overlay.NONE;
    }

    void show(Hint shown) {
        int stage = stages.stage();
        if (shown instanceof Hint.Deduction deduction) {
            Technique technique = deduction.step().technique();
            switch (stage) {
                case 1 -> view.say(words.where(deduction.step()));
                case 2 -> view.say(words.idea(technique), words.where(deduction.step()));
                default -> view.explain("", deduction);
            }
            String heading = stage == 1 ? text.get("hint.where") : words.name(technique);
            present(
                    heading,
                    stages.isComplete() ? "hint.apply" : "hint.more",
                    stage > 1 && technique.isDeduction(),
                    false);
        } else if (shown instanceof Hint.WrongDigits wrong) {
            reportMistake("hint.wrong-digits", wrong.cells(), "hint.erase");
        } else if (shown instanceof Hint.WrongStrikes wrong) {
            reportMistake("hint.wrong-strikes", Candidate.cellsOf(wrong.struck()), "hint.restore");
        }
    }

    private void reportMistake(String key, CellSet cells, String remedyKey) {
        int stage = stages.stage();
        view.say(text.plural(key, cells.size()), stage == 1 ? "" : text.get("hint.look-at", text.all(cells)));
        present(text.get("hint.mistake"), stage == 1 ? "hint.show" : remedyKey, false, true);
    }

    private void present(String heading, String mainKey, boolean canLearn, boolean canGoBack) {

        title.setText(heading);

        stageLabel.setText(
                stages.hint().orElse(null) instanceof Hint.Deduction ? stages.stage() + "/" + stages.count() : "");
        main.setText(text.get(mainKey));
        learn.setVisible(canLearn);
        goBack.setVisible(canGoBack);
    }

    private void learn() {
        if (stages.hint().orElse(null) instanceof Hint.Deduction deduction) {
            navigator.guide(deduction.step().technique());
        }
    }
}
