import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import nonet.Main;

/** Opens the game, makes a move and runs a command, so that the JVM can list the classes worth archiving. */
public final class Rehearsal {
    private static final String PUZZLE =
            "..6.8....1.95...8..8.9..5...4.2.9..3..5...7..3..7.1.4...8..4.5..6...34.9....7.1..";

    public static void main(String[] arguments) throws Exception {
        Path puzzle = Files.writeString(Path.of(arguments[0]), PUZZLE);
        Main.main(new String[0]);
        Window window = awaitWindow();
        Thread.sleep(1000);
        EventQueue.invokeLater(() -> pressFive(window.getMostRecentFocusOwner()));
        Thread.sleep(1000);
        // This also ends the program.
        Main.main(new String[] {"solve", puzzle.toString()});
    }

    private static Window awaitWindow() throws InterruptedException {
        for (int tries = 0; tries < 600; tries++) {
            Thread.sleep(200);
            for (Window window : Window.getWindows()) {
                // A dialog would be the message that the game cannot start.
                if (window instanceof Frame && window.isShowing()) {
                    return window;
                }
            }
        }
        System.err.println("The game's window did not open in two minutes.");
        System.exit(1);
        throw new AssertionError();
    }

    private static void pressFive(Component board) {
        if (board != null) {
            var key = new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_5, '5');
            KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(board, key);
        }
    }
}
