package nonet.ui.learn;

import java.util.Random;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.learn.GenerationReplay;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Timeline;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Worker;
import nonet.ui.shell.BoardScreen;
import org.jspecify.annotations.Nullable;

/** Plays back the making of a puzzle: the backtracking fill with its dead ends, and then the removal of givens. */
public final class GenerationScreen extends BoardScreen {
    /** The time that one iteration shows at each speed. A removal is worth watching for longer. */
    private static final int[] MILLIS = {900, 350, 120, 40, 10};

    private static final int REMOVAL_SLOWNESS = 8;

    private final Worker worker;
    private final Random random;
    private final GameOpener games;
    private final Timeline timeline = new Timeline(text, "timeline.step", index -> refresh());
    private final JSlider speed = new JSlider(0, MILLIS.length - 1, MILLIS.length - 2);
    private final JButton pause = Widgets.button(text, "pause", this::toggle);
    private final JButton play = Widgets.primary(text, "making.play", this::play);
    private final JLabel iterations = Widgets.label("heading", " ");
    private final Prose prose = new Prose(text, "explanation");
    private final Timer timer = new Timer(0, event -> advance());
    private Worker.Job job = Worker.Job.NONE;
    private @Nullable GenerationReplay replay;

    public GenerationScreen(Messages text, Runnable back, Worker worker, Random random, GameOpener games) {
        super(text, "making", back);
        this.worker = worker;
        this.random = random;
        this.games = games;

        JPanel controls = Widgets.panel("", "[110!, fill]12[][0:0, grow, fill]", "");
        controls.add(pause);
        Forms.field(controls, text, "making.speed", speed);
        speed.setOpaque(false);
        speed.setSnapToTicks(true);
        speed.setRequestFocusEnabled(false);
        iterations.setName("making.iterations");
        JPanel card = Widgets.card(new JPanel());
        card.add(iterations);
        card.add(prose, "pushy, growy");
        card.add(Widgets.row(Widgets.button(text, "making.another", this::another), play));
        side.add(timeline);
        side.add(controls);
        side.add(card, "pushy, growy, hmin 0");
        timeline.bindKeys(this);
        Widgets.bind(this, "SPACE", this::toggle);
        Widgets.bind(this, "P", this::toggle);
        another();
    }

    @Override
    public void refresh() {
        if (replay == null) {
            return;
        }
        GenerationReplay.Frame frame = replay.frames().get(timeline.index());
        GenerationReplay.Action action = frame.action();
        boolean filling = isFilling(frame);
        Position position = filling ? Position.of(Grid.EMPTY, frame.grid()) : Position.start(frame.grid());
        boolean refused = action == GenerationReplay.Action.DEAD_END || action == GenerationReplay.Action.KEPT;
        Highlights highlights = Highlights.selecting(
                refused ? CellSet.NONE : frame.cells(), frame.grid().conflicts());
        display(
                new Scene(position, highlights, refused ? Overlay.shading(frame.cells(), frame.cells()) : Overlay.NONE),
                false);
        iterations.setText(text.get("making.iterations", frame.iterations()));
        Puzzle puzzle = replay.puzzle();
        prose.show(
                text.get(filling ? "making.filling" : "making.digging"),
                text.get(
                        "making.counts", frame.deadEnds(), frame.grid().filled().size()),
                text.of("making", action, text.of("level", puzzle.difficulty())));
        play.setEnabled(action == GenerationReplay.Action.DONE);
        pause.setText(text.get(timer.isRunning() ? "pause" : "making.go"));
    }

    @Override
    public void leave() {
        super.leave();
        stop();
    }

    private void stop() {
        timer.stop();
        job.cancel();
    }

    private void another() {
        stop();
        long seed = random.nextLong();
        job = worker.run(() -> GenerationReplay.of(seed), made -> {
            timeline.moveTo(0);
            replay = made;
            timer.start();
            timeline.setLength(made.frames().size());
        });
    }

    private void toggle() {
        if (timer.isRunning()) {
            timer.stop();
        } else {
            timeline.moveTo(play.isEnabled() ? 0 : timeline.index());
            timer.start();
        }
        refresh();
        announce(prose.words());
    }

    private void advance() {
        if (replay == null || timeline.index() == replay.frames().size() - 1) {
            timer.stop();
            refresh();
            return;
        }
        timeline.moveTo(timeline.index() + 1);
        int millis = MILLIS[speed.getValue()];
        timer.setDelay(
                isFilling(replay.frames().get(timeline.index()))
                        ? millis
                        : Math.min(MILLIS[0], millis * REMOVAL_SLOWNESS));
    }

    private void play() {
        if (replay != null) {
            games.start(replay.puzzle(), Origin.CUSTOM);
        }
    }

    private static boolean isFilling(GenerationReplay.Frame frame) {
        return frame.action().compareTo(GenerationReplay.Action.REMOVED) < 0;
    }
}
