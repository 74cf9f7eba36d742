package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;
import nonet.game.Position;
import nonet.learn.Course;
import nonet.learn.Course.Score;
import nonet.learn.Lesson;
import nonet.ui.model.Setting;
import org.junit.jupiter.api.Test;

class LearnTest extends WindowTest {
    @Test
    void fromAFinishedGameThroughReviewToPractice() {
        Grid solution = Samples.EASY.solution();
        play(Puzzle.of(solution.without(CellSet.of(Cell.of(0), Cell.of(40)))).orElseThrow());
        press("" + (solution.get(Cell.of(0)) % 9 + 1), "" + solution.get(Cell.of(0)));
        click(Cell.of(40));
        pass(30_000);
        press("" + solution.get(Cell.of(40)));

        click("won.review");
        awaitWords("explanation", "Most worth practising: Last empty cell");
        click("review.next");
        assertThat(words("review.title")).endsWith("A mistake");
        click("review.next");
        assertThat(words("explanation")).startsWith("This move took 0:30. The easiest step was");
        click("review.next");
        click("learn.practise");
        awaitWords("explanation", "Find a digit");

        Grid shown = scene().position().grid();
        Candidate answer = Logic.instances(Technique.LAST_CELL, Candidates.of(shown))
                .get(0)
                .placements()
                .get(0);
        click(shown.filled().first());
        assertThat(scene().highlights().digit())
                .isEqualTo(shown.get(shown.filled().first()));
        Cell other = shown.cellsWith(0)
                .filter(cell -> shown.rules().groupsOf(cell).stream()
                        .allMatch(house -> house.cells().minus(shown.filled()).size() > 1))
                .first();
        click(other);
        press("" + shown.seenFrom(other).first());
        assertThat(words("explanation")).startsWith("No,").contains("shaded");
        assertThat(scene().overlay().shaded()).hasSize(9);
        click(answer.cell());
        press("" + (answer.digit() % 9 + 1));
        assertThat(words("explanation")).startsWith("That is the right cell");
        press("" + answer.digit());
        assertThat(words("explanation")).startsWith("Right!");
        assertThat(app.store().scores().join()).containsExactly(Map.entry("last-cell", new Score(1, 0)));
    }

    @Test
    void theLessonIsOfferedOnceAndLeadsIntoAGame() {
        click("lesson.start");
        Grid solution = new Solver().onlySolution(scene().position().givens()).orElseThrow();
        press("" + (solution.get(scene().highlights().selected().first()) % 9 + 1));
        assertThat(words("lesson.reply")).startsWith("This row already has");
        for (int digit = 0; digit < 6; digit++) {
            press("" + solution.get(scene().highlights().selected().first()));
        }
        click("lesson.finish");

        assertThat(puzzle().solution()).isEqualTo(solution);
        assertThat(puzzle().difficulty()).isEqualTo(Difficulty.EASY);
        assertThat(Lesson.HOUSES).allMatch(house -> position().grid().filled().containsAll(house.cells()));
        quit();
        start();
        assertThat(isShowing("lesson.start")).isFalse();
    }

    @Test
    void theCourseLeadsThroughTheGuideToMasteryAndTheNextTechnique() {
        click("home");
        click("home.course");
        click("course.next.last-cell");
        click("learn.practise");
        for (int round = 0; round < Course.TO_MASTER; round++) {
            awaitWords("explanation", "Find a digit");
            Candidate answer = Logic.instances(
                            Technique.LAST_CELL,
                            Candidates.of(scene().position().grid()))
                    .get(0)
                    .placements()
                    .get(0);
            enterByMouse(answer.cell(), answer.digit());
            click("practice.next");
        }
        awaitWords("practice.score", "Mastered");
        menu("menu.digit.7");
        assertThat(scene().highlights().digit()).isEqualTo(7);
        click("practice.onward");
        assertThat(words("technique")).isEqualTo("Hidden single in a box");
        click("back");
        await(() -> isShowing("course.last-cell") && isShowing("course.next.pointing"));
        assertThat(isShowing("course.x-wing")).isFalse();
        click("back");
        awaitWords("home.learn", "Hidden single in a box");
    }

    @Test
    void aHintOpensTheGuideAndLeavingReturnsToTheHint() {
        press("H");
        awaitWords("hint.title", "Where");
        press("H", "H");
        String link = words("hint.learn");
        click("hint.learn");
        awaitWords("explanation", "How to spot it: ");
        pass(60_000);
        press("ESCAPE");

        assertThat(words("hint.learn")).isEqualTo(link).startsWith("Technique: ");
        assertThat(words("clock")).isEqualTo("0:00");
    }

    @Test
    void theMakingEndsInThePuzzleWhoseIterationsItCounted() {
        menu("menu.making");
        awaitWords("explanation", "First the grid is filled");
        press("SPACE", "HOME", "RIGHT");
        assertThat(words("making.iterations")).endsWith(" 2");
        press("END");
        String counted = words("making.iterations");
        click("making.play");

        assertThat(counted).isEqualTo("Iteration count: " + puzzle().iterations());
    }

    @Test
    void aReviewAndAPracticeGoOnInAnotherLanguage() {
        playLeaving(CellSet.of(Cell.of(0), Cell.of(40)));
        win();
        click("won.review");
        awaitWords("explanation", "Last empty cell");
        press("HOME");
        awaitWords("review.move", "1 of 2");
        set(Setting.LANGUAGE, Setting.LanguageChoice.RUSSIAN);
        awaitWords("review.move", "1 из 2");

        press("END");
        click("learn.practise");
        awaitWords("explanation", "Какую цифру");
        Position task = scene().position();
        set(Setting.LANGUAGE, Setting.LanguageChoice.ENGLISH);
        awaitWords("explanation", "Find a digit");
        assertThat(scene().position()).isEqualTo(task);
    }
}
