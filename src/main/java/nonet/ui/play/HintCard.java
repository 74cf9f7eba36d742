package nonet.ui.play;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Combination;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Heading;
import nonet.game.Hint;
import nonet.game.HintStages;
import nonet.render.Illustration;
import nonet.render.Overlay;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dots;
import nonet.ui.kit.Widgets;
import nonet.ui.model.HintFlow;

/** A hint in three stages: where to look, which technique, and the full reasoning. A mistake is reported instead. */
final class HintCard extends JPanel {
    private final Messages text;
    private final HintStages stages;
    private final StepText words;
    private final Caption title = new Caption("heading", "");
    private final Dots dots = new Dots(3, 10);
    private final StepView view;
    private final JButton learn;
    private final JButton answer;
    private final JButton goBack;
    private final JButton main;

    /** {@code changed} is called when the player steps through a chain. */
    HintCard(
            Messages text,
            HintFlow hints,
            Runnable undoMistakes,
            Consumer<Technique> guide,
            JComponent keyScope,
            Runnable changed) {
        this.text = text;
        this.stages = hints.stages();
        this.words = new StepText(text);
        this.view = new StepView(text, changed);
        this.learn = Widgets.link(
                text,
                "hint.learn",
                () -> deduction().ifPresent(shown -> guide.accept(shown.step().technique())));
        this.answer = Widgets.link(text, "hint.answer", hints::answer);
        this.goBack = Widgets.link(text, "hint.go-back", undoMistakes);
        this.main = Widgets.styled("primary", Widgets.blankButton("hint.main", () -> proceed(hints)));
        title.setName("hint.title");
        view.bindKeys(keyScope);
        setLayout(new MigLayout(
                "insets 12 16 14 16, wrap", "[0:0, grow, fill]", "[]6[0:0, grow, fill]2[22!]4[34!, fill]"));
        Widgets.styled("card", this);

        JPanel links = Widgets.panel("", "", "");
        links.add(learn);
        links.add(answer);
        links.add(goBack);
        add(Widgets.header(title, dots));
        add(view);
        add(links);
        add(Widgets.row(main, Widgets.button(text, "hint.close", hints::close)));
    }

    /** A double click may hurry through the stages, but does not make the move before its reason has been seen. */
    static void proceed(HintFlow hints) {
        if (!hints.stages().isComplete() || !Widgets.isRepeatedClick()) {
            hints.proceed();
        }
    }

    /** Shows the hint at its present stage. */
    void show(Hint hint) {
        dots.show(stages.stage(), stages.count());
        learn.setVisible(deduction()
                .map(Hint.Deduction::step)
                .filter(step -> step.technique().hasLesson())
                .filter(step -> stages.isComplete() || (stages.stage() > 1 && !StepText.hasPlainWords(step)))
                .isPresent());
        answer.setVisible(!stages.isComplete() && deduction().isPresent());
        goBack.setVisible(deduction().isEmpty());
        if (hint instanceof Hint.Deduction deduction) {
            showDeduction(deduction);
        } else if (hint instanceof Hint.WrongDigits wrong) {
            showMistake("hint.wrong-digits", wrong.cells(), "hint.erase");
        } else if (hint instanceof Hint.WrongStrikes wrong) {
            showMistake("hint.wrong-strikes", Candidate.cellsOf(wrong.struck()), "hint.restore");
        } else if (hint instanceof Hint.WrongCrossings wrong) {
            showMistake(
                    "hint.wrong-crossings",
                    CellSet.copyOf(wrong.crossed().stream()
                            .map(crossed -> crossed.cells().first())
                            .toList()),
                    "hint.restore");
        }
    }

    String words() {
        boolean namedLast = stages.isComplete()
                && deduction()
                        .filter(shown -> StepText.hasPlainWords(shown.step()))
                        .isPresent();
        return title.getText() + ". " + view.words() + (namedLast ? " " + learn.getText() : "");
    }

    Overlay overlay() {
        Hint hint = stages.hint().orElse(null);
        if (hint instanceof Hint.Deduction deduction) {
            Overlay drawing = stages.isComplete() ? view.overlay() : Illustration.where(deduction.step());
            // A digit that has been written in needs no badge beside it.
            return (stages.isMade() ? drawing.without(Overlay.Role.PLACED) : drawing)
                    .withGoal(deduction
                            .heading()
                            .flatMap(Heading::goal)
                            .filter(cell -> deduction.step().placements().isEmpty())
                            .map(CellSet::of)
                            .orElse(CellSet.NONE));
        } else if (stages.isComplete() && hint instanceof Hint.WrongDigits wrong) {
            return Overlay.shading(wrong.cells(), wrong.cells());
        } else if (stages.isComplete() && hint instanceof Hint.WrongStrikes wrong) {
            CellSet cells = Candidate.cellsOf(wrong.struck());
            return Overlay.shading(cells, cells).withBadges(wrong.struck(), Overlay.Role.PATTERN);
        } else if (stages.isComplete() && hint instanceof Hint.WrongCrossings wrong) {
            CellSet cells = CellSet.unionOf(
                    wrong.crossed().stream().map(Combination::cells).toList());
            return Overlay.shading(cells, cells);
        }
        return Overlay.NONE;
    }

    /** A step in plain words leads with its reason, and its technique is named after that. */
    private void showDeduction(Hint.Deduction deduction) {
        Step step = deduction.step();
        boolean first = stages.stage() == 1;
        boolean plain = StepText.hasPlainWords(step);
        String heading = deduction.heading().map(this::heading).orElse("");
        if (stages.isComplete()) {
            view.explain(deduction, heading);
        } else {
            view.point(step, !first, heading, first || plain ? "" : words.idea(step));
        }
        String nudge = stages.isComplete() ? "hint.why" : "hint.closer";
        title.setText(first ? text.get("hint.where") : plain ? text.get(nudge) : words.name(step));
        learn.setText(plain ? text.get("hint.learn.named", words.name(step)) : text.get("hint.learn"));
        Widgets.reword(answer, text, step.placements().isEmpty() ? "hint.explain" : "hint.answer");
        Widgets.reword(main, text, stages.isMade() ? "hint.next" : stages.isComplete() ? "hint.apply" : "hint.more");
    }

    private String heading(Heading heading) {
        String refusal = heading.outOfReach() && stages.stage() == 1 ? text.get("hint.out-of-reach") + " " : "";
        if (heading.goal().isEmpty()) {
            return refusal.strip();
        }
        return refusal
                + text.get(
                        heading.number() < heading.count() ? "hint.step" : "hint.step.last",
                        heading.number(),
                        heading.count());
    }

    private void showMistake(String key, CellSet cells, String remedyKey) {
        Cell first = cells.first();
        String where = cells.size() == 1
                ? text.get("hint.look-at.cell", first.row() + 1, first.column() + 1)
                : text.get("hint.look-at.cells");
        view.say(text.plural(key, cells.size()), stages.isComplete() ? where : "");
        title.setText(text.get("hint.mistake"));
        Widgets.reword(main, text, stages.isComplete() ? remedyKey : "hint.show");
    }

    private Optional<Hint.Deduction> deduction() {
        return stages.hint().filter(Hint.Deduction.class::isInstance).map(Hint.Deduction.class::cast);
    }
}
