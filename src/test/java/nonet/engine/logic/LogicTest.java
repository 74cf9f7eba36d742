package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import nonet.pins.FixedPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogicTest {
    @Property(tries = 120, seed = "1")
    void aPathIsSoundCompleteAndRatedAsTheFastRatingSays(@ForAll long seed) {
        Puzzle puzzle = Samples.anyLevel(seed);
        SolvePath path = Logic.solve(puzzle.givens());

        path.steps().forEach(step -> assertSound(step, puzzle.solution()));
        assertThat(path.before(path.steps().size()).grid()).isEqualTo(puzzle.solution());
        assertThat(path.rating()).isEqualTo(Logic.rate(puzzle.givens()));
    }

    @Property(tries = 40, seed = "2")
    void everyInstanceOfEveryTechniqueIsSoundInARandomMidGamePosition(@ForAll long seed) {
        Puzzle puzzle = Generator.generate(Difficulty.EXTREME, seed);
        Candidates position = midGame(puzzle, new Random(seed));

        for (Technique technique : Technique.values()) {
            for (Step step : Logic.instances(technique, position)) {
                assertSound(step, puzzle.solution());
                assertThat(step.eliminations()).allMatch(position::contains).doesNotHaveDuplicates();
            }
        }
    }

    @Property(tries = 60, seed = "3")
    void theStepsToAPlacementStandWithoutTheSkippedOnes(@ForAll long seed) {
        Puzzle puzzle = Generator.generate(seed % 2 == 0 ? Difficulty.EXPERT : Difficulty.EXTREME, seed);
        Candidates position = Candidates.of(puzzle.givens());

        while (!position.grid().equals(puzzle.solution())) {
            for (Step step : Logic.toNextPlacement(position)) {
                assertSound(step, puzzle.solution());
                assertFollows(step, position);
                position = step.applyTo(position);
            }
        }
    }

    @Property(tries = 42, seed = "4")
    void onAnyBoardEveryInstanceIsSound(@ForAll Variant variant, @ForAll long seed) {
        Puzzle puzzle = Samples.of(variant, seed);
        Candidates position = midGame(puzzle, new Random(seed));

        assertThat(Logic.solve(puzzle.givens()).rating()).isEqualTo(puzzle.rating());
        for (Technique technique : Technique.values()) {
            // Forcing chains are slow to list where there are many candidates.
            boolean quick = technique.rating().tenths()
                            < Technique.CELL_FORCING_CHAIN.rating().tenths()
                    || seed % 8 == 0;
            for (Step step : quick ? Logic.instances(technique, position) : List.<Step>of()) {
                assertSound(step, puzzle.solution());
                assertThat(step.eliminations()).allMatch(position::contains).doesNotHaveDuplicates();
            }
        }
    }

    @Property(tries = 28, seed = "5")
    void onAnyBoardHintsLeadToTheSolution(@ForAll Variant variant, @ForAll long seed) {
        Puzzle puzzle = Samples.of(variant, seed);
        Candidates position = Candidates.of(puzzle.givens());

        while (!position.grid().equals(puzzle.solution())) {
            Step step = Logic.toNextPlacement(position).get(0);
            assertSound(step, puzzle.solution());
            assertFollows(step, position);
            position = step.applyTo(position);
        }
    }

    @Test
    void uniquenessIsNotUsedInAKiller() {
        FixedPosition classic = FixedPosition.of(Technique.UNIQUE_RECTANGLE_1);
        Candidates killer = Candidates.of(
                Grid.of(Rules.of(Variant.KILLER), classic.candidates().grid().toArray()));
        for (Cell cell : Cell.ALL) {
            for (int digit : killer.get(cell).minus(classic.candidates().get(cell))) {
                killer = killer.without(List.of(new Candidate(cell, digit)));
            }
        }

        assertThat(Logic.instances(Technique.UNIQUE_RECTANGLE_1, classic.candidates()))
                .isNotEmpty();
        assertThat(Logic.instances(Technique.UNIQUE_RECTANGLE_1, killer)).isEmpty();
    }

    @Test
    void eliminationsThatLeadNowhereAreSkipped() {
        int taken = 0;
        int all = 0;
        for (int seed = 0; seed < 10; seed++) {
            SolvePath path =
                    Logic.solve(Generator.generate(Difficulty.EXPERT, seed).givens());
            int first = (int) path.steps().stream()
                    .takeWhile(step -> step.eliminations().isEmpty())
                    .count();
            all += (int) path.steps().stream()
                    .skip(first)
                    .takeWhile(step -> step.placements().isEmpty())
                    .count();
            taken += Logic.toNextPlacement(path.before(first)).size() - 1;
        }

        assertThat(taken).isPositive().isLessThan(all);
    }

    @Test
    void aGridWithoutASingleSolutionIsRefused() {
        assertThatThrownBy(() -> Logic.rate(Samples.SEVERAL)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Logic.solve(Samples.NONE)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aTrialIsRatedOpenly() {
        Candidates start = Candidates.of(Samples.EXPERT.givens());
        Step trial = Logic.instances(Technique.TRIAL, start).get(0);

        assertSound(trial, Samples.EXPERT.solution());
        assertThat(trial.rating()).hasToString("9.0+");
        assertThat(trial.rating().difficulty()).isEqualTo(Difficulty.EXTREME);
    }

    @ParameterizedTest
    @CsvSource({"4,70", "6,71", "8,72", "10,73", "12,73", "16,74", "24,75", "26,76"})
    void aChainGainsATenthAtEachThreshold(int length, int tenths) {
        assertThat(LinkGraph.rate(Technique.MIXED_CHAIN, length).tenths()).isEqualTo(tenths);
    }

    /** The finder must see the same conclusion in the position that the player really has. */
    private static void assertFollows(Step step, Candidates position) {
        if (step.pattern().inferences().isEmpty()) {
            // A skipped step may leave more to remove, and a subset with fewer open cells may go by another name.
            assertThat(Logic.instances(step.technique(), position))
                    .anyMatch(found -> found.eliminations().containsAll(step.eliminations())
                            && found.placements().equals(step.placements()));
        }
        for (Inference link : step.pattern().inferences()) {
            Claim claim = link.claim();
            if (claim.holds() && !link.causes().isEmpty()) {
                long options = link.house() == null
                        ? position.get(claim.cells().first()).size()
                        : link.house()
                                .cells()
                                .filter(cell -> position.get(cell).contains(claim.digit()))
                                .size();
                assertThat(options)
                        .isEqualTo(claim.cells().size()
                                + link.causes().stream()
                                        .mapToInt(cause -> cause.cells().size())
                                        .sum());
            }
        }
    }

    private static Candidates midGame(Puzzle puzzle, Random random) {
        SolvePath path = Logic.solve(puzzle.givens());
        Candidates position = path.before(random.nextInt(path.steps().size() / 2));
        for (int change = random.nextInt(40); change > 0; change--) {
            Candidate candidate = new Candidate(Cell.of(random.nextInt(81)), 1 + random.nextInt(9));
            if (position.contains(candidate)) {
                boolean right = puzzle.solution().get(candidate.cell()) == candidate.digit();
                position = right ? position.place(candidate) : position.without(List.of(candidate));
            }
        }
        return position;
    }

    private static void assertSound(Step step, Grid solution) {
        assertThat(step.placements()).allMatch(placed -> solution.get(placed.cell()) == placed.digit());
        assertThat(step.eliminations()).noneMatch(gone -> solution.get(gone.cell()) == gone.digit());
    }
}
