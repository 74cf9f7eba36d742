package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.pins.FixedPosition;
import nonet.text.Shorthand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class StepSearchTest {
    private static final Candidates HARD =
            FixedPosition.of(Technique.MIXED_CHAIN).candidates();
    private static final StepSearch FOUND = StepSearch.of(HARD).completed();

    @Test
    void leavingOutRepeatsLosesNoResultAndCountsThemAll() {
        List<Step> every = StepSearch.of(HARD).waiting().stream()
                .filter(Technique::isDeduction)
                .flatMap(technique -> Logic.instances(technique, HARD).stream())
                .toList();

        assertThat(after(FOUND.steps())).isEqualTo(after(every));
        assertThat(FOUND.repeats())
                .isEqualTo(every.size() - FOUND.steps().size())
                .isGreaterThan(FOUND.steps().size());
    }

    @Test
    void noStepIsListedTwiceAndAForcingChainOnlyForANewResult() {
        assertThat(FOUND.steps().stream().map(step -> step.technique() + new Shorthand(9).result(step)))
                .doesNotHaveDuplicates();
        assertThat(FOUND.steps().stream().map(step -> step.pattern().cells() + new Shorthand(9).result(step)))
                .doesNotHaveDuplicates();
        Candidates withoutForcing = after(FOUND.steps().stream()
                .filter(step -> !(step.pattern() instanceof Pattern.Forcing))
                .toList());
        assertThat(FOUND.steps())
                .filteredOn(step -> step.pattern() instanceof Pattern.Forcing)
                .isNotEmpty()
                .allMatch(step -> step.eliminations().stream().allMatch(withoutForcing::contains));
    }

    @Test
    void techniquesComeEasiestFirstAndSoDoTheStepsOfEach() {
        assertThat(FOUND.steps().stream().map(step -> step.technique().rating().tenths()))
                .isSorted();
        assertThat(FOUND.steps().stream()
                        .filter(step -> step.technique() == Technique.MIXED_CHAIN)
                        .map(step -> step.rating().tenths()))
                .hasSizeGreaterThan(1)
                .isSorted();
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void everyBoardHasStepsAndAllAreSound(Preset preset) {
        Puzzle puzzle = Samples.of(preset, 0);
        StepSearch search = StepSearch.of(Candidates.of(puzzle.givens()));

        assertThat(search.waiting())
                .endsWith(Technique.TRIAL)
                .allMatch(technique -> technique.suits(puzzle.givens().rules()));
        assertThat(search.completed().steps()).isNotEmpty().allSatisfy(step -> {
            assertThat(step.placements()).allMatch(each -> puzzle.solution().get(each.cell()) == each.digit());
            assertThat(step.eliminations()).noneMatch(each -> puzzle.solution().get(each.cell()) == each.digit());
        });
    }

    private static Candidates after(List<Step> steps) {
        Candidates candidates = HARD;
        for (Step step : steps) {
            candidates = step.applyTo(candidates);
        }
        return candidates;
    }
}
