package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import nonet.Samples;
import nonet.game.Event;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.ui.exchange.Exporter;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Every command acts on what is on screen, or is disabled. */
class CommandsOnScreenTest extends WindowTest {
    /** Commands that start a game, lead to another page or set a preference, whatever shows. */
    private static final Set<String> ANYWHERE = Set.of(
            "new",
            "daily",
            "continue",
            "home",
            "statistics",
            "open",
            "editor",
            "quit",
            "paste",
            "settings",
            "course",
            "making",
            "solver-tools",
            "about");

    private static final List<String> ANY_PAGE = List.of("print", "rules");
    private static final List<String> BOARD = List.of("save", "copy", "copy-as", "highlight", "edit-shown");
    private static final List<String> DRAFT = List.of("undo", "erase", "select-all");
    private static final List<String> GAME = List.of("undo", "details", "analyse", "walkthrough");
    private static final List<String> PLAY = List.of(
            "pause",
            "restart",
            "bookmark",
            "erase",
            "select-all",
            "fill-notes",
            "mode.digit",
            "mode.corner",
            "mode.note",
            "mode.colour",
            "hint",
            "check",
            "reveal",
            "solution");

    @Test
    void eachScreenEnablesItsOwnCommandsAndNoneReachesAHiddenGame() throws Exception {
        press("F");
        assertEnabled(BOARD, GAME, PLAY);
        press("P");
        assertEnabled(BOARD, List.of("pause"));
        press("P", "ctrl E");
        assertEnabled(BOARD, GAME);

        for (String page : List.of("home", "statistics", "course")) {
            run(page);
            tryAll();
        }
        for (String path : List.of(
                "menu.course course.lesson",
                "menu.course course.next.last-cell",
                "menu.course course.next.last-cell learn.practise",
                "menu.making")) {
            follow(path.split(" "));
            await(() -> !scene().position().grid().filled().isEmpty());
            tryAll(BOARD);
        }
        run("editor");
        focusBoard();
        press("5", "0", "7");
        tryAll(BOARD, DRAFT);

        Path picture = folder.resolve("picture.png");
        ImageIO.write(Exporter.picture(Position.start(Samples.EXPERT.givens())), "png", picture.toFile());
        GuiActionRunner.execute(() -> app.openFile(picture));
        await(() -> isShowing("picture"));
        focusBoard();
        press("1", "2");
        tryAll(BOARD, DRAFT);

        play(Samples.EASY);
        win();
        assertEnabled(BOARD, List.of("details", "analyse", "walkthrough", "review"));
        run("review");
        awaitWords("review.title", "Solved in");
        tryAll(BOARD);
    }

    @Test
    void theEditorPrintsAndCopiesItsOwnPuzzle() throws Exception {
        run("editor");
        focusBoard();
        press("5", "ctrl C", "ctrl P");

        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo("5" + ".".repeat(80));
        awaitWords("print.status", "no single solution");
        click("close");
    }

    @Test
    void correctionsToAPictureCanBeReturnedTo() throws Exception {
        Path picture = folder.resolve("picture.png");
        ImageIO.write(Exporter.picture(Position.start(Samples.EXPERT.givens())), "png", picture.toFile());
        GuiActionRunner.execute(() -> app.openFile(picture));
        await(() -> isShowing("picture"));
        focusBoard();
        press("1", "2");
        Position corrected = scene().position();

        press("ESCAPE", "F");
        click("picture.return");

        assertThat(scene().position()).isEqualTo(corrected);
    }

    /** Runs every command that depends on the screen, but for Save as, whose dialog is the system's. */
    @SafeVarargs
    private void tryAll(List<String>... expected) {
        assertEnabled(expected);
        List<Event> before = events();
        for (String command : commands().keySet()) {
            if (!command.equals("save")) {
                run(command);
            }
            GuiActionRunner.execute(
                    () -> Stream.of(app.window().getOwnedWindows()).forEach(Window::dispose));
        }
        assertThat(events()).isEqualTo(before);
        assertThat(onEdt(() -> app.services().session().pen().mode())).isEqualTo(Mode.DIGIT);
    }

    @SafeVarargs
    private void assertEnabled(List<String>... expected) {
        Map<String, JMenuItem> commands = commands();
        assertThat(commands.keySet())
                .filteredOn(name -> onEdt(commands.get(name)::isEnabled))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(Stream.of(ANY_PAGE), Stream.of(expected))
                        .flatMap(List::stream)
                        .toList());
    }

    /** A disabled command does nothing. Of a submenu, every item is tried. */
    private void run(String command) {
        JMenuItem item = items().get(command);
        GuiActionRunner.execute(
                () -> (item instanceof JMenu menu ? itemsOf(menu) : Stream.of(item)).forEach(each -> each.doClick(0)));
    }

    private Map<String, JMenuItem> commands() {
        Map<String, JMenuItem> commands = items();
        commands.keySet().removeAll(ANYWHERE);
        return commands;
    }

    /** The items of all menus by their short names, as they are once their menu has been opened. */
    private Map<String, JMenuItem> items() {
        Map<String, JMenuItem> items = new LinkedHashMap<>();
        GuiActionRunner.execute(() -> {
            for (Component title : app.window().getJMenuBar().getComponents()) {
                if (!(title instanceof JMenu menu)) {
                    continue;
                }
                menu.setSelected(true);
                menu.setSelected(false);
                itemsOf(menu).forEach(item -> items.put(item.getName().replaceAll("^menu\\.|\\.menu$", ""), item));
            }
        });
        return items;
    }

    private static Stream<JMenuItem> itemsOf(JMenu menu) {
        return Stream.of(menu.getMenuComponents())
                .filter(JMenuItem.class::isInstance)
                .map(JMenuItem.class::cast);
    }

    private List<Event> events() {
        return onEdt(() -> app.services().session().game().toRecord().events());
    }
}
