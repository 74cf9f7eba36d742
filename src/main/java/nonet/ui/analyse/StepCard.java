package nonet.ui.analyse;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import nonet.learn.Analysis;
import nonet.text.Messages;
import nonet.text.Notation;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;

/** The chosen step in words, and what can be done with it. */
final class StepCard extends JPanel {
    /** A longer line, such as that of a proof, would push the words out of sight. */
    private static final int LONGEST_NOTATION = 240;

    private final Messages text;
    private final StepText words;
    private final Analysis analysis;
    private final Caption title = new Caption("subheading", "");
    private final StepView view;
    private final JButton learn;
    private final JButton apply;
    private final JButton copy;
    private Optional<Hint.Deduction> shown = Optional.empty();

    StepCard(
            Messages text,
            Analysis analysis,
            StepView view,
            Copier copier,
            Runnable applied,
            Consumer<Technique> guide) {
        super(new MigLayout(
                "insets 8 14 10 14, wrap", "[0:0, grow, fill]", "[24!, fill]2[0:0, grow, fill]4[32!, fill]"));
        this.text = text;
        this.words = new StepText(text);
        this.analysis = analysis;
        this.view = view;
        this.learn = Widgets.iconButton(
                text,
                "hint.learn",
                Glyph.BOOK,
                () -> shown.ifPresent(each -> guide.accept(each.step().technique())));
        // The second click of a double click would apply a step that the player has not seen.
        this.apply = Widgets.primary(text, "analyse.apply", () -> {
            if (!Widgets.isRepeatedClick()) {
                applied.run();
            }
        });
        this.copy = Popups.button(text, "analyse.copy", copier::menu);
        Widgets.styled("card", this);
        title.setName("step.title");
        JPanel buttons = Widgets.panel("gap 8", "[0:0, grow, fill][fill]", "[grow, fill]");
        buttons.add(apply, "wmin 0");
        buttons.add(copy);
        add(Widgets.header(title, learn));
        add(view);
        add(buttons);
    }

    /** Returns whether another step shows now. If not, a chain stays at the link to which the player has stepped. */
    boolean refresh() {
        Optional<Hint.Deduction> chosen = analysis.chosen();
        boolean another = chosen.isPresent() && !chosen.equals(shown);
        shown = chosen;
        if (chosen.isEmpty()) {
            view.say(text.get(whyNone()));
        } else if (another) {
            String line =
                    Notation.of(chosen.get().step().pattern(), chosen.get().before());
            view.explain(chosen.get(), line.length() <= LONGEST_NOTATION ? line : "");
        }
        title.setText(chosen.map(each -> words.name(each.step())).orElse(""));
        learn.setEnabled(
                chosen.filter(each -> each.step().technique().hasLesson()).isPresent());
        copy.setEnabled(chosen.isPresent());
        apply.setEnabled(analysis.canApply());
        Widgets.reword(
                apply, text, analysis.place() == 0 ? "analyse.apply" : "analyse.apply.path", analysis.place() + 1);
        return another;
    }

    private String whyNone() {
        if (!analysis.isComplete()) {
            return analysis.isStopped() ? "analyse.none.stopped" : "working";
        }
        if (analysis.search().candidates().grid().isFull()) {
            return "analyse.none.solved";
        }
        return analysis.search().steps().isEmpty() ? "analyse.none" : "analyse.none.filtered";
    }
}
