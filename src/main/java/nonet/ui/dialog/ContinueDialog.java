package nonet.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.storage.SavedGame;
import nonet.text.Messages;
import nonet.ui.board.Thumbnail;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.model.Session;

/** The unfinished games, each with a small picture of its board. Several can be ticked and deleted at once. */
public final class ContinueDialog {
    private static final int THUMBNAIL = 84;

    /** The width of the strip in which a click ticks a row and leaves the others as they are. */
    private static final int TICK_STRIP = 36;

    private final Messages text;
    private final Session session;
    private final Records records;
    private final GameOpener games;
    private final Notices notices;
    private final List<SavedGame> all;
    private final DefaultListModel<SavedGame> model = new DefaultListModel<>();
    private final JList<SavedGame> list = new TickList(model);
    private final JButton resume;
    private final JButton delete;
    private final JButton undo;

    /** Games that go for good only when the dialog closes, so that Undo leaves their files untouched. */
    private final List<SavedGame> deleted = new ArrayList<>();

    public ContinueDialog(
            Messages text, Session session, Records records, GameOpener games, Notices notices, List<SavedGame> all) {
        this.text = text;
        this.session = session;
        this.records = records;
        this.games = games;
        this.notices = notices;
        this.all = all;
        this.resume = Widgets.button(text, "continue.open", this::resume);
        this.delete = Widgets.button(text, "continue.delete", this::delete);
        this.undo = Widgets.button(text, "continue.undo", () -> {
            deleted.clear();
            fill();
        });
    }

    public void show(Dialogs dialogs) {
        Widgets.named(text, "continue.list", list);
        list.setCellRenderer((owner, entry, index, selected, focused) -> row(entry, selected));
        list.setFixedCellWidth(UIScale.scale(500));
        list.setFixedCellHeight(UIScale.scale(THUMBNAIL + 12));
        list.setVisibleRowCount(Math.min(all.size(), 4));
        list.addListSelectionListener(event -> enableButtons());
        Widgets.bind(list, "DELETE", () -> delete.doClick(0));
        Dialogs.activateWith(list, resume);
        fill();

        Dialogs.onClose(list, this::settleDeletions);
        dialogs.show("continue.title", new JScrollPane(list), resume, delete, undo);
    }

    /** With no row ticked, it is the latest game. */
    private void resume() {
        String id = model.get(Math.max(0, list.getSelectedIndex())).record().id();
        Dialogs.close(list);
        games.resume(id);
    }

    private void delete() {
        deleted.addAll(list.getSelectedValuesList());
        fill();
    }

    private void fill() {
        model.clear();
        model.addAll(all.stream().filter(game -> !deleted.contains(game)).toList());
        enableButtons();
    }

    private void enableButtons() {
        resume.setEnabled(!model.isEmpty() && list.getSelectedIndices().length <= 1);
        delete.setEnabled(!list.isSelectionEmpty());
        undo.setEnabled(!deleted.isEmpty());
    }

    private void settleDeletions() {
        List<GameRecord> gone = deleted.stream().map(SavedGame::record).toList();
        if (!gone.isEmpty()) {
            records.deleteUnfinished(gone);
            notices.offer(
                    text.plural("continue.deleted", gone.size()), "past.undo", () -> records.restoreUnfinished(gone));
        }
    }

    private JPanel row(SavedGame entry, boolean selected) {
        GameRecord game = entry.record();
        String kind = text.kind(Kind.of(game.puzzle()));
        String title = text.title(game.source(), Optional.ofNullable(game.daily()));
        List<String> lines = List.of(
                title.isEmpty() ? kind : kind + " · " + title,
                Messages.time(entry.millis()) + " · "
                        + text.plural(
                                "cells-left",
                                session.achieved(entry.position(), game.puzzle())
                                        .cellsLeft()),
                text.get("continue.when", text.day(records.dateOf(entry.when()), records.today())));
        JCheckBox tick = new JCheckBox("", selected);
        tick.setOpaque(false);
        JPanel row = Widgets.styled(
                "listRow", new JPanel(new MigLayout("insets 0, gap 10 2, aligny center", "[][][0:0, grow, fill]")));
        row.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        JPanel words = Widgets.panel("wrap, gapy 2", "[0:0, grow, fill]", "");
        lines.forEach(line -> words.add(new Caption(words.getComponentCount() == 0 ? "strong" : "quiet", line)));
        row.add(tick);
        row.add(new JLabel(new Thumbnail(entry.position(), THUMBNAIL)));
        row.add(words);
        row.getAccessibleContext().setAccessibleName(String.join(". ", lines));
        return row;
    }

    private static final class TickList extends JList<SavedGame> {
        TickList(DefaultListModel<SavedGame> model) {
            super(model);
        }

        @Override
        protected void processMouseEvent(MouseEvent event) {
            int row = locationToIndex(event.getPoint());
            if (row < 0 || event.getX() >= UIScale.scale(TICK_STRIP)) {
                super.processMouseEvent(event);
            } else if (event.getID() == MouseEvent.MOUSE_PRESSED && isSelectedIndex(row)) {
                removeSelectionInterval(row, row);
            } else if (event.getID() == MouseEvent.MOUSE_PRESSED) {
                addSelectionInterval(row, row);
            }
        }

        /** A hand that slips while it ticks must not replace the selection. */
        @Override
        protected void processMouseMotionEvent(MouseEvent event) {}
    }
}
