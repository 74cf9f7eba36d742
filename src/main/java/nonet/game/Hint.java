package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.AllSteps;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;

/** What to tell a player who asks for help. Mistakes come first, since nothing sound follows from them. */
public sealed interface Hint {
    /**
     * The one move that follows the hint.
     *
     * @param sweep whether a placed digit clears itself from the notes of its peers
     */
    Move move(boolean sweep);

    /** Entries that are not the solution's. */
    record WrongDigits(CellSet cells) implements Hint {
        @Override
        public Move move(boolean sweep) {
            return new Move.Erase(cells, false);
        }
    }

    /** True digits that were struck from the notes. */
    record WrongStrikes(List<Candidate> struck) implements Hint {
        @Override
        public Move move(boolean sweep) {
            return new Move.Batch(struck.stream()
                    .<Move>map(lost -> new Move.Annotate(lost.cell(), DigitSet.of(lost.digit()), DigitSet.NONE))
                    .toList());
        }
    }

    /** The next step, and the candidates from which it is made. */
    record Deduction(Step step, Candidates before) implements Hint {
        /** A cell that loses a candidate gets notes for the rest, so that the gain shows. */
        @Override
        public Move move(boolean sweep) {
            List<Move> moves = new ArrayList<>();
            Candidates after = before.without(step.eliminations());
            for (Cell cell : Candidate.cellsOf(step.eliminations())) {
                moves.add(new Move.Annotate(
                        cell, after.get(cell), before.get(cell).minus(after.get(cell))));
            }
            for (Candidate placement : step.placements()) {
                moves.add(Move.write(Mode.DIGIT, CellSet.of(placement.cell()), placement.digit(), sweep));
            }
            return new Move.Batch(moves);
        }
    }

    /** The hint for a position that is not yet won. This may take a moment. */
    static Hint find(Position position, Grid solution) {
        return mistake(position, solution).orElseGet(() -> deduce(position, solution));
    }

    static Optional<Hint> mistake(Position position, Grid solution) {
        if (!position.wrongEntries(solution).isEmpty()) {
            return Optional.of(new WrongDigits(position.wrongEntries(solution)));
        }
        List<Candidate> struck = position.wrongStrikes(solution).toList().stream()
                .map(cell -> new Candidate(cell, solution.get(cell)))
                .toList();
        return struck.isEmpty() ? Optional.empty() : Optional.of(new WrongStrikes(struck));
    }

    /** The next step from what is right in the position; its mistakes are passed over. */
    static Deduction deduce(Position position, Grid solution) {
        Candidates candidates = LiveCandidates.of(position, solution);
        Step needed = Logic.toNextPlacement(candidates).get(0);
        // If the next digit can only be had by a trial, Logic leaves out the eliminations that come before it. A hint
        // gives the easiest of those instead or, once there are none, a proof by contradiction.
        Step next = needed.technique().isDeduction() ? needed : AllSteps.easiest(candidates);
        return new Deduction(SimplerHints.insteadOf(next, candidates), candidates);
    }
}
