package nonet.ui.start;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import nonet.storage.Store;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.ui.desktop.Environment;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/**
 * Says why the game cannot start, and then ends the program. It uses the system's look and none of the game's own
 * components, since those may be what failed.
 */
public final class FailureWindow {
    private static final int EXIT_STATUS = 2;
    private static final int LONGEST_DETAIL = 400;

    private FailureWindow() {}

    /** For arguments that are not one puzzle file. */
    public static void refuseAndExit(List<String> arguments) {
        Messages text = new Messages(playersLanguage());
        showAndExit(text, text.get("launch.bad-arguments", shortened(String.join(" ", arguments))));
    }

    /** For the installed game when Java finds no screen, which on Windows means that a part of Java is missing. */
    public static void reportNoScreenAndExit() {
        Messages text = new Messages(playersLanguage());
        showAndExit(text, text.get("launch.no-screen"));
    }

    /** For an error before the game's window is open. It may be called on any thread. */
    public static void reportAndExit(Throwable error) {
        Throwable cause =
                error instanceof CompletionException ? Objects.requireNonNullElse(error.getCause(), error) : error;
        Messages text = new Messages(playersLanguage());
        showAndExit(text, describe(text, cause));
    }

    /** Logs the error in the data folder, unless the trouble is that very folder's name. */
    private static String describe(Messages text, Throwable error) {
        try (Store store = openStore()) {
            Path log = store.log(Instant.now(), error);
            String detail = Objects.requireNonNullElse(
                    error.getMessage(), error.getClass().getSimpleName());
            return text.get("launch.failed", shortened(detail), log);
        } catch (InvalidPathException impossible) {
            return text.get("launch.bad-folder", shortened(impossible.getInput()));
        }
    }

    /** The language chosen in the game's settings if they can be read, and otherwise the system's. */
    private static Language playersLanguage() {
        Locale system = Locale.getDefault(Locale.Category.DISPLAY);
        try (Store store = openStore()) {
            return new Settings(store.settings().join(), store)
                    .get(Setting.LANGUAGE)
                    .resolve(system);
        } catch (RuntimeException unreadable) {
            return Language.of(system);
        }
    }

    private static Store openStore() {
        return new Store(Environment.system().dataFolder(), problem -> {});
    }

    private static String shortened(String detail) {
        return detail.length() <= LONGEST_DETAIL ? detail : detail.substring(0, LONGEST_DETAIL) + "…";
    }

    private static void showAndExit(Messages text, String message) {
        System.err.println("nonet: " + message);
        try {
            if (EventQueue.isDispatchThread()) {
                show(text, message);
            } else {
                EventQueue.invokeAndWait(() -> show(text, message));
            }
        } catch (InvocationTargetException | InterruptedException | RuntimeException | Error noWindow) {
            if (System.getProperty("os.name").startsWith("Windows")) {
                showInNotepad(text.get("launch.title") + "\r\n\r\n" + message);
            }
        } finally {
            System.exit(EXIT_STATUS);
        }
    }

    /** For when Java cannot open any window, as when a virus scanner has removed one of its libraries. */
    private static void showInNotepad(String message) {
        try {
            Path note = Files.writeString(Path.of(System.getProperty("java.io.tmpdir"), "Nonet Sudoku.txt"), message);
            new ProcessBuilder("notepad.exe", note.toString()).start();
        } catch (IOException noNotepad) {
            // Standard error has the message, and there is nowhere else to put it.
        }
    }

    private static void show(Messages text, String message) {
        try {
            UIManager.setLookAndFeel(UIManager.getSystemLookAndFeelClassName());
        } catch (ReflectiveOperationException | UnsupportedLookAndFeelException unavailable) {
            // The message is just as readable in the look that is installed.
        }
        // Unlike a label, a text area wraps a long path, never reads it as HTML, and lets it be copied.
        JTextArea words = new JTextArea(message, 0, 50);
        words.setEditable(false);
        words.setOpaque(false);
        words.setLineWrap(true);
        words.setWrapStyleWord(true);
        words.setFont(UIManager.getFont("Label.font"));
        words.setSize(words.getPreferredSize());
        Object[] buttons = {text.get("close")};
        JOptionPane pane = new JOptionPane(
                words, JOptionPane.ERROR_MESSAGE, JOptionPane.DEFAULT_OPTION, null, buttons, buttons[0]);
        pane.getAccessibleContext().setAccessibleDescription(message);
        // A dialog with no owner gets a button on the taskbar.
        JDialog dialog = pane.createDialog(text.get("launch.title"));
        dialog.setIconImage(
                Toolkit.getDefaultToolkit().getImage(FailureWindow.class.getResource("/nonet/icons/nonet-32.png")));
        dialog.setVisible(true);
    }
}
