package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.game.Game;
import nonet.game.Kind;
import nonet.game.Timing;
import nonet.learn.Achievement;
import nonet.progress.LevelStatistics;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.MonthPanel;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Statistic;
import nonet.ui.kit.TimeChart;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Library;
import nonet.ui.model.Records;
import nonet.ui.shell.LevelMenu;
import nonet.ui.shell.Navigator;
import org.jspecify.annotations.Nullable;

/**
 * The finish of a game: the time against the player's best and usual, what it has earned, and where to go next. A daily
 * puzzle has its month in place of the chart.
 */
final class WinCard extends JPanel {
    private final Messages text;
    private final Game game;
    private final Records records;
    private final JLabel standing = Widgets.label("pill", " ");
    private final Caption usual = new Caption("quiet", "").centred();
    private final Caption earned = new Caption("goodNews", "").centred();
    private final Statistic third = new Statistic("won.streak");
    private final TimeChart chart;
    private final MonthPanel month;
    private final JPanel result = column();
    private final JPanel figures = column();
    private final JPanel hardest = column();
    private final JPanel actions = column();
    private @Nullable Statistics shown;

    WinCard(
            Messages text,
            Game game,
            Records records,
            GameOpener games,
            Library library,
            Navigator navigator,
            PlayCommands commands) {
        super(null);
        this.text = text;
        this.game = game;
        this.records = records;
        this.chart = new TimeChart(text);
        this.month = new MonthPanel(text);
        Widgets.styled("card", this);

        Caption title =
                new Caption("title", text.get(game.daily().isPresent() ? "won.title.daily" : "won.title")).centred();
        Caption time = new Caption("hero", Messages.time(game.millis())).centred();
        title.setName("won.title");
        time.setName("won.time");
        standing.setName("won.standing");
        usual.setName("won.usual");
        earned.setName("won.earned");
        result.add(title);
        result.add(time);
        result.add(standing, "growx 0, center, wmax 100%");
        result.add(usual, "gaptop 6");
        result.add(earned, "gaptop 4");

        Statistic mistakes = new Statistic("won.mistakes");
        mistakes.show(game.mistakes(), text.plural("figure.mistakes", game.mistakes()));
        Statistic hints = new Statistic("won.hints");
        hints.show(game.hints(), text.plural("figure.hints", game.hints()));
        figures.add(Widgets.row(mistakes, hints, third));

        figures.add(game.daily().isPresent() ? month : chart, "gaptop 6, pushy, growy, hmin 0, hmax 190, hidemode 0");

        Optional<Preset> larger = game.kind().preset().stepUp();
        hardest.add(new Caption("quiet", text.get(larger.isPresent() ? "won.ready" : "won.hardest")).centred());
        hardest.add(
                larger.map(board -> stepUp(board, games)).orElseGet(() -> hardestStep(navigator)),
                "growx 0, center, wmax 100%");
        actions.add(hardest);
        actions.add(onward(games, library, navigator), "gaptop 4, h 36!, wmin 0");
        JPanel more = Widgets.panel("gap 6, fill", "[grow, fill][grow, fill][38!, fill]", "[34!, fill]");
        more.add(
                Widgets.styled("tight", Widgets.button(text, "won.review", () -> navigator.review(game.toRecord()))),
                "wmin 0");
        more.add(Widgets.styled("tight", Widgets.button(text, "won.share", () -> commands.share(streak()))), "wmin 0");
        more.add(Widgets.squareButton(text, "won.home", Glyph.HOME, navigator::home));
        actions.add(more, "gaptop 8");
        List.of(result, figures, actions).forEach(this::add);
    }

    /** In a card that is wider than high, the result stands beside the rest. */
    @Override
    public void doLayout() {
        int pad = UIScale.scale(14);
        boolean wide = getWidth() > getHeight();
        hardest.setVisible(!wide || game.daily().isEmpty());
        int width = wide ? (getWidth() - 3 * pad) / 2 : getWidth() - 2 * pad;
        int left = getWidth() - pad - width;
        int above = wide ? 0 : result.getPreferredSize().height + pad / 2;
        int below = actions.getPreferredSize().height;
        result.setBounds(pad, pad, width, wide ? getHeight() - 2 * pad : above);
        figures.setBounds(left, pad + above, width, getHeight() - 2 * pad - above - below);
        actions.setBounds(left, getHeight() - pad - below, width, below);
    }

    void refresh() {
        Statistics statistics = records.statistics();
        if (statistics.equals(shown)) {
            return;
        }
        shown = statistics;
        LevelStatistics others = statistics.at(game.kind()).without(game.id());
        long millis = game.millis();
        boolean record = game.timing() == Timing.FAIR && millis < others.best().orElse(Long.MAX_VALUE);
        Widgets.styled(record || others.won() == 0 ? "goodPill" : "pill", standing)
                .setText(others.won() == 0 ? text.get("won.first-win") : standing(millis, others.best()));
        usual.setText(
                others.usual().isEmpty()
                        ? ""
                        : text.get(
                                "won.before",
                                Messages.time(others.usual().getAsLong()),
                                Messages.time(others.best().getAsLong())));
        if (streak() > 0) {
            third.show(streak(), text.plural("figure.streak", streak()));
        } else {
            third.show(others.won() + 1, text.plural("figure.wins", others.won() + 1));
        }
        earned.setText(Achievement.earnedBy(game.id(), statistics, records.course())
                .map(achievement -> text.get("won.earned", text.of("achievement", achievement)))
                .orElse(""));
        game.daily().ifPresent(date -> month.refresh(statistics, date));
        List<Result> wins = new ArrayList<>(others.latestWins(TimeChart.MOST_BARS));
        wins.add(Result.of(game, records.today()));
        chart.show(text.get("won.chart"), wins);
        chart.setVisible(wins.size() > 1);
    }

    /** The run of daily puzzles; 0 after any other game, which has no part in it. */
    private int streak() {
        return game.daily().isPresent() ? records.statistics().streak(records.today()) : 0;
    }

    /** The way on: to the calendar after a daily puzzle, to a collection's next, or else to another of this kind. */
    private JComponent onward(GameOpener games, Library library, Navigator navigator) {
        Kind kind = game.kind().nearestOffered();
        JButton main;
        if (game.daily().isPresent()) {
            main = Widgets.primary(text, "won.calendar", navigator::home);
        } else if (records.hasCollectionOf(game)) {
            main = Widgets.primary(text, "won.next", () -> library.playNext(game.source()));
        } else {
            main = Widgets.primary(text, Messages.key("again", kind.level()), () -> games.startNew(kind));
            main.setName("won.again");
            main.setToolTipText(text.get("tip.again"));
        }
        return Popups.split(main, text, "won.levels", () -> LevelMenu.of(text, kind, games::startNew));
    }

    private static JPanel column() {
        return Widgets.panel("wrap, gapy 0, aligny center", "[0:0, grow, fill]", "");
    }

    private String standing(long millis, OptionalLong best) {
        if (game.timing() != Timing.FAIR) {
            return text.of("won.untimed", game.timing());
        }
        if (best.isEmpty()) {
            return text.get("won.first");
        }
        // The difference of the times as they show, in whole seconds.
        long gain = best.getAsLong() / 1000 - millis / 1000;
        if (gain == 0) {
            return text.get("won.equal");
        }
        long seconds = Math.abs(gain);
        return text.get(
                gain > 0 ? "won.record" : "won.behind",
                seconds < 60 ? text.plural("seconds", seconds) : Messages.time(seconds * 1000));
    }

    private JButton hardestStep(Navigator navigator) {
        Technique technique = game.puzzle().rating().technique();
        JButton link = Widgets.styled("link", Widgets.blankButton("won.hardest", () -> navigator.guide(technique)));
        link.setText(new StepText(text).name(technique));
        link.setToolTipText(text.get("tip.won.hardest"));
        link.getAccessibleContext().setAccessibleName(text.get("won.hardest") + " " + link.getText());
        link.setEnabled(technique.hasLesson());
        return link;
    }

    private JButton stepUp(Preset board, GameOpener games) {
        JButton link = Widgets.styled(
                "link", Widgets.blankButton("won.step-up", () -> games.startNew(new Kind(board, Difficulty.EASY))));
        Widgets.reword(link, text, "won.step-up", text.of("variant", board));
        return link;
    }
}
