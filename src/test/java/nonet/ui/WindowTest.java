package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.text.JTextComponent;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.render.Scene;
import nonet.ui.board.BoardPanel;
import nonet.ui.desktop.Environment;
import nonet.ui.model.Setting;
import nonet.ui.model.Sound;
import nonet.ui.start.Startup;
import nonet.ui.theme.Theme;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.ComponentLookupScope;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The real program in a real window, with a data folder, a calendar and a clock of the test's own. */
@DisabledIf(value = "java.awt.GraphicsEnvironment#isHeadless", disabledReason = "There is no display")
abstract class WindowTest {
    final AtomicLong now = new AtomicLong();
    final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();

    @TempDir
    Path folder;

    Robot robot;
    App app;
    FrameFixture window;
    final Queue<Sound> sounds = new ConcurrentLinkedQueue<>();
    final AtomicInteger themeQuestions = new AtomicInteger();
    volatile ZonedDateTime calendar = ZonedDateTime.parse("2026-12-25T12:00:00Z");
    volatile Consumer<Boolean> desktop;
    private int starts;
    private final Map<Integer, Integer> arrived = new ConcurrentHashMap<>();
    private final AWTEventListener counter = event -> arrived.merge(event.getID(), 1, Integer::sum);

    @BeforeEach
    void openWindow() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
        robot.settings().componentLookupScope(ComponentLookupScope.SHOWING_ONLY);
        GuiActionRunner.execute(() -> ToolTipManager.sharedInstance().setEnabled(false));
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        counter,
                        AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        start();
    }

    @AfterEach
    void closeWindow() {
        quit();
        Toolkit.getDefaultToolkit().removeAWTEventListener(counter);
        robot.cleanUp();
        emptyClosedWindows();
        assertThat(failures).isEmpty();
    }

    /** Each start restyles every window that is still in memory, and the tests leave hundreds of closed ones. */
    private static void emptyClosedWindows() {
        GuiActionRunner.execute(() -> Arrays.stream(Window.getWindows())
                .filter(closed -> !closed.isDisplayable())
                .forEach(Window::removeAll));
    }

    Environment environment() {
        return new Environment(
                folder.resolve("data"),
                Locale.ENGLISH,
                () -> calendar,
                now::get,
                new Random(++starts),
                () -> {
                    themeQuestions.incrementAndGet();
                    return Theme.LIGHT;
                },
                listener -> desktop = listener,
                sounds::add);
    }

    void start() {
        Environment environment = environment();
        Startup startup = new Startup(environment);
        app = onEdt(() -> {
            Theme.prepare();
            App opened = new App(environment, startup);
            opened.open(() -> {});
            return opened;
        });
        window = new FrameFixture(robot, app.window());
        if (startup.opensOnBoard) {
            focusBoard();
        }
    }

    void quit() {
        dispatch(WindowEvent.WINDOW_CLOSING);
        await(() -> !app.window().isDisplayable() || isShowing("quit.anyway"));
    }

    /** Hands the window's listeners an event that the virtual screen cannot make. */
    void dispatch(int id) {
        GuiActionRunner.execute(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .redispatchEvent(app.window(), new WindowEvent(app.window(), id)));
    }

    /** Lets the time pass with the program awake. */
    void pass(long millis) {
        GuiActionRunner.execute(
                () -> Samples.pass(now, app.services().session().game().clock(), millis));
    }

    /** Enters all of the right digits at once. */
    void win() {
        solve(blanks());
    }

    /** Enters the right digits of these cells at once. */
    void solve(List<Cell> cells) {
        Grid solution = puzzle().solution();
        List<Move> moves = cells.stream()
                .map(cell -> Samples.enter(cell, solution.get(cell)))
                .toList();
        GuiActionRunner.execute(() -> app.services().session().play(new Move.Batch(moves)));
    }

    long clock() {
        return onEdt(() -> app.services().session().game().clock().millis());
    }

    static <T> T onEdt(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    /** A dialog that is closing can take back the focus that was just given, so this asks until it stays. */
    void focusBoard() {
        BoardPanel board = board();
        await(() -> {
            robot.focus(board);
            drainEvents();
            return onEdt(board::isFocusOwner);
        });
    }

    BoardPanel board() {
        return robot.finder().findByName(app.window(), "board", BoardPanel.class, true);
    }

    Scene scene() {
        return onEdt(board()::scene);
    }

    Position position() {
        return onEdt(() -> app.services().session().game().position());
    }

    Puzzle puzzle() {
        return onEdt(() -> app.services().session().game().puzzle());
    }

    List<Cell> blanks() {
        return position().grid().cellsWith(0).toList();
    }

    void play(Puzzle puzzle) {
        GuiActionRunner.execute(() -> app.services().games().start(puzzle, Origin.DEALT));
    }

    /** Presses keys written as for {@link KeyStroke#getKeyStroke(String)}. */
    void press(String... strokes) {
        for (String each : strokes) {
            KeyStroke stroke = KeyStroke.getKeyStroke(each);
            Runnable tap = () -> holding(stroke.getKeyCode(), () -> {});
            Runnable shifted = each.contains("shift") ? () -> holding(KeyEvent.VK_SHIFT, tap) : tap;
            if (each.contains("ctrl")) {
                holding(KeyEvent.VK_CONTROL, shifted);
            } else {
                shifted.run();
            }
        }
    }

    void holding(int key, Runnable meanwhile) {
        deliver(KeyEvent.KEY_PRESSED, () -> robot.pressKey(key));
        meanwhile.run();
        deliver(KeyEvent.KEY_RELEASED, () -> robot.releaseKey(key));
    }

    /** Presses at the first point, moves through the others, and lets go. */
    void drag(Component target, MouseButton button, Point... points) {
        for (Point point : points) {
            Point onScreen = onEdt(() -> {
                target.getParent().validate();
                Point corner = target.getLocationOnScreen();
                return new Point(corner.x + point.x, corner.y + point.y);
            });
            boolean first = point.equals(points[0]);
            deliver(first ? MouseEvent.MOUSE_MOVED : MouseEvent.MOUSE_DRAGGED, () -> robot.moveMouse(onScreen));
            if (first) {
                deliver(MouseEvent.MOUSE_PRESSED, () -> robot.pressMouse(button));
            }
        }
        deliver(MouseEvent.MOUSE_RELEASED, () -> robot.releaseMouse(button));
    }

    /** The virtual screen hands input over on a thread of its own, so an idle event queue does not mean it has come. */
    private void deliver(int eventId, Runnable input) {
        int before = arrived.getOrDefault(eventId, 0);
        input.run();
        for (int waited = 0; waited < 2000 && arrived.getOrDefault(eventId, 0) == before; waited++) {
            Pause.pause(1);
        }
        assertThat(arrived.getOrDefault(eventId, 0))
                .as("events with the id %d, after input that makes one", eventId)
                .isGreaterThan(before);
        drainEvents();
        drainEvents();
    }

    /** While the focus changes hands, AWT can lose a posted task, and the robot would wait for its own for ever. */
    private static void drainEvents() {
        boolean drained = false;
        for (int tries = 0; tries < 30 && !drained; tries++) {
            drained = CompletableFuture.supplyAsync(() -> true, SwingUtilities::invokeLater)
                    .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                    .join();
        }
        assertThat(drained).as("the event thread answers").isTrue();
    }

    private void click(Component target) {
        drag(target, MouseButton.LEFT_BUTTON, onEdt(() -> new Point(target.getWidth() / 2, target.getHeight() / 2)));
    }

    Point centre(Cell cell) {
        BoardPanel board = board();
        Rectangle box = onEdt(() -> board.cellBounds(cell));
        return new Point((int) box.getCenterX(), (int) box.getCenterY());
    }

    void click(Cell cell) {
        drag(board(), MouseButton.LEFT_BUTTON, centre(cell));
    }

    /** Posts the events of a double click. On a busy machine the robot could be too slow to make one. */
    void doubleClick(Component target, Point point) {
        for (int count = 1; count <= 2; count++) {
            for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                int down = id == MouseEvent.MOUSE_PRESSED ? InputEvent.BUTTON1_DOWN_MASK : 0;
                Toolkit.getDefaultToolkit()
                        .getSystemEventQueue()
                        .postEvent(new MouseEvent(
                                target, id, count * 100L, down, point.x, point.y, count, false, MouseEvent.BUTTON1));
            }
        }
        drainEvents();
    }

    <T> void set(Setting<T> setting, T value) {
        GuiActionRunner.execute(() -> app.services().settings().set(setting, value));
    }

    /** Clicks the first of these in the menus, and the others on the pages that follow. */
    void follow(String... path) {
        menu(path[0]);
        Stream.of(path).skip(1).forEach(this::click);
    }

    void resize(int width, int height) {
        GuiActionRunner.execute(() -> {
            app.window().setBounds(0, 0, width, height);
            app.window().validate();
        });
    }

    /** Starts the easy puzzle with only these cells left to fill. */
    void playLeaving(CellSet blanks) {
        play(Puzzle.of(Samples.EASY.solution().without(blanks)).orElseThrow());
    }

    void enterByMouse(Cell cell, int digit) {
        click(cell);
        click("key." + digit);
    }

    void click(String button) {
        await(() -> isShowing(button));
        click(robot.finder().findByName(button, true));
    }

    /** Clicks through the menus to the item with this name. */
    void menu(String item) {
        Deque<Component> path = new ArrayDeque<>(List.of(robot.finder().findByName(app.window(), item, false)));
        while (path.getFirst().getParent() instanceof JPopupMenu popup) {
            path.addFirst(popup.getInvoker());
        }
        for (Component step : path) {
            await(() -> onEdt(step::isShowing));
            click(step);
        }
    }

    /** Picks the choice with this index in a combo box. */
    void choose(String box, int index) {
        await(() -> isShowing(box));
        JComboBox<?> target = robot.finder().findByName(box, JComboBox.class, true);
        GuiActionRunner.execute(() -> target.setSelectedIndex(index));
    }

    DialogFixture dialog(String name) {
        return WindowFinder.findDialog(name).using(robot);
    }

    boolean isShowing(String name) {
        return !robot.finder().findAll(new NameMatcher(name, true)).isEmpty();
    }

    /** The words of the labels, buttons and texts of that name that are showing. */
    String words(String name) {
        return robot.finder().findAll(new NameMatcher(name, true)).stream()
                .map(part -> onEdt(() -> part instanceof JLabel label
                        ? label.getText()
                        : part instanceof AbstractButton button ? button.getText() : ((JTextComponent) part).getText()))
                .collect(Collectors.joining("\n"));
    }

    void awaitWords(String name, String expected) {
        Pause.pause(
                new Condition(name + " to say " + expected) {
                    @Override
                    public boolean test() {
                        return words(name).contains(expected);
                    }
                },
                10_000);
    }

    void await(BooleanSupplier done) {
        Pause.pause(
                new Condition("the window to catch up") {
                    @Override
                    public boolean test() {
                        return done.getAsBoolean();
                    }
                },
                10_000);
        drainEvents();
    }
}
