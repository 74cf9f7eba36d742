package nonet.ui.play;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import nonet.engine.logic.Difficulty;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;

/** Games played and won at each level, with a chart of the recent times of the selected one. */
public final class StatisticsDialog {
    private static final List<String> COLUMNS = List.of("level", "played", "won", "best", "median");

    private StatisticsDialog() {}

    public static void show(Messages text, Dialogs dialogs, Statistics statistics, Difficulty chosen, LocalDate today) {
        Object[][] rows = Arrays.stream(Difficulty.values())
                .map(level -> new Object[] {
                    text.of("level", level),
                    statistics.played(level),
                    statistics.won(level),
                    time(statistics.best(level)),
                    time(statistics.median(level))
                })
                .toArray(Object[][]::new);
        JTable table = Widgets.table(text, "statistics", COLUMNS, rows);
        TimeChart chart = new TimeChart(text);
        table.getSelectionModel().addListSelectionListener(event -> {
            Difficulty level = Difficulty.values()[Math.max(0, table.getSelectedRow())];
            chart.show(level, statistics.wins(level));
        });
        int current = chosen.ordinal();
        table.setRowSelectionInterval(current, current);
        JPanel page = Widgets.panel("wrap, gapy 12", "[520, grow, fill]", "");
        page.add(new JScrollPane(table));
        page.add(chart, "h 170, pushy, growy");
        int streak = statistics.streak(today);
        page.add(Widgets.label("", streak == 0 ? text.get("streak.none") : text.plural("streak", streak)));
        page.add(Widgets.label("quiet", text.get("statistics.note")));
        dialogs.show("statistics", page);
    }

    private static String time(OptionalLong millis) {
        return millis.isPresent() ? Messages.time(millis.getAsLong()) : "–";
    }
}
