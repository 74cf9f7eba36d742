package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.checks.PathChecker;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentTest {
    private static final Puzzle KILLER = Generator.generate(Preset.KILLER, Difficulty.EXPERT, 3);

    @ParameterizedTest
    @CsvSource({"HARD,1", "EXPERT,2"})
    void eachStepOfAKillerFollowsFromTheCluesAndTheStepsShown(Difficulty level, long seed) {
        assertThat(PathChecker.faults(
                        Generator.generate(Preset.KILLER, level, seed).givens()))
                .isEmpty();
    }

    @Test
    void theCheckerSeesWhenTheEarlierStepsOfAnArgumentAreMissing() {
        List<Step> steps = new ArrayList<>();
        Argument argument = next(Candidates.of(KILLER.givens()));
        while (argument.steps().size() < 3) {
            steps.addAll(argument.steps());
            argument = next(argument.before(argument.steps().size()));
        }
        Step goal = argument.steps().get(argument.steps().size() - 1);
        steps.add(goal);

        assertThat(PathChecker.faults(KILLER.givens(), steps)).containsExactly(goal);
    }

    @Test
    void aCageOfOneTwoThreeClearsItsBoxInOneStep() {
        WorkingBoard board =
                new WorkingBoard(Candidates.of(Grid.parse("9x9:" + ".".repeat(81) + ":cage=6@r1c1r1c2r2c1"))
                        .readingClues());

        Step step = CageSums.clearingAll(board, board.cages().current().get(0));

        assertThat(step.pattern().digits()).containsExactly(1, 2, 3);
        assertThat(step.eliminations()).hasSize(3 * 6);
    }

    @Test
    void cagesOfFiveAndSixInOneRowTakeItsOneTwoThreeAndFive() {
        Grid grid = Grid.parse("9x9:" + ".".repeat(81) + ":cage=5@r1c1r1c2:cage=6@r1c4r1c5");

        Step step = Logic.instances(
                        Technique.CAGES_TOGETHER, Candidates.of(grid).readingClues())
                .get(0);

        assertThat(step.pattern().digits()).containsExactly(1, 2, 3, 5);
        assertThat(step.applyTo(Candidates.of(grid).readingClues()).get(Cell.at(0, 0)))
                .containsExactly(2, 3);
    }

    private static Argument next(Candidates position) {
        return Argument.toNextDigit(position, CellSet.NONE, KILLER.difficulty(), KILLER.solution());
    }
}
