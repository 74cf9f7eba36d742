package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import nonet.game.GameRecord;
import nonet.progress.Result;
import nonet.storage.Store;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.shell.Navigator;

/** The won games that are kept, each of which can be reviewed or played again. */
final class PastGames extends JPanel {
    private final Messages text;
    private final Records records;
    private final Notices notices;
    private final DefaultListModel<Result> model = new DefaultListModel<>();
    private final JList<Result> list = Widgets.readOnly(new JList<>(model));
    private final Caption about = new Caption("quiet", 2, "");
    private final JButton review;
    private final JButton replay;
    private List<Result> shown = List.of();

    PastGames(Messages text, Records records, Navigator navigator, Games games, Notices notices) {
        this.text = text;
        this.records = records;
        this.notices = notices;
        this.review = Widgets.styled("tight", Widgets.button(text, "past.review", () -> open(navigator::review)));
        this.replay = Widgets.styled(
                "tight", Widgets.button(text, "past.replay", () -> open(game -> games.replay(game.puzzle()))));
        Widgets.named(text, "past", list)
                .setCellRenderer((owner, game, index, selected, focused) -> row(game, selected));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // With fixed sizes, the list need not lay out every game to show a few.
        list.setFixedCellHeight(UIScale.scale(44));
        list.setFixedCellWidth(1);
        list.addListSelectionListener(event -> enableButtons());
        Dialogs.activateWith(list, review);
        Widgets.card(this);
        add(new Caption("heading", text.get("past")));
        add(Widgets.scrolling(new JScrollPane(), list), "pushy, growy, h 0:0");
        add(about);
        add(Widgets.row(review, replay), "h 34!");
    }

    void refresh() {
        if (!records.pastGames().equals(shown)) {
            shown = records.pastGames();
            model.clear();
            model.addAll(shown);
            list.setSelectedIndex(0);
        }
        about.setText(text.get(shown.isEmpty() ? "past.none" : "past.bound", Store.MOST_FINISHED));
        enableButtons();
    }

    private void enableButtons() {
        review.setEnabled(!list.isSelectionEmpty());
        replay.setEnabled(!list.isSelectionEmpty());
    }

    /** Two lines, since a board, a level, a time and a date do not fit on one. */
    private JPanel row(Result game, boolean selected) {
        String kind = text.kind(game.kind());
        String details = text.get(game.helped() ? "past.helped" : "past.time", Messages.time(game.millis())) + " · "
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
