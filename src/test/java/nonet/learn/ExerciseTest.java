package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import nonet.PlainSolver;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Example;
import nonet.engine.generate.Generator;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.render.Illustration;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.text.StepText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExerciseTest {
    static List<Technique> techniques() {
        return Course.TECHNIQUES;
    }

    @ParameterizedTest
    @MethodSource("techniques")
    void everyTechniqueHasAPositionWhoseRightAnswersPassAndWrongOnesFail(Technique technique) {
        Exercise exercise = Exercise.of(technique, 1);
        Example example = exercise.example();
        Step step = example.step();
        boolean places = !step.placements().isEmpty();
        Candidate right =
                places ? step.placements().get(0) : step.eliminations().get(0);
        int solution = exercise.solution().get(right.cell());
        Candidate wrong = new Candidate(right.cell(), places ? solution % 9 + 1 : solution);

        assertThat(PlainSolver.solutions(example.before().grid().toString(), 2))
                .containsExactly(exercise.solution().digits());
        if (technique.rates()) {
            assertThat(example.easiest()).isEqualTo(Generator.canNeed(technique));
        }
        assertThat(exercise.justify(right, places)).map(Step::technique).contains(technique);
        assertThat(exercise.isTrue(right, places)).isTrue();
        assertThat(exercise.justify(wrong, places)).isEmpty();
        assertThat(exercise.isTrue(wrong, places)).isFalse();
        assertReadsWell(step, example.before());
    }

    @Test
    void anyInstanceCountsButALuckyGuessDoesNot() {
        Exercise exercise = Exercise.of(Technique.HIDDEN_SINGLE_BOX, 1);
        Grid grid = exercise.example().before().grid();

        for (Cell cell : grid.cellsWith(0)) {
            int digit = exercise.solution().get(cell);
            CellSet places = Rules.CLASSIC
                    .boxOf(cell)
                    .cells()
                    .filter(other ->
                            grid.get(other) == 0 && !grid.seenFrom(other).contains(digit));
            assertThat(exercise.justify(new Candidate(cell, digit), true).isPresent())
                    .isEqualTo(places.size() == 1);
        }
    }

    private static void assertReadsWell(Step step, Candidates before) {
        for (Language language : Language.values()) {
            Messages text = new Messages(language);
            StepText words = new StepText(text);
            Technique technique = step.technique();
            List<String> texts = List.of(
                    words.where(step),
                    words.full(step, before),
                    words.idea(technique),
                    text.of("guide.spot", technique));

            assertThat(texts)
                    .allMatch(sentence -> sentence.endsWith(".") && !sentence.matches(".*([{}\\[\\]]|  |null).*"));
            String full = words.full(step, before);
            assertThat(full.substring(full.lastIndexOf(". ")))
                    .contains(Stream.concat(step.placements().stream(), step.eliminations().stream())
                            .map(candidate -> candidate.cell().toString())
                            .toList());
        }
        // A drawing may mark only what is really a candidate.
        for (int link = Illustration.WHOLE; link < step.pattern().inferences().size(); link++) {
            assertThat(Illustration.of(step, before, link).badges())
                    .isNotEmpty()
                    .allMatch(badge -> before.contains(badge.candidate()));
        }
    }
}
