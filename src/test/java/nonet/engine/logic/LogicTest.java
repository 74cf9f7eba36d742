package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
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

    @Property(tries = 24, seed = "2")
    void everyInstanceOfEveryTechniqueIsSoundInARandomMidGamePosition(@ForAll long seed) {
        Puzzle puzzle = Generator.generate(Difficulty.EXTREME, seed);
        Candidates position = midGame(puzzle, new Random(seed));

        assertEveryInstanceIsSound(position, puzzle.solution(), technique -> true);
    }

    @Property(tries = 60, seed = "3")
    void theStepsToAPlacementStandWithoutTheSkippedOnes(@ForAll long seed) {
        Puzzle puzzle = Generator.generate(seed % 2 == 0 ? Difficulty.EXPERT : Difficulty.EXTREME, seed);
        Candidates position = Candidates.of(puzzle.givens());

        while (!position.grid().equals(puzzle.solution())) {
            for (Step step : toNextDigit(position, puzzle)) {
                assertSound(step, puzzle.solution());
                assertFollows(step, position);
                position = step.applyTo(position);
            }
        }
    }

    @Property(tries = 30, seed = "4")
    void onAnyBoardEveryInstanceIsSound(@ForAll(supplier = Samples.Presets.class) Preset preset, @ForAll long seed) {
        Puzzle puzzle = Samples.of(preset, seed);
        Candidates position = midGame(puzzle, new Random(seed));

        assertThat(Logic.solve(puzzle.givens()).rating()).isEqualTo(puzzle.rating());
        // Forcing chains are slow to list where there are many candidates.
        assertEveryInstanceIsSound(
                position,
                puzzle.solution(),
                technique -> technique.rating().tenths()
                                < Technique.CELL_FORCING_CHAIN.rating().tenths()
                        || seed % 8 == 0);
    }

    @Property(tries = 28, seed = "5")
    void onAnyBoardHintsLeadToTheSolution(@ForAll(supplier = Samples.Presets.class) Preset preset, @ForAll long seed) {
        Puzzle puzzle = Samples.of(preset, seed);
        Candidates position = Candidates.of(puzzle.givens());

        while (!position.grid().equals(puzzle.solution())) {
            Argument argument = Argument.toNextDigit(position, CellSet.NONE, puzzle.difficulty(), puzzle.solution());
            argument.steps().forEach(step -> assertSound(step, puzzle.solution()));
            position = argument.before(argument.steps().size());
        }
    }

    @Test
    void uniquenessIsNotUsedBesideCellsThatOnlyDiffer() {
        FixedPosition classic = FixedPosition.of(Technique.UNIQUE_RECTANGLE_1);
        Candidates killer = Candidates.of(Grid.of(
                Rules.of(Design.of(9).with(List.of(new Clue(RuleType.CAGE, CellSet.rectangle(0, 0, 1, 2), 0)))),
                classic.candidates().grid().toArray()));
        for (Cell cell : Cell.CLASSIC) {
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
            Puzzle puzzle = Generator.generate(Difficulty.EXPERT, seed);
            SolvePath path = Logic.solve(puzzle.givens());
            int first = (int) path.steps().stream()
                    .takeWhile(step -> step.eliminations().isEmpty())
                    .count();
            all += (int) path.steps().stream()
                    .skip(first)
                    .takeWhile(step -> step.placements().isEmpty())
                    .count();
            taken += toNextDigit(path.before(first), puzzle).size() - 1;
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

    /** Finders that find nothing would be sound too, so each technique of the easiest path must also be found where that path uses it. */
    private static void assertEveryInstanceIsSound(Candidates position, Grid solution, Predicate<Technique> listed) {
        for (Technique technique : Stream.of(Technique.values()).filter(listed).toList()) {
            for (Step step : Logic.instances(technique, position)) {
                assertSound(step, solution);
                assertThat(step.eliminations()).allMatch(position::contains).doesNotHaveDuplicates();
            }
        }
        Set<Technique> checked = EnumSet.noneOf(Technique.class);
        Candidates before = Candidates.of(position.grid());
        for (Step step : Logic.solve(position.grid()).steps()) {
            if (listed.test(step.technique()) && checked.add(step.technique())) {
                assertThat(Logic.instances(step.technique(), before))
                        .as("%s", step)
                        .isNotEmpty()
                        .allSatisfy(found -> assertSound(found, solution));
            }
            before = step.applyTo(before);
        }
        assertThat(checked).isNotEmpty();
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

    @Test
    void aSkyscraperIsFoundAmongMoreThan64PlacesOfItsDigit() {
        // The 1 has two places in rows 1 and 5, and every place in the other rows.
        Grid empty = Grid.parse("16x16:" + ".".repeat(256));
        CellSet kept = CellSet.of(Cell.at(0, 0), Cell.at(0, 8), Cell.at(4, 0), Cell.at(4, 9));
        List<Candidate> gone = empty.rules().cells().minus(kept).toList().stream()
                .filter(cell -> cell.row() == 0 || cell.row() == 4)
                .map(cell -> new Candidate(cell, 1))
                .toList();

        List<Step> steps =
                Logic.instances(Technique.SKYSCRAPER, Candidates.of(empty).without(gone));

        assertThat(steps).isNotEmpty();
        assertThat(Candidate.cellsOf(steps.get(0).eliminations()).toList())
                .containsExactlyInAnyOrder(
                        Cell.at(1, 9), Cell.at(2, 9), Cell.at(3, 9), Cell.at(5, 8), Cell.at(6, 8), Cell.at(7, 8));
    }

    private static List<Step> toNextDigit(Candidates position, Puzzle puzzle) {
        return Argument.toNextDigit(position, CellSet.NONE, puzzle.difficulty(), puzzle.solution())
                .steps();
    }
}
