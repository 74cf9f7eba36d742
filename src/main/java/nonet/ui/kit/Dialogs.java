package nonet.ui.kit;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import nonet.text.Messages;

/** Modal dialogs, all alike: content above a row of buttons, closed by Escape. */
public final class Dialogs {
    /** Hears when a dialog comes in front of the window, and when it goes. */
    public interface Listener {
        void dialogOpened();

        void dialogClosed();
    }

    private final Listener listener;
    private final Window owner;
    private final Messages text;

    public Dialogs(Window owner, Messages text, Listener listener) {
        this.listener = listener;
        this.owner = owner;
        this.text = text;
    }

    public Window owner() {
        return owner;
    }

    /** The first button, if there is one, is the default; Close comes last. */
    public void show(String titleKey, JComponent content, JButton... buttons) {
        show(titleKey, content, "close", buttons);
    }

    /** Shows a dialog with other words on the button that closes it. */
    public void show(String titleKey, JComponent content, String closeKey, JButton... buttons) {
        JDialog dialog = new JDialog(owner, text.get(titleKey), Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setName(titleKey);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        JPanel page = new JPanel(new MigLayout("insets 18, fill, wrap", "[fill]", "[grow, fill]16[]"));
        JPanel row = Widgets.panel("alignx right", "", "");
        for (JButton button : buttons) {
            row.add(button);
        }
        JButton close = Widgets.button(text, closeKey, dialog::dispose);
        row.add(close);
        page.add(content, "hmin 0");
        page.add(row);
        dialog.setContentPane(page);
        dialog.getRootPane().setDefaultButton(buttons.length > 0 ? buttons[0] : close);
        Widgets.bind(dialog.getRootPane(), "ESCAPE", dialog::dispose);
        fit(dialog);
        // The text size can be changed while a dialog is open.
        page.addPropertyChangeListener(
                "font",
                event -> SwingUtilities.invokeLater(() -> {
                    if (dialog.isShowing()) {
                        fit(dialog);
                    }
                }));

        onClose(page, listener::dialogClosed);
        listener.dialogOpened();
        dialog.setVisible(true);
    }

    /** Says something and offers some answers. Each answer closes the dialog before it acts. */
    public void ask(String titleKey, String words, String closeKey, JButton... answers) {
        Prose prose = new Prose(text, "question");
        prose.show(words);
        prose.hideCaret();
        JPanel page = Widgets.panel("fill", "[440, fill]", "[fill]");
        page.add(prose, "h " + 22 * (2 + words.length() / 50));
        for (JButton answer : answers) {
            // Swing calls the listener that was added last first.
            answer.addActionListener(event -> close(answer));
        }
        show(titleKey, page, closeKey, answers);
    }

    /** Waits for a dialog that the system shows, such as a file chooser, and returns its answer. */
    public <T> T await(Supplier<T> systemDialog) {
        listener.dialogOpened();
        try {
            return systemDialog.get();
        } finally {
            listener.dialogClosed();
        }
    }

    private static void fit(JDialog dialog) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        dialog.pack();
        dialog.setSize(Math.min(dialog.getWidth(), screen.width), Math.min(dialog.getHeight(), screen.height));
        dialog.setLocationRelativeTo(dialog.getOwner());
    }

    /** Runs the action when the dialog that will hold the component has closed. */
    public static void onClose(Component inside, Runnable action) {
        inside.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !inside.isDisplayable()) {
                action.run();
            }
        });
    }

    /** Closes the dialog that holds the component. */
    public static void close(Component inside) {
        SwingUtilities.getWindowAncestor(inside).dispose();
    }

    /** Lets Enter and a double click on the list press the button. */
    public static void activateWith(JComponent list, JButton button) {
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    button.doClick(0);
                }
            }
        });
        Widgets.bind(list, "ENTER", () -> button.doClick(0));
    }
}
