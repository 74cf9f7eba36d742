package nonet.ui.dialog;

import java.time.Duration;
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
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Origin;
import nonet.text.FailedSearchText;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Worker;

/** Asks for a puzzle by board, level, number of givens and symmetry. The search shows its progress and can be cancelled. */
public final class CustomDialog {
    private static final Duration LIMIT = Duration.ofSeconds(90);
    private static final int TICK_MILLIS = 200;

    private final Dialogs dialogs;
    private final Worker worker;
    private final Random random;
    private final GameOpener games;

    private final Messages text;
    private final JComboBox<Preset> board;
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

    public CustomDialog(Messages text, Dialogs dialogs, Worker worker, Random random, GameOpener games) {
        this.dialogs = dialogs;
        this.worker = worker;
        this.random = random;
        this.games = games;

        this.text = text;
        board = Forms.choice(Preset.OFFERED, choice -> text.of("variant", choice));
        board.setSelectedItem(games.chosenPreset());
        board.addActionListener(event -> offerChoices());
        level = Forms.choice(
                List.of(), choice -> choice.map(l -> text.of("level", l)).orElse(text.get("custom.any")));
        givens = Forms.choice(List.of(), count -> count == 0 ? text.get("custom.any-number") : count.toString());
        symmetry = Forms.choice(List.of(Symmetry.values()), choice -> text.of("symmetry", choice));
        status = new Prose(text, "custom.status");
        create = Widgets.button(text, "custom.create", this::create);
        cancel = Widgets.button(text, "custom.cancel", () -> stop(about()));
    }

    public void show() {
        JPanel page = Widgets.panel("wrap 2", "[]16[280, grow, fill]", "");
        Forms.field(page, text, "custom.board", board);
        Forms.field(page, text, "custom.level", level);
        Forms.field(page, text, "custom.givens", givens);
        Forms.field(page, text, "custom.symmetry", symmetry);
        page.add(status, "span, growx, h 92, gaptop 8");
        page.add(Widgets.named(text, "custom.progress", progress), "span, growx, hidemode 0");
        offerChoices();
        stop(about());
        Dialogs.onClose(page, () -> stop(""));
        dialogs.show("custom", page, create, cancel);
    }

    /** Lists the levels and numbers of givens that the chosen board can have. A Killer's givens follow from its level. */
    private void offerChoices() {
        Preset preset = Forms.chosen(board);
        level.removeAllItems();
        level.addItem(Optional.empty());
        Recipe.levels(preset).forEach(each -> level.addItem(Optional.of(each)));
        givens.removeAllItems();
        givens.addItem(0);
        if (!Recipe.isBareAboveEasy(preset)) {
            IntStream.rangeClosed(Recipe.fewestGivens(preset), Recipe.mostGivens(preset))
                    .forEach(givens::addItem);
        }
        status.show(about());
    }

    private String about() {
        return Forms.chosen(board) == Preset.CLASSIC
                ? text.get("custom.about")
                : RulesText.sentence(text, Forms.chosen(board));
    }

    private void create() {
        int count = Forms.chosen(givens);
        Recipe shape = Recipe.ANY.withPreset(Forms.chosen(board)).withSymmetry(Forms.chosen(symmetry));
        Recipe levelled = Forms.chosen(level).map(shape::withDifficulty).orElse(shape);
        Recipe recipe = count == 0 ? levelled : levelled.withGivens(count);
        long seed = random.nextLong();
        fewest.set(Integer.MAX_VALUE);
        setSearching(true);
        job = worker.run(
                () -> Generator.generate(recipe, seed, LIMIT, tried -> fewest.accumulateAndGet(tried, Math::min)),
                found -> found.ifPresentOrElse(this::play, () -> stop(FailedSearchText.explain(text, recipe, LIMIT))));
    }

    private void play(Puzzle puzzle) {
        Dialogs.close(status);
        boolean usual = Forms.chosen(level).isPresent() && Forms.chosen(givens) == 0;
        games.start(puzzle, usual ? Origin.DEALT : Origin.CUSTOM);
    }

    private void tick() {
        progress.setValue(progress.getValue() + TICK_MILLIS);
        String left = Messages.time(LIMIT.toMillis() - progress.getValue());
        boolean descending = fewest.get() > Forms.chosen(givens) && fewest.get() < Integer.MAX_VALUE;
        status.show(text.get("custom.searching", left), descending ? text.get("generate.fewest", fewest.get()) : "");
    }

    private void stop(String message) {
        job.cancel();
        setSearching(false);
        status.show(message);
    }

    private void setSearching(boolean searching) {
        List.of(board, level, givens, symmetry, create).forEach(control -> control.setEnabled(!searching));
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
