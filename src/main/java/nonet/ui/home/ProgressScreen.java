package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.progress.LevelStatistics;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Statistic;
import nonet.ui.kit.Tables;
import nonet.ui.kit.TimeChart;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** The player's progress: totals, times and their trend by board and level, trophies, achievements and past games. */
public final class ProgressScreen extends CardScreen {
    private static final List<String> COLUMNS = List.of("level", "won", "rate", "best", "usual");

    private static final int MOST_ROWS_IN_VIEW = 7;

    private final Records records;
    private final Notices notices;
    private final AtomicBoolean showsPast;
    private final Statistic solved = new Statistic("progress.solved");
    private final Statistic rate = new Statistic("progress.rate");
    private final Statistic streak = new Statistic("progress.streak");
    private final Statistic longest = new Statistic("progress.longest");
    private final JTable table;
    private final TimeChart chart = new TimeChart(text);
    private final Caption trend = new Caption("quiet", "");
    private final TrophyShelf trophies = new TrophyShelf(text);
    private final AchievementList achievements = new AchievementList(text);
    private final PastGames pastGames;
    private final Segments<Boolean> lists = new Segments<>(
            text, List.of(false, true), past -> past ? "progress.past" : "progress.achievements", this::showPast);

    /** The kinds that have a row in the table. */
    private List<Kind> kinds = List.of();

    private Kind charted;

    /** The chart starts at the given kind of game, if the player has a result of it. {@code showsPast} outlasts the screen. */
    public ProgressScreen(
            Messages text,
            Records records,
            Navigator navigator,
            GameOpener games,
            Notices notices,
            Kind kind,
            AtomicBoolean showsPast) {
        super(text);
        this.showsPast = showsPast;
        this.charted = kind;
        this.records = records;
        this.notices = notices;
        this.pastGames = new PastGames(text, records, navigator, games, notices);
        this.table = Tables.of(text, "statistics", COLUMNS, new Object[0][]);
        table.getColumnModel().getColumn(0).setPreferredWidth(UIScale.scale(125));
        table.getSelectionModel().addListSelectionListener(event -> {
            if (table.getSelectedRow() >= 0) {
                charted = kinds.get(table.getSelectedRow());
                showChart();
            }
        });
        table.setToolTipText(text.get("statistics.note"));
        trend.setName("progress.trend");
        JPanel totals = Widgets.card(new JPanel());
        totals.add(Widgets.row(solved, rate, streak, longest));
        JPanel levels = Widgets.card(new JPanel());
        levels.add(Widgets.scrolling(new JScrollPane(), table), "hmin 0, hmax 55%");
        levels.add(chart, "pushy, growy, h 0:0");
        levels.add(trend);
        JPanel listCard = Widgets.card(new JPanel());
        listCard.add(lists, "h 34!");
        listCard.add(achievements, "pushy, growy, h 0:0");
        listCard.add(pastGames, "pushy, growy, h 0:0");
        showPast(showsPast.get());

        content.setLayout(new MigLayout(
                "insets 0, gap 12, wrap 2", "[0:0, grow, fill][270:36%:420, fill, grow 0]", "[][0:0, grow, fill]"));
        content.add(
                Widgets.header(
                        heading("progress", navigator::back),
                        Widgets.styled("link", Popups.button(text, "progress.reset", this::resetMenu))),
                "span");
        JPanel left = Widgets.panel("wrap, gap 12", "[0:0, grow, fill]", "[][0:0, grow, fill][]");
        left.add(totals);
        left.add(levels, "hmin 0");
        left.add(trophies);
        content.add(left, "hmin 0");
        content.add(listCard, "hmin 0");
    }

    private void showPast(boolean past) {
        showsPast.set(past);
        lists.select(past);
        pastGames.setVisible(past);
        achievements.setVisible(!past);
    }

    @Override
    public void refresh() {
        Statistics statistics = records.statistics();
        int days = statistics.streak(records.today());
        solved.show(statistics.won(), text.get("figure.solved"));
        rate.show(percent(statistics.won(), statistics.results().size()), text.get("figure.rate"));
        streak.show(days, text.plural("figure.streak", days));
        longest.show(statistics.longestStreak(), text.get("figure.longest"));
        fillTable(statistics);
        trophies.refresh(statistics, records.today());
        achievements.refresh(statistics, records.course());
        pastGames.refresh();
    }

    @Override
    public void takeFocus() {
        table.requestFocusInWindow();
    }

    /** Each kind of game that the player has a result of has a row. Before the first result, the kind in play has one. */
    private void fillTable(Statistics statistics) {
        DefaultTableModel model = (DefaultTableModel) table.getModel();
        model.setRowCount(0);
        kinds = Stream.of(Preset.values())
                .flatMap(preset -> Stream.of(Difficulty.values()).map(level -> new Kind(preset, level)))
                .filter(kind -> statistics.results().isEmpty()
                        ? kind.equals(charted)
                        : statistics.at(kind).played() > 0)
                .toList();
        for (Kind kind : kinds) {
            LevelStatistics at = statistics.at(kind);
            model.addRow(new Object[] {
                text.kind(kind), at.won(), percent(at.won(), at.played()), time(at.best()), time(at.usual())
            });
        }
        int row = Math.max(0, kinds.indexOf(charted));
        table.setRowSelectionInterval(row, row);
        table.setPreferredScrollableViewportSize(
                new Dimension(0, Math.min(kinds.size(), MOST_ROWS_IN_VIEW) * table.getRowHeight()));
        revalidate();
    }

    private JPopupMenu resetMenu() {
        Statistics statistics = records.statistics();
        JPopupMenu menu = new JPopupMenu();
        menu.add(Popups.item(text, "progress.reset.all", this::reset))
                .setEnabled(!statistics.results().isEmpty());
        for (Result.Status removal : List.of(Result.Status.DELETED, Result.Status.RESET)) {
            String key = Messages.key("progress.restore", removal);
            if (statistics.removedWins(removal) > 0) {
                menu.add(Popups.item(
                        key, text.plural(key, statistics.removedWins(removal)), () -> records.bringBack(removal)));
            }
        }
        return menu;
    }

    private void reset() {
        records.resetResults();
        notices.offer(text.get("progress.reset.done"), "past.undo", () -> records.bringBack(Result.Status.RESET));
    }

    private void showChart() {
        LevelStatistics at = records.statistics().at(charted);
        chart.show(
                text.get(at.won() == 0 ? "statistics.no-wins" : "statistics.recent", text.kind(charted)),
                at.latestWins(TimeChart.MOST_BARS));
        trend.setText(
                at.trend().isEmpty()
                        ? text.get("trend.unknown")
                        : trend(at.trend().getAsInt()));
    }

    private String trend(int percent) {
        return text.get(
                Math.abs(percent) < 3 ? "trend.steady" : percent < 0 ? "trend.quicker" : "trend.slower",
                Math.abs(percent));
    }

    private String percent(int part, int whole) {
        return whole == 0 ? "–" : text.get("percent", 100L * part / whole);
    }

    private static String time(OptionalLong millis) {
        return millis.isPresent() ? Messages.time(millis.getAsLong()) : "–";
    }
}
