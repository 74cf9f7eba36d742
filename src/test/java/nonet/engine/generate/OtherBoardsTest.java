package nonet.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import nonet.PlainSolver;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OtherBoardsTest {
    private static final Duration AMPLE = Duration.ofMinutes(2);
    private static final Recipe KILLER = Recipe.ANY.withPreset(Preset.KILLER);
    private static final Recipe SIX = Recipe.ANY.withPreset(Preset.SIX_BY_SIX);

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"CLASSIC", "OTHER"})
    void puzzlesHaveOneSolutionAndRateInsideTheirLevel(Preset preset) {
        for (Difficulty level : Recipe.levels(preset)) {
            Puzzle puzzle = Generator.generate(preset, level, 7);

            assertProper(puzzle);
            assertThat(Preset.of(puzzle.givens().rules())).isEqualTo(preset);
            assertThat(Logic.rate(puzzle.givens()).difficulty()).isEqualTo(level);
            assertThat(puzzle.iterations())
                    .isGreaterThanOrEqualTo(puzzle.givens().rules().cells().size());
            if (preset != Preset.MIXED) {
                assertThat(puzzle.givenCount() == 0)
                        .isEqualTo(
                                preset == Preset.KILLER
                                        ? level != Difficulty.EASY
                                        : level == Difficulty.EXPERT
                                                && List.of(Preset.THERMO, Preset.ARROW, Preset.KROPKI)
                                                        .contains(preset));
            }
        }
    }

    @Test
    void theClassicPresetIsTheReleasedGenerator() {
        assertThat(Generator.generate(Preset.CLASSIC, Difficulty.MEDIUM, 3))
                .isEqualTo(Generator.generate(Difficulty.MEDIUM, 3));
    }

    @Test
    void aRecipeWithNoLevelStaysWithinThoseOfThePreset() {
        for (int seed = 0; seed < 60; seed++) {
            assertThat(Generator.generate(SIX, seed).difficulty()).isLessThanOrEqualTo(Difficulty.HARD);
            assertThat(Generator.generate(Recipe.ANY.withPreset(Preset.FOUR_BY_FOUR), seed)
                            .difficulty())
                    .isEqualTo(Difficulty.EASY);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theGivensOfSmallBoardsFollowTheSymmetry(Symmetry symmetry) {
        for (Preset preset : List.of(Preset.FOUR_BY_FOUR, Preset.SIX_BY_SIX)) {
            Puzzle puzzle = Generator.generate(Recipe.ANY.withPreset(preset).withSymmetry(symmetry), 1);
            CellSet givens = puzzle.givens().filled();

            assertProper(puzzle);
            assertThat(givens).allMatch(cell -> givens.contains(symmetry.image(cell, preset.size())));
        }
    }

    @ParameterizedTest
    @EnumSource
    void cagesAreSmallConnectedAndSymmetricAndCoverTheBoard(Symmetry symmetry) {
        List<CellSet> cages = Generator.generate(KILLER.withSymmetry(symmetry), 1).givens().rules().sums().stream()
                .map(Sum::cells)
                .toList();

        assertThat(cages.stream().mapToInt(CellSet::size).sum()).isEqualTo(Cell.CLASSIC_COUNT);
        assertThat(cages).allSatisfy(cage -> {
            assertThat(cage).hasSizeBetween(2, 5).matches(cells -> Touching.isConnected(cage));
            assertThat(cages).contains(CellSet.CLASSIC.filter(cell -> cage.contains(symmetry.image(cell))));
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
                .allMatch(region -> region.size() == 9 && Touching.isConnected(region))
                .allSatisfy(region -> assertThat(Touching.length(region)).isBetween(4, 5));
    }

    @Test
    void cellsThatMeetAtACornerOrAcrossTheEdgeAreNotConnected() {
        assertThat(Touching.isConnected(CellSet.of(Cell.at(0, 0), Cell.at(1, 1))))
                .isFalse();
        assertThat(Touching.isConnected(CellSet.of(Cell.at(0, 8), Cell.at(1, 0))))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"FOUR_BY_FOUR,4", "SIX_BY_SIX,10", "SIX_BY_SIX,30", "JIGSAW,30", "WINDOKU,17", "KILLER,30", "KILLER,0"})
    void theGivensCanBeCounted(Preset preset, int givens) {
        Puzzle puzzle = Generator.generate(Recipe.ANY.withPreset(preset).withGivens(givens), 1);

        assertProper(puzzle);
        assertThat(puzzle.givenCount()).isEqualTo(givens);
    }

    @Test
    void aPuzzleCanBeMadeToNeedATechnique() {
        Recipe recipe = Recipe.ANY.withPreset(Preset.DIAGONAL).withTechnique(Technique.NAKED_PAIR);

        assertThat(Logic.rate(Generator.generate(recipe, 1).givens()).technique())
                .isEqualTo(Technique.NAKED_PAIR);
    }

    @Test
    void everyTechniqueOfTheOtherBoardsHasAnExample() {
        for (Technique technique : Technique.values()) {
            if (technique.hasLesson() && Plan.teaching(technique) != Preset.CLASSIC) {
                Example example = Example.of(technique, 1);

                assertThat(Preset.of(example.givens().rules())).isEqualTo(Plan.teaching(technique));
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
                        Recipe.ANY.withGivens(40).withPreset(Preset.SIX_BY_SIX),
                        KILLER.withDifficulty(Difficulty.HARD).withGivens(10),
                        KILLER.withDifficulty(Difficulty.EASY).withGivens(0))
                .forEach(recipe -> assertThat(Generator.generate(recipe, 1, AMPLE, givens -> {
                            throw new AssertionError("a puzzle was tried");
                        }))
                        .isEmpty());
        assertThatThrownBy(() -> SIX.withGivens(36)).hasMessageContaining("8 to 35");
        assertThatThrownBy(() -> Generator.generate(Preset.KILLER, Difficulty.EXTREME, 1))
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
