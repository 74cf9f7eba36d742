package nonet.ui.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Cell;
import nonet.engine.logic.Difficulty;
import nonet.text.FailedSearchText;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.kit.Worker;
import nonet.ui.model.Games;

/** Asks for a puzzle by level, number of givens and symmetry. The search shows its progress and can be cancelled. */
public final class CustomDialog {
    private static final Duration LIMIT = Duration.ofSeconds(90);
    private static final int TICK_MILLIS = 200;

    private final Dialogs dialogs;
    private final Worker worker;
    private final Random random;
    private final Games games;

    private final Messages text;
    private final JComboBox<Optional<Difficulty>> level;
    private final JComboBox<Integer> givens;
    private final JComboBox<Symmetry> symmetry;
    private final JProgressBar progress = new JProgressBar(0, (int) LIMIT.toMillis());
    private final Prose status;
    private final JButton create;
    private final JButton cancel;
    private final AtomicInteger fewest = new AtomicInteger();
    private final Timer ticker = new Timer(TICK_MILLIS, event -> tick());
    private Worker.Job job = Worker.Job.NONE;

    public CustomDialog(Messages text, Dialogs dialogs, Worker worker, Random random, Games games) {
        this.dialogs = dialogs;
        this.worker = worker;
        this.random = random;
        this.games = games;

        this.text = text;
        List<Optional<Difficulty>> levels = new ArrayList<>(List.of(Optional.empty()));
        Arrays.stream(Difficulty.values()).map(Optional::of).forEach(levels::add);
        level = Widgets.choice(
                levels, choice -> choice.map(l -> text.of("level", l)).orElse(text.get("custom.any")));
        givens = Widgets.choice(
                IntStream.concat(IntStream.of(0), IntStream.rangeClosed(Recipe.FEWEST_GIVENS, Recipe.MOST_GIVENS))
                        .boxed()
                        .toList(),
                count -> count == 0 ? text.get("custom.any-number") : count.toString());
        symmetry = Widgets.choice(List.of(Symmetry.values()), choice -> text.of("symmetry", choice));
        status = new Prose(text, "custom.status");
        create = Widgets.button(text, "custom.create", this::create);
        cancel = Widgets.button(text, "custom.cancel", () -> stop(text.get("custom.about")));
    }

    public void show() {
        JPanel page = Widgets.panel("wrap 2", "[]16[280, grow, fill]", "");
        Widgets.field(page, text, "custom.level", level);
        Widgets.field(page, text, "custom.givens", givens);
        Widgets.field(page, text, "custom.symmetry", symmetry);
        page.add(status, "span, growx, h 92, gaptop 8");
        page.add(Widgets.named(text, "custom.progress", progress), "span, growx, hidemode 0");
        stop(text.get("custom.about"));
        Dialogs.onClose(page, () -> stop(""));
        dialogs.show("custom", page, create, cancel);
    }

    private void create() {
        int count = Widgets.chosen(givens);
        if (!Widgets.chosen(symmetry).allows(count)) {
            stop(text.get("generate.quarter-turn", count));
            return;
        }
        Recipe shape = Recipe.ANY.withSymmetry(Widgets.chosen(symmetry));
        Recipe levelled = Widgets.chosen(level).map(shape::withDifficulty).orElse(shape);
        Recipe recipe = count == 0 ? levelled : levelled.withGivens(count);
        long seed = random.nextLong();
        fewest.set(Cell.COUNT);
        setSearching(true);
        job = worker.run(
                () -> Generator.generate(recipe, seed, LIMIT, tried -> fewest.accumulateAndGet(tried, Math::min)),
                found -> found.ifPresentOrElse(this::play, () -> stop(FailedSearchText.explain(text, recipe, LIMIT))));
    }

    private void play(Puzzle puzzle) {
        Dialogs.close(status);
        games.startGenerated(puzzle);
    }

    private void tick() {
        progress.setValue(progress.getValue() + TICK_MILLIS);
        String left = Messages.time(LIMIT.toMillis() - progress.getValue());
        boolean descending = fewest.get() > Widgets.chosen(givens) && fewest.get() < Cell.COUNT;
        status.show(text.get("custom.searching", left), descending ? text.get("generate.fewest", fewest.get()) : "");
    }

    private void stop(String message) {
        job.cancel();
        setSearching(false);
        status.show(message);
    }

    private void setSearching(boolean searching) {
        List.of(level, givens, symmetry, create).forEach(control -> control.setEnabled(!searching));
        cancel.setEnabled(searching);
        progress.setValue(0);
        progress.setVisible(searching);
        if (searching) {
            ticker.start();
            cancel.requestFocusInWindow();
        } else {
            ticker.stop();
            create.requestFocusInWindow();
        }
    }
}
