package nonet.ui.home;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.progress.LevelStatistics;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Figure;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Tables;
import nonet.ui.kit.TimeChart;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** The player's progress: totals and streaks, times and their trend by board and level, and past games. */
public final class ProgressScreen extends CardScreen {
    private static final List<String> COLUMNS = List.of("level", "won", "rate", "best", "usual");
    private static final int BARS = 30;

    private final Records records;
    private final Figure solved = new Figure("progress.solved");
    private final Figure rate = new Figure("progress.rate");
    private final Figure streak = new Figure("progress.streak");
    private final Figure longest = new Figure("progress.longest");
    private final JTable table;
    private final TimeChart chart = new TimeChart(text, BARS);
    private final Caption trend = new Caption("quiet", "");
    private final PastGames pastGames;
    private final JButton board = Popups.button(text, "progress.board", this::boards);
    private Variant variant;

    /** The table starts at the given board, and the chart at the given level. */
    public ProgressScreen(
            Messages text, Records records, Navigator navigator, Games games, Notices notices, Kind kind) {
        super(text);
        this.variant = kind.variant();
        this.records = records;
        this.pastGames = new PastGames(text, records, navigator, games, notices);
        this.table = Tables.of(text, "statistics", COLUMNS, new Object[Difficulty.values().length][COLUMNS.size()]);
        table.setRowSelectionInterval(kind.level().ordinal(), kind.level().ordinal());
        table.getSelectionModel().addListSelectionListener(event -> showLevel());
        table.setToolTipText(text.get("statistics.note"));
        trend.setName("progress.trend");
        JPanel totals = Widgets.card(new JPanel());
        totals.add(Widgets.row(solved, rate, streak, longest));
        JPanel levels = Widgets.card(new JPanel());
        levels.add(table.getTableHeader());
        levels.add(table, "gaptop -8, hmin pref");
        levels.add(chart, "pushy, growy, hmin 0");
        levels.add(trend);
        content.setLayout(new MigLayout(
                "insets 0, gap 12, wrap 2", "[0:0, grow, fill][280:34%:400, fill]", "[][][0:0, grow, fill]"));
        content.add(Widgets.header(heading("progress", navigator::back), Widgets.styled("level", board)), "wrap");
        content.add(totals);
        content.add(pastGames, "spany 2, growy, hmin 0");
        content.add(levels, "hmin 0");
    }

    @Override
    public void refresh() {
        Statistics statistics = records.statistics();
        int days = statistics.streak(records.today());
        List<LevelStatistics> ofBoard = Arrays.stream(Difficulty.values())
                .map(level -> statistics.at(new Kind(variant, level)))
                .toList();
        int won = ofBoard.stream().mapToInt(LevelStatistics::won).sum();
        solved.show(won, text.get("figure.solved"));
        rate.show(
                percent(won, ofBoard.stream().mapToInt(LevelStatistics::played).sum()), text.get("figure.rate"));
        streak.show(days, text.plural("figure.streak", days));
        longest.show(statistics.longestStreak(), text.get("figure.longest"));
        board.setText(text.of("variant", variant));
        List<Difficulty> levels = shownLevels();
        ((DefaultTableModel) table.getModel()).setRowCount(levels.size());
        if (table.getSelectedRow() < 0) {
            table.setRowSelectionInterval(0, 0);
        }
        for (Difficulty level : levels) {
            LevelStatistics at = statistics.at(new Kind(variant, level));
            List<Object> row = List.of(
                    text.of("level", level),
                    at.won(),
                    percent(at.won(), at.played()),
                    time(at.best()),
                    time(at.usual()));
            for (int column = 0; column < row.size(); column++) {
                table.setValueAt(row.get(column), level.ordinal(), column);
            }
        }
        showLevel();
        pastGames.refresh();
    }

    @Override
    public void takeFocus() {
        table.requestFocusInWindow();
    }

    /** The levels up to the hardest that is made of the board, or that the player has brought from elsewhere. */
    private List<Difficulty> shownLevels() {
        List<Difficulty> levels = new ArrayList<>(List.of(Difficulty.values()));
        while (levels.size() > Recipe.levels(variant).size()
                && records.statistics()
                                .at(new Kind(variant, levels.get(levels.size() - 1)))
                                .played()
                        == 0) {
            levels.remove(levels.size() - 1);
        }
        return levels;
    }

    private JPopupMenu boards() {
        JPopupMenu menu = new JPopupMenu();
        for (Variant each : Variant.values()) {
            menu.add(Popups.item(Messages.key("pick", each), text.of("variant", each), () -> {
                variant = each;
                refresh();
            }));
        }
        return menu;
    }

    private void showLevel() {
        Difficulty level = Difficulty.values()[Math.max(0, table.getSelectedRow())];
        LevelStatistics at = records.statistics().at(new Kind(variant, level));
        chart.show(
                text.get(at.won() == 0 ? "statistics.no-wins" : "statistics.recent", text.of("level", level)),
                at.latestWins(BARS));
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
        return part == 0 ? "–" : text.get("percent", 100L * part / whole);
    }

    private static String time(OptionalLong millis) {
        return millis.isPresent() ? Messages.time(millis.getAsLong()) : "–";
    }
}
