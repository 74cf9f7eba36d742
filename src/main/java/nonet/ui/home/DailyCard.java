package nonet.ui.home;

import java.awt.Component;
import java.awt.GridLayout;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Source;
import nonet.progress.Daily;
import nonet.progress.DailyCalendar;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.storage.SavedGame;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Records;
import nonet.ui.shell.LevelMenu;

/** The calendar of daily puzzles, with the streak. A click chooses a day, and the button or a double click plays it. */
final class DailyCard extends JPanel {
    private final Messages text;
    private final GameOpener games;
    private final Records records;
    private final DailyCalendar calendar;
    private final JLabel streak = Widgets.label("goodNews", "");
    private final Caption month = new Caption("", "").centred();
    private final List<DayButton> days = new ArrayList<>();
    private final JButton later;
    private final JButton play;
    private final JPanel playRow;
    private final JButton variant;

    /** In place of the button, once the chosen day is solved. */
    private final JPanel doneRow;

    private final Caption done = new Caption("goodNews", "");

    DailyCard(Messages text, GameOpener games, Records records) {
        this.text = text;
        this.games = games;
        this.records = records;
        this.calendar = new DailyCalendar(records.today());
        this.later = Widgets.iconButton(text, "daily.later", Glyph.NEXT, () -> turn(1));
        this.play = Widgets.styled("primary", Widgets.blankButton("daily.play", this::playOffer));
        this.variant = Widgets.styled("link", Widgets.blankButton("daily.variant", this::playVariant));
        streak.setName("daily.streak");
        month.setName("daily.month");
        JPanel months = Widgets.panel("gap 0", "[][0:0, grow, fill][]", "");
        months.add(Widgets.iconButton(text, "daily.earlier", Glyph.PREVIOUS, () -> turn(-1)));
        months.add(month);
        months.add(later);
        Widgets.card(this);
        add(Widgets.header(new Caption("heading", text.get("daily.title")), streak));
        add(months);
        add(page(), "pushy, growy, hmin 0");
        playRow = Popups.split(play, text, "daily.levels", this::levels);
        done.setName("daily.done");
        doneRow = Widgets.header(done, Widgets.styled("link", Popups.button(text, "daily.extras", this::levels)));
        add(playRow, "h 36!");
        add(doneRow, "h 36!");
        add(variant, "wmin 0, h 20!, gaptop 0");
    }

    void refresh() {
        Statistics statistics = records.statistics();
        calendar.setToday(records.today());
        int run = statistics.streak(calendar.today());
        Widgets.styled(run == 0 ? "quiet" : "goodNews", streak)
                .setText(
                        run == 0
                                ? text.get(
                                        statistics.streak(calendar.today().minusDays(1)) > 0
                                                ? "streak.missed"
                                                : "streak.none")
                                : text.plural("streak", run));
        YearMonth shown = YearMonth.from(calendar.chosen());
        Widgets.styled(statistics.trophies().contains(shown) ? "goodNews" : "snug", month)
                .setText(text.month(shown, statistics));
        later.setEnabled(!calendar.showsThisMonth());
        boolean hadFocus = days.stream().anyMatch(Component::isFocusOwner);
        for (int place = 0; place < days.size(); place++) {
            DayButton button = days.get(place);
            Optional<LocalDate> day = calendar.dayAt(place);
            day.ifPresent(date -> showDay(button, date, hadFocus));
            button.setVisible(day.isPresent());
        }
        LocalDate chosen = calendar.chosen();
        boolean today = chosen.equals(calendar.today());
        Widgets.reword(variant, text, "daily.variant", text.kind(Daily.variant(chosen)));
        variant.setIcon(
                statistics.of(Daily.variantId(chosen)).filter(Result::won).isPresent() ? Glyph.TICK : null);
        playRow.setVisible(!statistics.solvedDaily(chosen));
        doneRow.setVisible(!playRow.isVisible());
        done.setText(
                today ? text.get("daily.done.today") : text.get("daily.done.past", text.date("date.short", chosen)));
        Widgets.reword(
                play,
                text,
                today ? "daily.play.today" : "daily.play.past",
                text.of("level", offer()),
                text.date("date.short", chosen));
    }

    private JPanel page() {
        JPanel page = new JPanel(new GridLayout(DailyCalendar.WEEKS + 1, 7));
        page.setOpaque(false);
        for (String weekday : text.get("date.weekdays").split(" ", 7)) {
            page.add(new Caption("quiet", weekday).centred());
        }
        for (int place = 0; place < 7 * DailyCalendar.WEEKS; place++) {
            int at = place;
            DayButton button = new DayButton();
            button.addActionListener(event -> calendar.dayAt(at).ifPresent(this::clicked));
            days.add(button);
            page.add(button);
        }
        Map.of("LEFT", -1, "RIGHT", 1, "UP", -7, "DOWN", 7)
                .forEach((key, by) ->
                        Widgets.bind(page, key, () -> choose(calendar.chosen().plusDays(by))));
        Widgets.bind(page, "ENTER", this::playOffer);
        return page;
    }

    /** Tab stops only at the chosen day; the arrow keys go to the others. */
    private void showDay(DayButton button, LocalDate date, boolean focus) {
        boolean solved = records.statistics().solvedDaily(date);
        boolean started = records.unfinished().stream()
                .anyMatch(game -> date.equals(game.record().daily()));
        boolean chosen = date.equals(calendar.chosen());
        String state = solved ? "daily.day.solved" : started ? "daily.day.started" : "daily.day";
        button.setName("day." + date);
        button.setEnabled(!date.isAfter(calendar.today()));
        button.show(
                new DayButton.Look(date.getDayOfMonth(), date.equals(calendar.today()), solved, started, chosen),
                text.get(state, text.date(date), text.of("level", Daily.level(date))));
        if (chosen) {
            button.setVisible(true);
            button.setFocusable(true);
            if (focus) {
                button.requestFocusInWindow();
            }
        } else if (button.isFocusOwner()) {
            // Taken away at once, the focus would go to the next control and not to the chosen day.
            SwingUtilities.invokeLater(() -> button.setFocusable(button.isFocusOwner()));
        } else {
            button.setFocusable(false);
        }
    }

    private void clicked(LocalDate date) {
        boolean again = date.equals(calendar.chosen()) && Widgets.isRepeatedClick();
        choose(date);
        if (again) {
            playOffer();
        }
    }

    private void choose(LocalDate date) {
        calendar.choose(date);
        refresh();
    }

    private void turn(int months) {
        calendar.turn(months);
        refresh();
    }

    /** The level of the chosen day that is under way, or else the day's own. */
    private Difficulty offer() {
        return records.unfinished().stream()
                .map(SavedGame::record)
                .filter(game -> calendar.chosen().equals(game.daily()))
                .map(game -> game.puzzle().difficulty())
                .findFirst()
                .orElse(Daily.level(calendar.chosen()));
    }

    private void playOffer() {
        if (playRow.isVisible()) {
            games.startDaily(calendar.chosen(), offer());
        }
    }

    private void playVariant() {
        games.startVariant(
                calendar.chosen(), Source.titled(text.get("play.variant", text.date(calendar.chosen())), ""));
    }

    private JPopupMenu levels() {
        LocalDate date = calendar.chosen();
        JPopupMenu menu = LevelMenu.levels(text, Preset.CLASSIC, kind -> games.startDaily(date, kind.level()));
        for (Difficulty level : Difficulty.values()) {
            if (records.statistics().solvedDaily(date, level)
                    && menu.getComponent(level.ordinal()) instanceof JMenuItem item) {
                item.setIcon(Glyph.TICK);
                item.setText(text.get("daily.level.solved", text.of("level", level)));
            }
        }
        return menu;
    }
}
