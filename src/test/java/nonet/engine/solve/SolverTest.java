package nonet.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.PlainSolver;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Watcher;
import nonet.engine.grid.Grid;
import org.junit.jupiter.api.Test;

class SolverTest {
    private final Solver solver = new Solver();

    @Property(tries = 300, seed = "1")
    void findsTheSameSolutionsAsThePlainSolver(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Generator.demonstrate(seed, Watcher.NONE).givens();
        for (int change = random.nextInt(4); change > 0; change--) {
            grid = grid.with(Cell.of(random.nextInt(81)), random.nextBoolean() ? 0 : 1 + random.nextInt(9));
        }
        List<String> expected = PlainSolver.solutions(grid.toString(), 40);

        assertThat(solver.count(grid, List.of(), 40)).isEqualTo(expected.size());
        if (expected.size() < 40) {
            assertThat(solver.solutions(grid, List.of(), 40))
                    .map(Grid::toString)
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void tellsNoneOneAndSeveralApart() {
        assertThat(solver.solve(Samples.NONE)).isEqualTo(new Solutions.None());
        assertThat(solver.solve(Samples.EXPERT.givens())).isEqualTo(new Solutions.One(Samples.EXPERT.solution()));
        assertThat(solver.solve(Samples.EASY.solution())).isEqualTo(new Solutions.One(Samples.EASY.solution()));
        assertThat(solver.solve(Grid.EMPTY))
                .isInstanceOfSatisfying(
                        Solutions.Several.class, two -> assertThat(two.first()).isNotEqualTo(two.second()));
    }

    @Test
    void seesTheTwoSolutionsOfAGridWithOnlyPairsLeftOpen() {
        Grid grid = Grid.parse(".5...28....2.984..183.452.7741286.3...8.5...226.913.48..78..3.5.2..3917..347..986");

        assertThat(solver.count(grid, List.of(), 10)).isEqualTo(2);
    }

    @Test
    void leavesOutExcludedCandidates() {
        Puzzle puzzle = Samples.EXPERT;
        Cell blank = puzzle.givens().cellsWith(0).first();
        int right = puzzle.solution().get(blank);

        assertThat(solver.count(puzzle.givens(), List.of(new Candidate(blank, right)), 2))
                .isZero();
        assertThat(solver.count(puzzle.givens(), List.of(new Candidate(blank, right % 9 + 1)), 2))
                .isOne();
    }
}
