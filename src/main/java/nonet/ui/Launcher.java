package nonet.ui;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import net.miginfocom.layout.ConstraintParser;
import nonet.ui.desktop.Environment;
import nonet.ui.start.FailureWindow;
import nonet.ui.start.Startup;
import nonet.ui.theme.Theme;

/** Opens the game's window. */
public final class Launcher {
    private Launcher() {}

    /** Opens the last game, or a new one, and then the file if there is one. False if there is no display. */
    public static boolean launch(Optional<Path> file) {
        if (GraphicsEnvironment.isHeadless()) {
            return false;
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> FailureWindow.reportAndExit(error));
        Environment environment = Environment.system();
        // The disk and the toolkit are both slow to start, so they start side by side.
        CompletableFuture<Startup> startup = CompletableFuture.supplyAsync(() -> new Startup(environment));
        if (!hasDisplay()) {
            Thread.setDefaultUncaughtExceptionHandler(null);
            return false;
        }
        Theme.prepare();
        SwingUtilities.invokeLater(() -> {
            App app = new App(environment, startup.join());
            Runtime.getRuntime().addShutdownHook(new Thread(app::shutDown));
            app.open(() -> System.exit(0));
            // From here on there is a window in which the game can report an error and carry on.
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> app.failed(error));
            file.ifPresent(app::openFile);
        });
        // MigLayout is slow to load, and this thread is free while the event thread installs the look.
        ConstraintParser.parseLayoutConstraint("insets 0");
        return true;
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
        } catch (AWTError | LinkageError unreachable) {
            return false;
        }
    }
}
