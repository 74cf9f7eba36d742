package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.game.Hint;
import nonet.render.Illustration;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.text.StepText;
import org.junit.jupiter.api.Test;

class ProofTest {
    private static final SolvePath PATH = Logic.solve(Samples.NEEDS_TRIAL);
    private static final int TRIAL =
            PATH.steps().stream().map(Step::technique).toList().indexOf(Technique.TRIAL);

    @Test
    void whereTheTechniquesGiveOutAFalseCandidateIsRefutedWithSuppositionsInside() {
        Step step = AllSteps.easiest(PATH.before(TRIAL));
        Pattern.Proof proof = (Pattern.Proof) step.pattern();

        assertThat(step.rating()).hasToString("9.0+");
        assertThat(step.placements()).isEmpty();
        assertThat(step.eliminations()).containsExactly(proof.supposed());
        assertThat(proof.branches()).isPositive();
        assertThat(AllSteps.easiest(PATH.before(TRIAL))).isEqualTo(step);
    }

    @Test
    void aHintOffersNoTrialWhileATechniqueApplies() {
        Puzzle puzzle = Puzzle.of(Samples.NEEDS_TRIAL).orElseThrow();

        assertThat(Hint.deduce(Samples.withNotes(Samples.NEEDS_TRIAL, PATH.before(TRIAL - 1)), puzzle)
                        .step()
                        .technique())
                .isNotEqualTo(Technique.TRIAL);
    }

    @Test
    void everyLineHasWordsAndADrawing() {
        Grid killer = Samples.of(Preset.KILLER, 2).givens();
        Set<ProofLine.Kind> kinds = EnumSet.noneOf(ProofLine.Kind.class);
        for (Candidates before : List.of(
                PATH.before(TRIAL), Candidates.of(killer), Logic.solve(killer).before(40))) {
            Step step = AllSteps.proof(before).orElseThrow();
            List<ProofLine> lines = ((Pattern.Proof) step.pattern()).lines();
            for (Language language : Language.values()) {
                assertThat(new StepText(new Messages(language)).links(step))
                        .hasSameSizeAs(lines)
                        .allMatch(sentence -> sentence.endsWith(".") && !sentence.contains("{"));
            }
            for (int index = 0; index < lines.size(); index++) {
                kinds.add(lines.get(index).kind());
                assertThat(Illustration.of(step, before, index).shaded())
                        .containsAll(lines.get(index).cells());
            }
        }
        assertThat(kinds).containsExactly(ProofLine.Kind.values());
    }
}
