package nonet;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import nonet.cli.Cli;
import nonet.cli.Terminal;
import nonet.ui.Launcher;
import nonet.ui.start.FailureWindow;

/** The entry point. The window opens without the command-line parser ever being loaded. */
public final class Main {
    /** The installed game's launcher sets this property: it has no console, so a message needs a window. */
    private static final String WINDOWED = "nonet.windowed";

    private Main() {}

    public static void main(String[] arguments) {
        turnOffDirect3d(System.getProperties());
        Optional<Path> file = arguments.length == 1 ? asFile(arguments[0]) : Optional.empty();
        if (arguments.length == 0 || file.isPresent()) {
            openGame(file);
        } else if (Boolean.getBoolean(WINDOWED)) {
            runWithoutConsole(arguments);
        } else {
            // Drawing a PDF must not need a display.
            System.setProperty("java.awt.headless", "true");
            System.exit(Cli.run(Terminal.system(), arguments));
        }
    }

    /**
     * With some Windows drivers, Direct3D repaints parts of the window in the wrong place. Java reads the setting once,
     * when anything first touches the screen. A player's own choice stands.
     */
    static void turnOffDirect3d(Properties settings) {
        if (!settings.containsKey("sun.java2d.noddraw") && !settings.containsKey("sun.java2d.d3d.onscreen")) {
            settings.putIfAbsent("sun.java2d.d3d", "false");
        }
    }

    private static void openGame(Optional<Path> file) {
        if (Launcher.launch(file)) {
            return;
        }
        if (Boolean.getBoolean(WINDOWED)) {
            FailureWindow.reportNoScreenAndExit();
        } else {
            System.exit(Cli.runWithoutDisplay(Terminal.system()));
        }
    }

    /** A script that redirects the output can run a command this way too. Anyone else is told in a window. */
    private static void runWithoutConsole(String[] arguments) {
        if (Stream.of(arguments).anyMatch(word -> isCommand(word) || word.matches("-h|--help|-V|--version"))) {
            Terminal terminal = Terminal.system();
            int status = Cli.run(terminal, arguments);
            if (!terminal.out().checkError() && !terminal.err().checkError()) {
                System.exit(status);
            }
        }
        FailureWindow.refuseAndExit(List.of(arguments));
    }

    /** A command is a plain word, and an option starts with a hyphen; anything else is meant as a file. */
    private static Optional<Path> asFile(String argument) {
        try {
            Path path = Path.of(argument);
            boolean word = argument.matches("[A-Za-z]*") && (isCommand(argument) || !Files.isRegularFile(path));
            return word || argument.startsWith("-") ? Optional.empty() : Optional.of(path);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    private static boolean isCommand(String word) {
        return Cli.COMMANDS.contains(" " + word + " ");
    }
}
