package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import nonet.game.GameRecord;
import nonet.game.Origin;
import nonet.progress.Result;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.shell.Navigator;

/** The won games, the latest first. Each can be reviewed, played again or deleted. */
final class PastGames extends JPanel {
    private final Messages text;
    private final Records records;
    private final Notices notices;
    private final DefaultListModel<Result> model = new DefaultListModel<>();
    private final JList<Result> list = Widgets.readOnly(new JList<>(model));
    private final Caption none;
    private final JButton delete;
    private final JButton review;
    private final JButton replay;
    private List<Result> shown = List.of();

    PastGames(Messages text, Records records, Navigator navigator, GameOpener games, Notices notices) {
        this.text = text;
        this.records = records;
        this.notices = notices;
        this.review = Widgets.styled("tight", Widgets.button(text, "past.review", () -> open(navigator::review)));
        this.replay = Widgets.styled(
                "tight",
                Widgets.button(
                        text,
                        "past.replay",
                        () -> open(game -> games.bring(game.puzzle(), Origin.REPLAYED, List.of(), game.source()))));
        this.delete = Widgets.styled("link", Widgets.button(text, "past.delete", this::delete));
        this.none = new Caption("quiet", 2, text.get("past.none"));
        Widgets.named(text, "past", list)
                .setCellRenderer((owner, game, index, selected, focused) -> row(game, selected));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // With fixed sizes, the list need not lay out every game to show a few.
        list.setFixedCellHeight(UIScale.scale(44));
        list.setFixedCellWidth(1);
        list.addListSelectionListener(event -> enableButtons());
        Dialogs.activateWith(list, review);
        Widgets.bind(list, "DELETE", () -> delete.doClick(0));
        setLayout(new MigLayout("insets 0, wrap, gapy 8", "[0:0, grow, fill]"));
        setOpaque(false);
        add(none, "hidemode 3");
        add(Widgets.scrolling(new JScrollPane(), list), "pushy, growy, h 0:0");
        add(Widgets.row(review, replay), "h 34!");
        add(delete, "growx 0, center, wmin 0");
    }

    void refresh() {
        if (!records.statistics().wins().equals(shown)) {
            int selected = list.getSelectedIndex();
            shown = records.statistics().wins();
            List<Result> latestFirst = new ArrayList<>(shown);
            Collections.reverse(latestFirst);
            model.clear();
            model.addAll(latestFirst);
            list.setSelectedIndex(Math.min(Math.max(0, selected), shown.size() - 1));
        }
        none.setVisible(shown.isEmpty());
        enableButtons();
    }

    private void enableButtons() {
        List.of(review, replay, delete).forEach(button -> button.setEnabled(!list.isSelectionEmpty()));
    }

    private void delete() {
        // The second click of a double click would delete the next game too, and take the first one's Undo away.
        if (Widgets.isRepeatedClick()) {
            return;
        }
        Result result = list.getSelectedValue();
        records.deleteResult(result);
        notices.offer(
                text.get("past.deleted", text.kind(result.kind()), Messages.time(result.millis())),
                "past.undo",
                () -> records.restoreResult(result));
    }

    /** Two lines, since a board, a level, a time and a date do not fit on one. */
    private JPanel row(Result game, boolean selected) {
        LocalDate daily = game.daily();
        String kind = text.kind(game.kind())
                + (daily == null ? "" : " · " + text.get("past.daily", text.date("date.short", daily)));
        String details = text.of("past.time", game.timing(), Messages.time(game.millis())) + " · "
                + text.day(game.date(), records.today());
        JPanel row = Widgets.styled("listRow", new JPanel(new GridLayout(2, 1)));
        row.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        row.add(new Caption("", kind));
        row.add(new Caption("quiet", details));
        row.getAccessibleContext().setAccessibleName(kind + " · " + details);
        return row;
    }

    private void open(Consumer<GameRecord> then) {
        records.readPastGame(
                list.getSelectedValue(), game -> game.ifPresentOrElse(then, () -> notices.tell(text.get("past.gone"))));
    }
}
