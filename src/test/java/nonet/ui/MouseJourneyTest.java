package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.WindowEvent;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.progress.Daily;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A player who uses only the mouse, and never the menu bar. */
class MouseJourneyTest extends WindowTest {
    @BeforeEach
    void showSolverTools() {
        set(Setting.SOLVER_TOOLS, true);
    }

    @Test
    void fromHomeThroughAMistakeAHintAndAWinToTheNextGame() {
        click("home");
        click("home.medium");
        await(() -> puzzle().difficulty() == Difficulty.MEDIUM && isShowing("board"));
        Grid solution = puzzle().solution();
        Cell first = blanks().get(0);
        enterByMouse(first, solution.get(first) % 9 + 1);
        assertThat(scene().highlights().mistakes()).containsExactly(first);
        click("tool.undo");
        click("tool.hint");
        awaitWords("hint.title", "Where to look");
        int left = blanks().size();
        doubleClick(robot.finder().findByName("tool.hint"), new Point(9, 9));
        assertThat(words("tool.hint")).isEqualTo("Apply");
        click(first);
        click("tool.hint");
        assertThat(blanks()).hasSize(left - 1);
        pass(95_000);
        solve(blanks().subList(6, blanks().size()));
        blanks().forEach(cell -> enterByMouse(cell, solution.get(cell)));
        assertThat(onEdt(board()::isCelebrating)).isTrue();
        assertThat(Stream.of("won.time", "won.mistakes", "won.hints").map(this::words))
                .containsExactly("1:35", "1", "1");
        click("won.levels");
        click("pick.hard");
        await(() -> puzzle().difficulty() == Difficulty.HARD);
        click("level");
        click("pick.easy");
        await(() -> puzzle().difficulty() == Difficulty.EASY);
    }

    @Test
    void aPastDayIsPlayedFromTheCalendarAndJoinsTheStreak() {
        LocalDate yesterday = LocalDate.of(2026, 12, 24);
        await(() -> homeTip().contains("waiting"));
        click("home");
        click("day." + yesterday);
        click("daily.play");
        await(() ->
                puzzle().equals(Daily.game(yesterday, Daily.level(yesterday)).puzzle()));
        win();
        click("won.home");
        awaitWords("daily.streak", "1 day");
        click("daily.levels");
        click("pick.easy");
        await(() -> puzzle().equals(
                        Daily.game(yesterday.plusDays(1), Difficulty.EASY).puzzle()));
        win();
        awaitWords("won.streak", "2");
        assertThat(homeTip()).doesNotContain("waiting");
        calendar = calendar.withZoneSameInstant(ZoneId.of("Pacific/Kiritimati"));
        dispatch(WindowEvent.WINDOW_ACTIVATED);
        assertThat(homeTip()).contains("waiting");
    }

    @Test
    void aWinIsSetAgainstTheBestAndCanBeReviewedOrPlayedAgainLater() {
        for (long millis : List.of(90_000L, 54_000L)) {
            play(Samples.EASY);
            pass(millis);
            win();
        }
        awaitWords("won.standing", "Your best, by 36 seconds");
        quit();
        start();
        click("home.progress");
        awaitWords("progress.solved", "2");
        click("progress.past");
        click("past.review");
        awaitWords("review.title", "Solved in 0:54");
        click("back");
        click("past.replay");
        await(() -> isShowing("board"));
        assertThat(position()).isEqualTo(Position.start(Samples.EASY.givens()));
        win();
        awaitWords("won.standing", "Played before");
        assertThat(app.store()
                        .statistics()
                        .join()
                        .at(Kind.classic(Difficulty.EASY))
                        .best())
                .hasValue(54_000);
    }

    @Test
    void revealBookmarkAndAllNotesAreOnScreen() {
        Cell cell = blanks().get(0);
        click("play.reveal");
        assertThat(position().digit(cell)).isEqualTo(puzzle().solution().get(cell));
        assertThat(words("play.tally")).endsWith("1 hint");
        click("play.bookmark");
        Position marked = position();
        click("tool.notes");
        assertThat(position().notes(blanks().get(0))).isNotEmpty();
        click("home");
        click("home.continue");
        click("play.return");
        assertThat(position()).isEqualTo(marked);
    }

    @Test
    void aDoubleClickOnAKeyWritesOnceAndOnALoneNotePlacesIt() {
        Cell cell = blanks().get(0);
        click("mode.note");
        doubleClick(robot.finder().findByName("key.4"), new Point(9, 9));
        assertThat(position().notes(cell)).containsExactly(4);
        doubleClick(board(), centre(cell));
        assertThat(position().digit(cell)).isEqualTo(4);
    }

    @Test
    void aMessageGoesWhenItStopsBeingTrue() {
        Cell cell = Cell.of(40);
        int right = Samples.EASY.solution().get(cell);
        playLeaving(CellSet.of(cell));
        click(Cell.of(0));
        click("play.reveal");
        awaitWords("notice", "Select an empty cell");
        click(cell);
        assertThat(isShowing("notice")).isFalse();
        click("key." + (right % 9 + 1));
        awaitWords("notice", "something is not right");
        click("key." + right);
        assertThat(isShowing("won.title")).isTrue();
        assertThat(isShowing("notice")).isFalse();
        click("won.home");
        paste("nonsense");
        awaitWords("notice", "Clipboard");
        paste(Samples.EASY.givens() + "\n" + Samples.EXPERT.givens());
        await(() -> isShowing("collection.play"));
        assertThat(isShowing("notice")).isFalse();
    }

    @Test
    void aFinishedRowRipplesUnlessMotionIsOff() {
        for (boolean motion : List.of(true, false)) {
            GuiActionRunner.execute(() -> app.services().settings().set(Setting.MOTION, motion));
            playLeaving(CellSet.of(Cell.of(0), Cell.of(80)));
            Session session = app.services().session();
            assertThat(onEdt(() -> {
                        session.pen().write(Mode.DIGIT, Samples.EASY.solution().get(Cell.of(0)));
                        return board().isCelebrating();
                    }))
                    .isEqualTo(motion);
        }
    }

    private void paste(String words) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(words), null);
        click("home.own");
        click("own.paste");
    }

    private String homeTip() {
        return onEdt(robot.finder().findByName("home", JButton.class)::getToolTipText);
    }
}
