package nonet.checks;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import nonet.Main;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.picture.Snapshots;
import nonet.ui.shell.Screen;

/**
 * Clicks, drags, types and pastes at random in the running game, and then reads its error log. It needs a screen and a
 * fresh {@code NONET_HOME}. Usage: {@code Monkey SEED ACTIONS}. The seed fixes the choices, but not the game's puzzles.
 */
public final class Monkey {
    private static final Set<String> SCREENS = Set.of(
            "AnalyseScreen",
            "CourseScreen",
            "EditorScreen",
            "GenerationScreen",
            "GuideScreen",
            "HomeScreen",
            "LessonScreen",
            "PictureScreen",
            "PlayScreen",
            "PracticeScreen",
            "ProgressScreen",
            "ReviewScreen");

    /** Commands that end the run, or reach the files and printers of whoever runs it. */
    private static final Pattern AVOIDED =
            Pattern.compile("menu\\.(quit|open|save|print)|own\\.open|collection\\.print");

    private static final List<String> KEYS =
            List.of(("1,2,3,4,5,6,7,8,9,ctrl 2,shift 3,ctrl shift 4,alt 5,UP,DOWN,LEFT,RIGHT,shift DOWN,"
                            + "shift RIGHT,DELETE,SPACE,ENTER,ENTER,ESCAPE,TAB,PAGE_DOWN,shift PAGE_DOWN,PAGE_UP,ctrl Z,ctrl Y,ctrl A,ctrl C,"
                            + "H,H,H,F,K,R,B,shift B,P,Z,X,C,V,M,N,L,J,Q,T,G,E")
                    .split(",", -1));

    private final Random random;
    private final Robot robot = new Robot();
    private final Set<String> seen = new TreeSet<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Path picture = Files.createTempFile("nonet", ".png");

    private Monkey(long seed) throws AWTException, IOException {
        random = new Random(seed);
        Files.write(picture, Snapshots.png(Snapshots.blotted(Samples.EASY.givens())));
    }

    public static void main(String[] arguments) throws Exception {
        Path log = Path.of(Objects.requireNonNull(System.getenv("NONET_HOME"), "NONET_HOME"), "errors.log");
        Monkey monkey = new Monkey(Long.parseLong(arguments[0]));
        Main.main(new String[] {monkey.picture.toString()});
        for (int tries = 0; tries < 300 && !monkey.seen.contains("PictureScreen"); tries++) {
            Thread.sleep(100);
            EventQueue.invokeAndWait(() -> monkey.look(new ArrayList<>(), new ArrayList<>()));
        }
        for (int action = 0; action < Integer.parseInt(arguments[1]); action++) {
            monkey.act();
        }
        Files.delete(monkey.picture);
        Verdicts verdicts = new Verdicts();
        verdicts.report("screens seen: " + monkey.seen, monkey.seen.containsAll(SCREENS));
        verdicts.report("errors: " + (Files.exists(log) ? Files.readString(log) : "none"), !Files.exists(log));
        verdicts.exit();
    }

    private void act() throws Exception {
        List<Component> parts = new ArrayList<>();
        List<AbstractButton> commands = new ArrayList<>();
        EventQueue.invokeAndWait(() -> look(parts, commands));
        int choice = random.nextInt(100);
        if (parts.isEmpty()) {
            press("ESCAPE");
        } else if (choice < 50) {
            Component part = random.nextBoolean() ? leastUsed(parts) : any(parts);
            use(part, part instanceof AbstractButton ? 0 : random.nextInt(5));
        } else if (choice < 90 || commands.isEmpty()) {
            press(any(KEYS));
        } else if (choice < 98) {
            AbstractButton command = leastUsed(commands);
            EventQueue.invokeLater(() -> command.doClick(0));
        } else {
            paste();
        }
        robot.delay(25);
    }

    /** Lists what can be used in the topmost window, and its menu commands. */
    private void look(List<Component> parts, List<AbstractButton> commands) {
        Stream.of(Window.getWindows())
                .filter(Window::isShowing)
                .reduce((below, above) -> above)
                .ifPresent(top -> collect(top, parts, commands));
    }

    private void collect(Component part, List<Component> parts, List<AbstractButton> commands) {
        if (!part.isEnabled() || AVOIDED.matcher(String.valueOf(part.getName())).matches()) {
            return;
        }
        if (part instanceof JMenu menu) {
            Stream.of(menu.getMenuComponents()).forEach(item -> collect(item, parts, commands));
        } else if (part instanceof JMenuItem item && !item.isShowing()) {
            commands.add(item);
        } else if (part.isShowing()) {
            if (part instanceof Screen) {
                seen.add(part.getClass().getSimpleName());
            }
            if (part.getMouseListeners().length > 0 && part.getWidth() > 0 && part.getHeight() > 0) {
                parts.addAll(Collections.nCopies("board".equals(part.getName()) ? 12 : 1, part));
            }
            if (part instanceof Container container) {
                Stream.of(container.getComponents()).forEach(child -> collect(child, parts, commands));
            }
        }
    }

    /** 0 and 1 click, 2 clicks twice, 3 drags and 4 clicks the right button. */
    private void use(Component part, int how) throws Exception {
        int button = how == 4 ? InputEvent.BUTTON3_DOWN_MASK : InputEvent.BUTTON1_DOWN_MASK;
        if (pointAt(part)) {
            for (int click = 0; click < (how == 2 ? 2 : 1); click++) {
                robot.mousePress(button);
                if (how == 3) {
                    pointAt(part);
                }
                robot.mouseRelease(button);
            }
        }
    }

    private boolean pointAt(Component part) throws Exception {
        Rectangle area = new Rectangle();
        EventQueue.invokeAndWait(() -> {
            if (part.isShowing() && part instanceof JComponent shown) {
                area.setBounds(shown.getVisibleRect());
                area.translate(part.getLocationOnScreen().x, part.getLocationOnScreen().y);
            }
        });
        if (!area.isEmpty()) {
            robot.mouseMove(area.x + random.nextInt(area.width), area.y + random.nextInt(area.height));
        }
        return !area.isEmpty();
    }

    private void press(String stroke) {
        List<Integer> keys = Stream.of(stroke.split(" ", -1))
                .map(key -> KeyStroke.getKeyStroke(
                                key.replace("ctrl", "CONTROL").toUpperCase(Locale.ROOT))
                        .getKeyCode())
                .toList();
        keys.forEach(robot::keyPress);
        keys.forEach(robot::keyRelease);
    }

    /** A puzzle of any board that is new or one digit from won, one that needs a proof, or one that is broken. */
    private void paste() {
        Grid solved = Samples.of(any(Preset.OFFERED), 0).solution();
        Grid last = solved.with(Cell.of(0), 0);
        Grid fresh = Samples.of(any(Preset.OFFERED), 0).givens();
        StringSelection words = new StringSelection(
                any(List.of(last, last, fresh, fresh, Samples.NEEDS_TRIAL, Samples.SEVERAL, Samples.NONE))
                        .toString());
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(words, null);
        press("ctrl V");
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Chance alone would seldom reach a screen that lies several clicks deep. */
    private <T extends Component> T leastUsed(List<T> choices) {
        List<T> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        T least = Collections.min(shuffled, Comparator.comparing(part -> uses.getOrDefault(kindOf(part), 0)));
        uses.merge(kindOf(least), 1, Integer::sum);
        return least;
    }

    /** The days of the calendar count as one, and so do the keys. */
    private static String kindOf(Component part) {
        return String.valueOf(part.getName()).replaceAll("\\d", "");
    }
}
