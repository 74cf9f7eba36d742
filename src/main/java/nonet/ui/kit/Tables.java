package nonet.ui.kit;

import java.awt.KeyboardFocusManager;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableModel;
import nonet.text.Messages;

/** Tables that the player reads and cannot edit. */
public final class Tables {
    private Tables() {}

    /** A table to read, as high as its rows. Its columns' texts have the keys {@code key.column}. */
    public static JTable of(Messages text, String key, List<String> columns, Object[][] rows) {
        Object[] names =
                columns.stream().map(column -> text.get(key + "." + column)).toArray();
        return of(text, key, new DefaultTableModel(rows, names));
    }

    /** A table to read, whose cells are never taken for HTML. */
    public static JTable of(Messages text, String key, TableModel model) {
        JTable table = Widgets.named(text, key, new JTable(model));
        DefaultTableCellRenderer plain = new DefaultTableCellRenderer();
        plain.putClientProperty("html.disable", true);
        table.setDefaultRenderer(Object.class, plain);
        table.setDefaultEditor(Object.class, null);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setPreferredScrollableViewportSize(table.getPreferredSize());
        table.getTableHeader().setReorderingAllowed(false);
        ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEADING);
        // Tab leaves the table, and Enter and Escape go to its dialog.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        table.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("ENTER"), "none");
        return Widgets.readOnly(table);
    }
}
