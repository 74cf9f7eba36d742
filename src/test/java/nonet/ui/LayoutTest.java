package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Example;
import nonet.engine.generate.Puzzle;
import nonet.engine.logic.Technique;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.TonedText;
import nonet.ui.model.Marker;
import nonet.ui.model.Setting;
import nonet.ui.window.NoticeView;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest extends WindowTest {
    /** The controls that are there throughout a game. */
    private static final List<String> FIXED = Stream.concat(
                    Stream.of(
                            "board",
                            "home",
                            "level",
                            "clock",
                            "pause",
                            "mode.digit",
                            "mode.note",
                            "mode.corner",
                            "mode.colour",
                            "tool.undo",
                            "tool.redo",
                            "tool.erase",
                            "tool.notes",
                            "tool.hint"),
                    IntStream.rangeClosed(1, 9).mapToObj(digit -> "key." + digit))
            .toList();

    private final Map<String, Rectangle> places = new HashMap<>();

    @ParameterizedTest
    @CsvSource({"683,720,RUSSIAN", "1280,768,ENGLISH"})
    void noControlMovesForAHintOrAMessage(int width, int height, Setting.LanguageChoice language) {
        set(Setting.SOLVER_TOOLS, true);
        set(Setting.LANGUAGE, language);
        resize(width, height);
        assertNothingMoved();
        for (String button :
                List.of("play.check", "play.bookmark", "play.reveal", "mode.colour", "mode.digit", "pause", "pause")) {
            click(button);
            assertNothingMoved();
        }
        GuiActionRunner.execute(() -> app.openFile(folder.resolve("a file with a long name that is not there.txt")));
        await(() -> words("notice").contains("long name"));
        assertNothingMoved();
        pass(3_700_000);
        takeHint(3);
        Cell cell = blanks().get(0);
        enterByMouse(cell, puzzle().solution().get(cell) % 9 + 1);
        takeHint(2);
        assertThat(places).containsKeys("hint.main", "hint.close", "play.check");
    }

    @Test
    void theConclusionOfALongChainIsInViewInTheSmallestWindow() {
        set(Setting.LANGUAGE, Setting.LanguageChoice.RUSSIAN);
        resize(800, 560);
        Example example = Example.of(Technique.MIXED_CHAIN, 1);
        List<Move> moves = new ArrayList<>();
        for (Cell cell : example.before().grid().cellsWith(0)) {
            moves.add(new Move.Annotate(cell, example.before().get(cell), DigitSet.NONE));
        }
        GuiActionRunner.execute(() ->
                app.services().games().start(Puzzle.of(example.before().grid()).orElseThrow(), Origin.IMPORTED, moves));
        IntStream.range(0, 3).forEach(press -> press("H"));
        await(() -> isShowing("link.next"));
        for (int link = 0; link < 2; link++) {
            TonedText conclusion = robot.finder().findByName("conclusion", TonedText.class);
            assertThat(onEdt(() -> conclusion.getVisibleRect().height))
                    .isPositive()
                    .isEqualTo(onEdt(() -> conclusion.getPreferredSize().height));
            click("link.next");
        }
    }

    @Test
    void everyButtonOfPlayAndHomeExplainsItself() {
        assertEveryButtonHasATip();
        press("H");
        await(() -> isShowing("hint.answer"));
        assertEveryButtonHasATip();
        press("H", "H");
        await(() -> isShowing("hint.learn"));
        assertEveryButtonHasATip();
        win();
        assertEveryButtonHasATip();
        click("home");
        assertEveryButtonHasATip();
    }

    @Test
    void largerTextEnlargesTheControlsAndKeepsTheHint() {
        press("H");
        awaitWords("hint.title", "Where");
        int usual = fontSize("tool.undo");
        Rectangle key = place("key.5");
        set(Setting.LARGE, true);
        assertThat(place("key.5").height).isGreaterThan(key.height);
        assertThat(place("key.5").width).isGreaterThan(key.width);
        assertThat(fontSize("tool.undo")).isGreaterThan(usual);
        assertThat(words("hint.title")).startsWith("Where");
        set(Setting.LARGE, false);
        assertThat(fontSize("tool.undo")).isEqualTo(usual);
    }

    @ParameterizedTest
    @CsvSource({"800,560,ENGLISH", "800,560,RUSSIAN", "683,720,RUSSIAN"})
    void noWordsAreCutShortInASmallWindow(int width, int height, Setting.LanguageChoice language) {
        set(Setting.LANGUAGE, language);
        resize(width, height);
        assertNothingIsCut();
        GuiActionRunner.execute(app.services().session().pen()::toggleAllNotes);
        for (Marker.Tool tool : Marker.Tool.values()) {
            GuiActionRunner.execute(() -> app.services().session().marker().take(tool));
            assertNothingIsCut();
        }
        win();
        assertEveryTechniqueFits(robot.finder().findByName("won.hardest", AbstractButton.class), language);
        for (String button : List.of(
                "won.home", "home.progress", "back", "home.course", "course.next.last-cell", "learn.practise")) {
            assertNothingIsCut();
            click(button);
        }
        assertNothingIsCut();
    }

    private void assertEveryTechniqueFits(AbstractButton link, Setting.LanguageChoice language) {
        StepText names = new StepText(new Messages(language.resolve(Locale.ENGLISH)));
        String own = names.name(puzzle().rating().technique());
        GuiActionRunner.execute(() -> {
            String words = link.getText();
            assertThat(words).contains(own);
            for (Technique technique : Technique.values()) {
                link.setText(words.replace(own, names.name(technique)));
                app.window().validate();
                assertThat(link.getWidth()).as(link.getText()).isEqualTo(link.getPreferredSize().width);
            }
        });
    }

    private void assertNothingIsCut() {
        robot.waitForIdle();
        Collection<Component> captions =
                robot.finder().findAll(app.window(), part -> part.isShowing() && part instanceof Caption);
        assertThat(captions).isNotEmpty();
        assertThat(onEdt(() -> captions.stream()
                        .map(Caption.class::cast)
                        .filter(caption ->
                                !String.join(" ", caption.shownLines()).equals(caption.getText())
                                        || caption.getParent().getHeight() < caption.getY() + caption.getHeight())
                        .map(Caption::getText)
                        .toList()))
                .isEmpty();
    }

    private void takeHint(int stages) {
        for (int stage = 1; stage <= stages; stage++) {
            click("tool.hint");
            await(() -> isShowing("hint.main"));
            assertNothingMoved();
        }
        click("hint.main");
        assertNothingMoved();
    }

    /** Each control must be where it was when it was first seen. */
    private void assertNothingMoved() {
        Map<String, Rectangle> now = new HashMap<>();
        robot.finder()
                .findAll(
                        app.window().getContentPane(),
                        part -> part.isShowing()
                                && (part instanceof AbstractButton || FIXED.contains(String.valueOf(part.getName())))
                                && part.getName() != null
                                && SwingUtilities.getAncestorOfClass(NoticeView.class, part) == null)
                .forEach(part -> now.put(
                        part.getName(),
                        onEdt(() ->
                                SwingUtilities.convertRectangle(part.getParent(), part.getBounds(), app.window()))));
        assertThat(now.keySet()).containsAll(FIXED);
        now.forEach(places::putIfAbsent);
        assertThat(places).containsAllEntriesOf(now);
    }

    private void assertEveryButtonHasATip() {
        assertThat(robot.finder()
                        .findAll(
                                app.window().getContentPane(),
                                part -> part.isShowing() && part instanceof AbstractButton))
                .isNotEmpty()
                .allSatisfy(button -> assertThat(((JComponent) button).getToolTipText())
                        .as(button.getName())
                        .isNotBlank());
    }

    @Test
    void inHalfOfASmallScreenTheKeypadLiesUnderTheBoard() {
        resize(683, 720);
        assertThat(place("key.1").y).isGreaterThan((int) place("board").getMaxY());
        assertThat(place("board").width).isGreaterThan(380);
    }

    private Rectangle place(String name) {
        robot.waitForIdle();
        Component part = robot.finder().findByName(name);
        return onEdt(() -> SwingUtilities.convertRectangle(part.getParent(), part.getBounds(), app.window()));
    }

    private int fontSize(String name) {
        robot.waitForIdle();
        return onEdt(robot.finder().findByName(name)::getFont).getSize();
    }

    @Test
    void aListIsScrolledByDraggingItAndTheButtonUnderTheFingerIsNotPressed() {
        resize(800, 600);
        follow("menu.course", "course.all");
        await(() -> isShowing("back"));
        AbstractButton lesson = (AbstractButton) robot
                .finder()
                .findAll(part -> part instanceof AbstractButton
                        && part.isShowing()
                        && part.isEnabled()
                        && SwingUtilities.getAncestorOfClass(JViewport.class, part) != null)
                .stream()
                .min(Comparator.comparing(part -> onEdt(() -> part.getLocationOnScreen().y)))
                .orElseThrow();
        JViewport view = (JViewport) SwingUtilities.getAncestorOfClass(JViewport.class, lesson);
        drag(lesson, MouseButton.LEFT_BUTTON, new Point(10, 20), new Point(10, 5));
        assertThat(onEdt(view::getViewPosition).y).isEqualTo(15);
        assertThat(onEdt(lesson::isShowing)).isTrue();
    }
}
