package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Example;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;
import nonet.game.Move;
import nonet.game.Position;

/** A practice position, with every answer that its technique allows there. */
public record Exercise(Example example, Grid solution, List<Step> answers) {

    /** This takes a moment. */
    public static Exercise of(Technique technique, long seed) {
        Example example = Example.of(technique, seed);
        List<Step> answers = new ArrayList<>(List.of(example.step()));
        answers.addAll(Logic.instances(technique, example.before()));
        return new Exercise(example, new Solver().onlySolution(example.givens()).orElseThrow(), answers);
    }

    public boolean hasNotes() {
        return example.step().needsNotes(example.before());
    }

    /** The board, with all of its candidates as notes if the technique needs them. */
    public Position position() {
        Candidates before = example.before();
        Position position = Position.of(example.givens(), before.grid());
        return hasNotes() ? Move.noting(before).applyTo(position) : position;
    }

    /** The step of this technique that places or removes the candidate, if there is one. */
    public Optional<Step> justify(Candidate candidate, boolean placed) {
        return answers.stream()
                .filter(step -> placed ? places(step, candidate) : removes(step, candidate))
                .findFirst();
    }

    /** Whether the answer agrees with the solution, by whatever reasoning. */
    public boolean isTrue(Candidate candidate, boolean placed) {
        return (solution.get(candidate.cell()) == candidate.digit()) == placed;
    }

    /** Removing all of a cell's other candidates is as good as placing the last. */
    private boolean places(Step step, Candidate candidate) {
        DigitSet left = example.before().without(step.eliminations()).get(candidate.cell());
        return step.placements().contains(candidate)
                || (Candidate.cellsOf(step.eliminations()).contains(candidate.cell())
                        && left.equals(DigitSet.of(candidate.digit())));
    }

    private static boolean removes(Step step, Candidate candidate) {
        return step.eliminations().contains(candidate)
                || (step.pattern() instanceof Pattern.Direct direct
                        && direct.ruledOut().contains(candidate));
    }
}
