package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.ui.FlatTitlePane;
import com.sun.java.accessibility.util.AccessibilityEventMonitor;
import com.sun.java.accessibility.util.EventQueueMonitor;
import java.awt.Component;
import java.beans.PropertyChangeListener;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.JTable;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import nonet.PlainSolver;
import nonet.engine.cell.Cell;
import nonet.ui.model.Setting;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessibilityTest extends WindowTest {
    private static final Pattern CELL = Pattern.compile("Row (\\d), column (\\d), (empty|\\d).*");

    private final List<String> spoken = new CopyOnWriteArrayList<>();
    private AccessibleContext board;

    /** What NVDA says: the name of a cell that gets the focus, and a new description of whatever has the focus. */
    private final PropertyChangeListener reader = change -> {
        if (change.getPropertyName().equals(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY)
                && change.getNewValue() instanceof Accessible cell) {
            spoken.add(cell.getAccessibleContext().getAccessibleName());
        } else if (change.getPropertyName().equals(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY)
                && change.getSource() instanceof AccessibleContext source
                && !AccessibleRole.TABLE.equals(source.getAccessibleRole())
                && source.getAccessibleStateSet().contains(AccessibleState.FOCUSED)) {
            spoken.add(source.getAccessibleDescription().strip());
        }
    };

    /** The Access Bridge starts before any window, and listens through this monitor. */
    @BeforeAll
    static void startMonitor() {
        EventQueueMonitor.isGUIInitialized();
    }

    @AfterEach
    void stopListening() {
        GuiActionRunner.execute(() -> AccessibilityEventMonitor.removePropertyChangeListener(reader));
    }

    @BeforeEach
    void listen() {
        board = onEdt(() -> contexts(app.window().getAccessibleContext())
                .filter(context -> AccessibleRole.TABLE.equals(context.getAccessibleRole()))
                .findFirst()
                .orElseThrow());
        GuiActionRunner.execute(() -> AccessibilityEventMonitor.addPropertyChangeListener(reader));
    }

    @Test
    void aGameIsWonByWhatTheAccessibilityTreeReports() {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < 81; index++) {
            Matcher cell = CELL.matcher(name(index / 9, index % 9));
            assertThat(cell.matches()).isTrue();
            assertThat(cell.group(1) + cell.group(2)).isEqualTo("" + (index / 9 + 1) + (index % 9 + 1));
            line.append(cell.group(3).replace("empty", "."));
        }
        String solution = PlainSolver.solutions(line.toString(), 1).get(0);

        for (int index = line.indexOf("."); index >= 0; index = line.indexOf(".", index + 1)) {
            int child = index;
            GuiActionRunner.execute(() -> board.getAccessibleChild(child)
                    .getAccessibleContext()
                    .getAccessibleComponent()
                    .requestFocus());
            press(solution.substring(index, index + 1));
            assertThat(name(index / 9, index % 9)).endsWith(", " + solution.charAt(index));
        }

        awaitSpoken("Solved in");
    }

    @Test
    void movesConflictsAndHintsAreAnnounced() {
        Cell cell = blanks().get(0);
        String place = "Row " + (cell.row() + 1) + ", column " + (cell.column() + 1) + ", ";
        int clash = position().grid().seenFrom(cell).first();
        press("DOWN", "UP", "ctrl 4", "ctrl 5", "" + clash, "H");
        awaitSpoken("There is a mistake");

        assertThat(spoken)
                .containsSubsequence(
                        place + "empty", place + "empty, notes 4 5", place + clash + ", conflict, mistake");
    }

    @Test
    void eachStageOfAHintIsAnnounced() {
        for (String stage : List.of("Where to look", "A closer look", "Technique: ")) {
            press("H");
            awaitSpoken(stage);
        }
    }

    @Test
    void aNoticeIsAnnouncedEachTimeAndWhereverTheFocusIs() {
        for (int time = 0; time < 3; time++) {
            if (time == 2) {
                robot.focusAndWaitForFocusGain(robot.finder().findByName("tool.erase"));
            }
            spoken.clear();
            GuiActionRunner.execute(() -> app.openFile(folder.resolve("gone.txt")));
            awaitSpoken("gone.txt");
        }
    }

    @Test
    void anotherPageIsHeardToo() {
        follow("menu.course", "course.lesson");
        awaitSpoken("Every row holds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"menu.course course.next.last-cell", "menu.course course.next.last-cell learn.practise"})
    void aBoardWithNothingSelectedStillNamesOneCellToTheAccessBridge(String path) {
        set(Setting.SOLVER_TOOLS, true);
        follow(path.split(" "));
        await(() -> isShowing("back") && isShowing("board"));
        AccessibleContext shown = onEdt(board()::getAccessibleContext);
        assertThat(onEdt(() -> shown.getAccessibleSelection().getAccessibleSelectionCount()))
                .isEqualTo(1);
        assertThat(onEdt(() -> shown.getAccessibleSelection()
                        .getAccessibleSelection(0)
                        .getAccessibleContext()
                        .getAccessibleName()))
                .startsWith("Row 1, column 1");
    }

    private void awaitSpoken(String words) {
        await(() -> spoken.stream().anyMatch(each -> each.contains(words)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "menu.check",
                "menu.home",
                "menu.course",
                "analyse.menu",
                "menu.settings",
                "menu.statistics",
                "menu.custom",
                "menu.details",
                "menu.editor",
                "menu.print",
                "menu.course course.lesson",
                "menu.course course.next.last-cell",
                "menu.course course.next.last-cell learn.practise",
                "menu.making",
                "menu.rules"
            })
    void everyControlHasANameAndCanBeReachedByKeyboard(String path) {
        set(Setting.SOLVER_TOOLS, true);
        follow(path.split(" "));
        await(() ->
                Stream.of("close", "back", "notice", "home.page", "solution.no").anyMatch(this::isShowing));
        List<Component> controls = List.copyOf(robot.finder()
                .findAll(part -> part.isShowing()
                        && part.isEnabled()
                        // The gear repeats an item of the menus.
                        && !"gear".equals(part.getName())
                        // The calendar is one stop for Tab, and the arrows go through its days.
                        && !String.valueOf(part.getName()).startsWith("day.")
                        && SwingUtilities.getAncestorOfClass(FlatTitlePane.class, part) == null
                        && !(part.getParent() instanceof JComboBox || part.getParent() instanceof JScrollBar)
                        && (part instanceof JButton
                                || part instanceof JToggleButton
                                || part instanceof JComboBox
                                || part instanceof JSlider
                                || part instanceof JTable
                                || part instanceof JTextComponent)));

        assertThat(controls).isNotEmpty().allSatisfy(control -> {
            assertThat(onEdt(() -> control.getAccessibleContext().getAccessibleName()))
                    .as(control.getName())
                    .isNotBlank();
            assertThat(control.isFocusable()).as(control.getName()).isTrue();
        });
    }

    private String name(int row, int column) {
        return onEdt(() -> board.getAccessibleTable()
                .getAccessibleAt(row, column)
                .getAccessibleContext()
                .getAccessibleName());
    }

    private static Stream<AccessibleContext> contexts(AccessibleContext parent) {
        return Stream.concat(
                Stream.of(parent),
                IntStream.range(0, parent.getAccessibleChildrenCount())
                        .mapToObj(index -> parent.getAccessibleChild(index).getAccessibleContext())
                        .flatMap(AccessibilityTest::contexts));
    }
}
