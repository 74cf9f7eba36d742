package nonet.ui.play;

import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import nonet.game.Position;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Timeline;
import nonet.ui.kit.Widgets;
import nonet.ui.kit.Worker;
import nonet.ui.shell.BoardScreen;
import org.jspecify.annotations.Nullable;

/** The whole solution from the givens, a step at a time in either direction. The game is not touched. */
public final class WalkthroughScreen extends BoardScreen {
    private final Grid givens;
    private final StepText words;
    private final JLabel title = new Caption("heading", "");
    private final StepView view;
    private final Timeline timeline;
    private final Worker.Job job;
    private @Nullable SolvePath path;
    private Grid grid;

    public WalkthroughScreen(Messages text, Runnable back, Worker worker, Grid givens) {
        super(text, "walkthrough", back);
        this.givens = givens;
        this.grid = givens;
        this.words = new StepText(text);
        this.view = new StepView(text, this::refresh);
        this.timeline = new Timeline(text, "walkthrough.step", this::showStep);
        JPanel card = Widgets.card(new JPanel());
        title.setName("step.title");
        card.add(title);
        card.add(view, "pushy, growy, hmin 0");
        side.add(timeline);
        side.add(card, "pushy, growy, hmin 0");
        view.bindKeys(this);
        timeline.bindKeys(this);
        view.say(text.get("working"));
        job = worker.run(() -> Logic.solve(givens), solved -> {
            path = solved;
            timeline.setLength(solved.steps().size());
        });
    }

    @Override
    public void refresh() {
        display(Position.of(givens, grid), view.overlay());
        announce(view.words());
    }

    @Override
    public void leave() {
        job.cancel();
    }

    private void showStep(int index) {
        if (path != null) {
            Step step = path.steps().get(index);
            Candidates before = path.before(index);
            grid = before.grid();
            title.setText(words.name(step));
            view.explain(new Hint.Deduction(step, before));
            refresh();
        }
    }
}
