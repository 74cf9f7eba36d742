package nonet.ui.analyse;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import nonet.learn.Analysis;
import nonet.learn.ListRow;
import nonet.text.Messages;

/** The rows of an analysis. It keeps the arrows that go up and down, and leaves all other keys to its screen. */
final class RowList extends JList<ListRow> {
    private static final List<String> SCREEN_KEYS =
            List.of("PAGE_UP", "PAGE_DOWN", "shift PAGE_DOWN", "LEFT", "RIGHT", "SPACE", "ctrl C", "ctrl V");

    private final Analysis analysis;
    private final DefaultListModel<ListRow> model = new DefaultListModel<>();
    private final Runnable changed;
    private boolean following;
    private int lastClicked;

    /** {@code changed} runs when the player chooses a row or opens a group, and {@code apply} on a double click on a step. */
    RowList(Messages text, Analysis analysis, Runnable changed, Runnable apply) {
        this.analysis = analysis;
        this.changed = changed;
        setName("analyse.list");
        setModel(model);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new RowView(text, analysis));
        setFixedCellHeight(UIScale.scale(RowView.HEIGHT));
        setFixedCellWidth(1);
        setOpaque(false);
        SCREEN_KEYS.forEach(key -> getInputMap().put(KeyStroke.getKeyStroke(key), "none"));
        addListSelectionListener(event -> {
            if (!following) {
                analysis.choose(getSelectedIndex());
                changed.run();
            }
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                int index = locationToIndex(click.getPoint());
                if (index >= 0
                        && SwingUtilities.isLeftMouseButton(click)
                        && getCellBounds(index, index).contains(click.getPoint())) {
                    clicked(index, click.getClickCount(), apply);
                }
            }
        });
    }

    /** Rows that are added at the end leave the others, and what the player has scrolled to, alone. */
    void refresh() {
        List<ListRow> rows = analysis.rows();
        int same = 0;
        while (same < Math.min(rows.size(), model.size()) && rows.get(same).equals(model.get(same))) {
            same++;
        }
        int chosen = analysis.chosenRow();
        boolean moved = chosen != getSelectedIndex() || same <= chosen;
        following = true;
        if (same < model.size()) {
            model.removeRange(same, model.size() - 1);
        }
        model.addAll(rows.subList(same, rows.size()));
        setSelectedIndex(chosen);
        following = false;
        if (moved) {
            SwingUtilities.invokeLater(this::revealChosen);
        }
    }

    /** Letters and digits are commands here, and do not look for a row. */
    @Override
    public int getNextMatch(String prefix, int startIndex, javax.swing.text.Position.Bias bias) {
        return -1;
    }

    /** An open group shows its first steps too, and any other row the one after it. */
    private void revealChosen() {
        int chosen = getSelectedIndex();
        if (chosen >= 0) {
            int below = model.get(chosen) instanceof ListRow.Group group && group.open() ? group.size() : 1;
            ensureIndexIsVisible(Math.min(chosen + below, model.size() - 1));
            ensureIndexIsVisible(chosen);
        }
    }

    /** Opening a group can bring another row under the pointer, so a double click must stay on one row. */
    private void clicked(int index, int count, Runnable apply) {
        boolean again = count > 1 && index == lastClicked;
        lastClicked = index;
        if (model.get(index) instanceof ListRow.Group group && !again) {
            analysis.list().setOpen(!group.open());
            changed.run();
        } else if (model.get(index) instanceof ListRow.Member && again && count == 2) {
            apply.run();
        }
    }
}
