package nonet.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import nonet.PlainSolver;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OtherBoardsTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);
    private static final Recipe KILLER = Recipe.ANY.withVariant(Variant.KILLER);
    private static final Recipe SIX = Recipe.ANY.withVariant(Variant.SIX_BY_SIX);

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CLASSIC")
    void puzzlesHaveOneSolutionAndRateInsideTheirLevel(Variant variant) {
        for (Difficulty level : Recipe.levels(variant)) {
            Puzzle puzzle = Generator.generate(variant, level, 7);

            assertProper(puzzle);
            assertThat(puzzle.givens().rules().variant()).isEqualTo(variant);
            assertThat(Logic.rate(puzzle.givens()).difficulty()).isEqualTo(level);
            assertThat(puzzle.iterations())
                    .isGreaterThanOrEqualTo(puzzle.givens().rules().cells().size());
            assertThat(puzzle.givenCount() == 0).isEqualTo(variant == Variant.KILLER && level != Difficulty.EASY);
        }
    }

    @Test
    void theClassicVariantIsTheReleasedGenerator() {
        assertThat(Generator.generate(Variant.CLASSIC, Difficulty.MEDIUM, 3))
                .isEqualTo(Generator.generate(Difficulty.MEDIUM, 3));
    }

    @Test
    void aRecipeWithNoLevelStaysWithinThoseOfTheVariant() {
        for (int seed = 0; seed < 60; seed++) {
            assertThat(Generator.generate(SIX, seed).difficulty()).isLessThanOrEqualTo(Difficulty.HARD);
            assertThat(Generator.generate(Recipe.ANY.withVariant(Variant.FOUR_BY_FOUR), seed)
                            .difficulty())
                    .isEqualTo(Difficulty.EASY);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theGivensOfSmallBoardsFollowTheSymmetry(Symmetry symmetry) {
        for (Variant variant : List.of(Variant.FOUR_BY_FOUR, Variant.SIX_BY_SIX)) {
            Puzzle puzzle = Generator.generate(Recipe.ANY.withVariant(variant).withSymmetry(symmetry), 1);
            CellSet givens = puzzle.givens().filled();

            assertProper(puzzle);
            assertThat(givens).allMatch(cell -> givens.contains(symmetry.image(cell, variant.size())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void cagesAreSmallConnectedAndSymmetricAndCoverTheBoard(Symmetry symmetry) {
        List<CellSet> cages = Generator.generate(KILLER.withSymmetry(symmetry), 1).givens().rules().cages().stream()
                .map(Cage::cells)
                .toList();

        assertThat(cages.stream().mapToInt(CellSet::size).sum()).isEqualTo(Cell.COUNT);
        assertThat(cages).allSatisfy(cage -> {
            assertThat(cage).hasSizeBetween(2, 5).matches(cells -> Shapes.isConnected(cage));
            assertThat(cages).contains(CellSet.where(cell -> cage.contains(symmetry.image(cell))));
        });
    }

    @Test
    void regionsAreConnectedCompactAndNew() {
        List<List<CellSet>> drawings = new ArrayList<>();
        for (int seed = 0; seed < 30; seed++) {
            drawings.add(Regions.draw(new Chance(seed)));
        }

        assertThat(drawings).doesNotHaveDuplicates();
        assertThat(drawings.stream().flatMap(List::stream))
                .allMatch(region -> region.size() == 9 && Shapes.isConnected(region))
                .allSatisfy(region -> assertThat(Shapes.length(region)).isBetween(4, 5));
    }

    @Test
    void cellsThatMeetAtACornerOrAcrossTheEdgeAreNotConnected() {
        assertThat(Shapes.isConnected(CellSet.of(Cell.at(0, 0), Cell.at(1, 1)))).isFalse();
        assertThat(Shapes.isConnected(CellSet.of(Cell.at(0, 8), Cell.at(1, 0)))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"FOUR_BY_FOUR,4", "SIX_BY_SIX,10", "SIX_BY_SIX,30", "JIGSAW,30", "WINDOKU,17", "KILLER,30", "KILLER,0"})
    void theGivensCanBeCounted(Variant variant, int givens) {
        Puzzle puzzle = Generator.generate(Recipe.ANY.withVariant(variant).withGivens(givens), 1);

        assertProper(puzzle);
        assertThat(puzzle.givenCount()).isEqualTo(givens);
    }

    @Test
    void aPuzzleCanBeMadeToNeedATechnique() {
        Recipe recipe = Recipe.ANY.withVariant(Variant.DIAGONAL).withTechnique(Technique.NAKED_PAIR);

        assertThat(Logic.rate(Generator.generate(recipe, 1).givens()).technique())
                .isEqualTo(Technique.NAKED_PAIR);
    }

    @Test
    void everyTechniqueOfTheOtherBoardsHasAnExample() {
        for (Technique technique : Technique.values()) {
            if (technique.taughtOn() != Variant.CLASSIC) {
                Example example = Example.of(technique, 1);

                assertThat(example.givens().rules().variant()).isEqualTo(technique.taughtOn());
                assertThat(example.step().technique()).isEqualTo(technique);
                assertThat(Logic.instances(technique, example.before())).contains(example.step());
                assertThat(Generator.canNeed(technique)).isTrue();
            }
        }
    }

    @Test
    void aTechniqueThatIsHardlyEverAKillersHardestIsOneOfItsSteps() {
        Puzzle puzzle = Generator.generate(KILLER.withTechnique(Technique.CAGE_COMBINATIONS), 1);

        assertThat(puzzle.difficulty()).isEqualTo(Difficulty.MEDIUM);
        assertThat(Logic.solve(puzzle.givens()).steps())
                .anyMatch(step -> step.technique() == Technique.CAGE_COMBINATIONS);
    }

    @Test
    void anImpossibleRecipeIsNotEvenTried() {
        Stream.of(
                        SIX.withDifficulty(Difficulty.EXPERT),
                        SIX.withTechnique(Technique.X_WING),
                        Recipe.ANY.withTechnique(Technique.RULE_OF_45),
                        SIX.withGivens(15),
                        Recipe.ANY.withGivens(40).withVariant(Variant.SIX_BY_SIX),
                        KILLER.withDifficulty(Difficulty.HARD).withGivens(10),
                        KILLER.withDifficulty(Difficulty.EASY).withGivens(0))
                .forEach(recipe -> assertThat(Generator.generate(recipe, 1, AMPLE, givens -> {
                            throw new AssertionError("a puzzle was tried");
                        }))
                        .isEmpty());
        assertThatThrownBy(() -> SIX.withGivens(36)).hasMessageContaining("8 to 35");
        assertThatThrownBy(() -> Generator.generate(Variant.KILLER, Difficulty.MASTER, 1))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void interruptingCancels() {
        try {
            assertThatThrownBy(() -> Generator.generate(
                            KILLER, 1, AMPLE, givens -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static void assertProper(Puzzle puzzle) {
        assertThat(PlainSolver.solutions(puzzle.givens().toString(), 2))
                .containsExactly(puzzle.solution().digits());
    }
}
