package nonet.ui.exchange;

import com.formdev.flatlaf.util.UIScale;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import nonet.format.Packed;
import nonet.game.Kind;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Tables;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Library;
import nonet.ui.model.Worker;

/** The puzzles of one collection, with those that are solved or begun. Their levels fill in as they are rated, starting with those in view. */
public final class CollectionDialog extends AbstractTableModel {
    /** The columns and their widths. */
    private enum Column {
        NUMBER(50),
        STATE(90),
        LEVEL(150),
        RATING(90),
        TITLE(240);

        final int width;

        Column(int width) {
            this.width = width;
        }
    }

    private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    /** The two cells of a row that take work to fill. */
    private record Rated(String level, String rating) {}

    private final Dialogs dialogs;
    private final Worker worker;

    private final Messages text;
    private final Library.Opened opened;
    private final List<Packed> puzzles;
    private final List<Column> columns;
    private final Map<Integer, Rated> ratings = new HashMap<>();
    private final BitSet rated = new BitSet();
    private Worker.Job job = Worker.Job.NONE;

    public CollectionDialog(Messages text, Dialogs dialogs, Worker worker, Library.Opened opened, boolean withRatings) {
        this.text = text;
        this.dialogs = dialogs;
        this.worker = worker;
        this.opened = opened;
        this.puzzles = opened.collection().puzzles();
        this.columns = Stream.of(Column.values())
                .filter(column -> withRatings || column != Column.RATING)
                .toList();
    }

    @Override
    public int getRowCount() {
        return puzzles.size();
    }

    @Override
    public int getColumnCount() {
        return columns.size();
    }

    @Override
    public String getColumnName(int column) {
        return text.of("collection", columns.get(column));
    }

    @Override
    public Object getValueAt(int row, int column) {
        Rated known = ratings.getOrDefault(row, new Rated("…", ""));
        return switch (columns.get(column)) {
            case NUMBER -> row + 1;
            case STATE ->
                opened.solved().get(row)
                        ? text.get("collection.solved")
                        : opened.begun().get(row) ? text.get("collection.begun") : "";
            case LEVEL -> known.level;
            case RATING -> known.rating;
            case TITLE -> puzzles.get(row).title();
        };
    }

    /** {@code play} hears a row, and {@code print} the selected rows. */
    public void show(IntConsumer play, Consumer<List<Packed>> print, Runnable forget) {
        JTable table = Tables.of(text, "collection", this);
        table.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        for (int column = 0; column < columns.size(); column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(columns.get(column).width));
        }
        int first = opened.begun().isEmpty()
                ? opened.solved().nextClearBit(0) % puzzles.size()
                : opened.begun().nextSetBit(0);
        table.setRowSelectionInterval(first, first);
        SwingUtilities.invokeLater(() -> table.scrollRectToVisible(table.getCellRect(first, 0, true)));
        Function<Runnable, Runnable> closing = action -> () -> {
            Dialogs.close(table);
            action.run();
        };
        JButton start = Widgets.button(
                text, "collection.play", closing.apply(() -> play.accept(Math.max(0, table.getSelectedRow()))));
        JButton printRows = Widgets.button(
                text,
                "collection.print",
                closing.apply(() -> print.accept(IntStream.of(table.getSelectedRows())
                        .mapToObj(puzzles::get)
                        .toList())));
        JButton remove = Widgets.link(text, "collection.forget", closing.apply(forget));
        remove.setVisible(opened.collection().isWorthKeeping());
        Dialogs.activateWith(table, start);

        Caption summary = new Caption(
                "quiet",
                text.get(
                        "collection.summary",
                        opened.collection().name(),
                        opened.solved().cardinality(),
                        puzzles.size()));
        summary.setName("collection.summary");
        JPanel page = Widgets.panel("wrap, fill", "[0:580, fill]", "[340, grow, fill][]");
        page.add(new JScrollPane(table), "hmin 0");
        page.add(Widgets.header(summary, remove));
        rateMore(table);
        Dialogs.onClose(page, () -> job.cancel());
        dialogs.show("collection", page, start, printRows);
    }

    private void rateMore(JTable table) {
        int inView = rated.nextClearBit(
                Math.max(0, table.rowAtPoint(table.getVisibleRect().getLocation())));
        int first = inView < puzzles.size() ? inView : rated.nextClearBit(0);
        if (first < puzzles.size()) {
            int next = rated.nextSetBit(first);
            job = worker.run(() -> rate(first, next < 0 ? puzzles.size() : next), batch -> {
                ratings.putAll(batch);
                batch.keySet().forEach(rated::set);
                fireTableRowsUpdated(first, first + batch.size() - 1);
                rateMore(table);
            });
        }
    }

    private Map<Integer, Rated> rate(int first, int end) {
        Map<Integer, Rated> batch = new HashMap<>();
        Solver solver = new Solver();
        long start = System.nanoTime();
        for (int row = first; row < end && (batch.isEmpty() || System.nanoTime() - start < BATCH_NANOS); row++) {
            Grid givens = puzzles.get(row).unpack().givens();
            Solutions solutions = solver.solve(givens);
            if (solutions instanceof Solutions.One) {
                Rating rating = Logic.rateProper(givens);
                batch.put(
                        row,
                        new Rated(
                                text.kind(new Kind(Preset.of(givens.rules()), rating.difficulty())),
                                rating.toString()));
            } else if (solutions instanceof Solutions.GaveUp) {
                batch.put(row, new Rated(text.get("editor.gave-up"), ""));
            } else {
                batch.put(
                        row,
                        new Rated(
                                text.get(solutions instanceof Solutions.None ? "editor.none" : "editor.several"), ""));
            }
        }
        return batch;
    }
}
