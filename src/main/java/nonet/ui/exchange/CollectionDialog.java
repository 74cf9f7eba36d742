package nonet.ui.exchange;

import com.formdev.flatlaf.util.UIScale;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import nonet.format.Imported;
import nonet.game.Kind;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Tables;
import nonet.ui.kit.Widgets;
import nonet.ui.kit.Worker;

/** The puzzles of one file. Their levels fill in as they are rated, starting with those in view. */
public final class CollectionDialog extends AbstractTableModel {
    private static final List<String> COLUMNS = List.of("number", "level", "rating", "givens", "title");
    private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    /** The two cells of a row that take work to fill. */
    private record Rated(String level, String rating) {}

    private final Dialogs dialogs;
    private final Worker worker;

    private final Messages text;
    private final List<Imported> puzzles;
    private final Map<Integer, Rated> ratings = new HashMap<>();
    private final BitSet rated = new BitSet();
    private Worker.Job job = Worker.Job.NONE;

    public CollectionDialog(Messages text, Dialogs dialogs, Worker worker, List<Imported> puzzles) {
        this.text = text;
        this.dialogs = dialogs;
        this.worker = worker;
        this.puzzles = puzzles;
    }

    @Override
    public int getRowCount() {
        return puzzles.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return text.get("collection." + COLUMNS.get(column));
    }

    @Override
    public Object getValueAt(int row, int column) {
        Rated known = ratings.getOrDefault(row, new Rated("…", ""));
        return switch (column) {
            case 0 -> row + 1;
            case 1 -> known.level;
            case 2 -> known.rating;
            case 3 -> puzzles.get(row).givens().filled().size();
            default -> puzzles.get(row).title();
        };
    }

    public void show(String source, Consumer<Imported> play, Runnable printAll) {
        JTable table = Tables.of(text, "collection", this);
        int[] widths = {50, 150, 70, 70, 240};
        for (int column = 0; column < widths.length; column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(widths[column]));
        }
        table.setRowSelectionInterval(0, 0);
        JButton start = Widgets.button(text, "collection.play", () -> {
            Dialogs.close(table);
            play.accept(puzzles.get(Math.max(0, table.getSelectedRow())));
        });
        JButton print = Widgets.button(text, "collection.print", () -> {
            Dialogs.close(table);
            printAll.run();
        });
        Dialogs.activateWith(table, start);
        JPanel page = Widgets.panel("wrap, fill", "[0:580, fill]", "[][340, grow, fill]");
        page.add(Widgets.label("quiet", source + " · " + text.plural("collection.count", puzzles.size())));
        page.add(new JScrollPane(table), "hmin 0");
        rateMore(table);
        Dialogs.onClose(page, () -> job.cancel());
        dialogs.show("collection", page, start, print);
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
            Grid givens = puzzles.get(row).givens();
            Solutions solutions = solver.solve(givens);
            if (solutions instanceof Solutions.One) {
                Rating rating = Logic.rate(givens);
                batch.put(
                        row,
                        new Rated(
                                text.kind(new Kind(givens.rules().variant(), rating.difficulty())), rating.toString()));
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
