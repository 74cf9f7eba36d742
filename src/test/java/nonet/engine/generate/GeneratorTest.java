package nonet.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nonet.PlainSolver;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);

    @Test
    void theMedianFillTakesAbout620Iterations() {
        Chance chance = new Chance(1);
        int[] counts = IntStream.range(0, 2001)
                .map(run -> GridFiller.fill(chance, Watcher.NONE).iterations())
                .sorted()
                .toArray();

        assertThat(counts[1000]).isBetween(590, 650);
    }

    @Test
    void everyCandidateTestedIsOneIteration() {
        AtomicInteger tested = new AtomicInteger();
        Puzzle puzzle = Generator.demonstrate(5, new Watcher() {
            @Override
            public void tested(Cell cell, int digit, boolean fits) {
                tested.incrementAndGet();
            }
        });

        assertThat(puzzle.iterations()).isEqualTo(tested.get());
    }

    @ParameterizedTest
    @CsvSource({"EASY,10,14", "MEDIUM,15,24", "HARD,25,31", "EXPERT,32,44", "MASTER,45,64", "EXTREME,65,75"})
    void puzzlesHaveOneSolutionAndRateInsideTheirLevel(Difficulty level, int lowest, int highest) {
        for (int seed = 0; seed < 25; seed++) {
            Puzzle puzzle = Generator.generate(level, seed);

            assertProper(puzzle);
            assertThat(Logic.solve(puzzle.givens()).rating().tenths()).isBetween(lowest, highest);
            assertThat(puzzle.givenCount()).isGreaterThanOrEqualTo(level == Difficulty.EASY ? 36 : 17);
        }
    }

    /** Scripts and the daily puzzle rely on this: a change that fails it breaks a promise. */
    @ParameterizedTest
    @CsvFileSource(resources = "/seeds.csv")
    void aSeedAlwaysGivesTheSamePuzzle(String kind, long seed, String line) {
        Puzzle puzzle =
                kind.equals("CLASSIC") ? Generator.classic(seed) : Generator.generate(Difficulty.valueOf(kind), seed);

        assertThat(puzzle.givens()).hasToString(line);
    }

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void theGivensFollowTheSymmetry(Symmetry symmetry) {
        for (Recipe recipe : List.of(Recipe.ANY, Recipe.ANY.withGivens(24), Recipe.ANY.withGivens(41))) {
            Puzzle puzzle = Generator.generate(recipe.withSymmetry(symmetry), 3);
            CellSet givens = puzzle.givens().filled();

            assertProper(puzzle);
            assertThat(givens).allMatch(cell -> givens.contains(symmetry.image(cell)));
            recipe.givens().ifPresent(count -> assertThat(givens).hasSize(count));
        }
    }

    @ParameterizedTest
    @CsvSource({"19,MEDIUM", "20,HARD", "22,EASY", "36,EXPERT", "45,MASTER", "80,EASY"})
    void countAndLevelCombine(int givens, Difficulty level) {
        Puzzle puzzle = Generator.generate(Recipe.CLASSIC.withGivens(givens).withDifficulty(level), 1);

        assertProper(puzzle);
        assertThat(puzzle.givenCount()).isEqualTo(givens);
        assertThat(Logic.rate(puzzle.givens()).difficulty()).isEqualTo(level);
    }

    @Test
    void classicPuzzlesHaveTwentyGivensAndAreNoCopiesOfEachOther() {
        List<Puzzle> puzzles =
                LongStream.range(0, 12).mapToObj(Generator::classic).toList();

        assertThat(puzzles).allSatisfy(GeneratorTest::assertProper).allMatch(puzzle -> puzzle.givenCount() == 20);
        // Relabelling and reordering lines keep how many candidates the cells have.
        assertThat(puzzles)
                .map(puzzle -> Cell.CLASSIC.stream()
                        .map(Candidates.of(puzzle.givens())::get)
                        .map(DigitSet::size)
                        .sorted()
                        .toList())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"LAST_CELL", "NAKED_SINGLE", "X_WING", "XY_WING", "JELLYFISH", "W_WING"})
    void aPuzzleCanBeMadeToNeedATechnique(Technique technique) {
        Puzzle puzzle = Generator.generate(Recipe.ANY.withTechnique(technique), 1);

        assertProper(puzzle);
        assertThat(Logic.solve(puzzle.givens()).steps()).anyMatch(step -> step.technique() == technique);
    }

    @Test
    void aHopelessSearchEndsAtItsLimit() {
        Recipe hopeless = Recipe.ANY.withGivens(80).withDifficulty(Difficulty.EXTREME);

        assertThat(Generator.generate(hopeless, 1, Duration.ofMillis(50), givens -> {}))
                .isEmpty();
    }

    @Test
    void interruptingCancels() {
        try {
            assertThatThrownBy(() -> Generator.generate(
                            Recipe.CLASSIC.withGivens(17),
                            1,
                            AMPLE,
                            givens -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static void assertProper(Puzzle puzzle) {
        assertThat(PlainSolver.solutions(puzzle.givens().toString(), 2))
                .containsExactly(puzzle.solution().toString());
    }
}
