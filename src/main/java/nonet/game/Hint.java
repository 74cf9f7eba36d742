package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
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

    /** True combinations that were crossed off. */
    record WrongCrossings(List<Combination> crossed) implements Hint {
        @Override
        public Move move(boolean sweep) {
            return new Move.Batch(crossed.stream()
                    .<Move>map(each -> new Move.CrossOff(each, false))
                    .toList());
        }
    }

    /**
     * A step, and the candidates from which it is made.
     *
     * @param heading empty for a step that is only listed or taught
     */
    record Deduction(Step step, Candidates before, Optional<Heading> heading) implements Hint {

        public Deduction(Step step, Candidates before) {
            this(step, before, Optional.empty());
        }

        /** A cell that loses a candidate gets notes for the rest, so that the gain shows, unless it has the player's own. */
        @Override
        public Move move(boolean sweep) {
            List<Move> moves = new ArrayList<>();
            Candidates after = before.without(step.eliminations());
            CellSet noted = heading.map(Heading::noted).orElse(CellSet.NONE);
            for (Cell cell : Candidate.cellsOf(step.eliminations())) {
                moves.add(new Move.Annotate(
                        cell,
                        noted.contains(cell) ? DigitSet.NONE : after.get(cell),
                        before.get(cell).minus(after.get(cell))));
            }
            step.pattern().crossedOff(before.grid()).forEach(crossed -> moves.add(new Move.CrossOff(crossed, true)));
            for (Candidate placement : step.placements()) {
                moves.add(Move.write(Mode.DIGIT, CellSet.of(placement.cell()), placement.digit(), sweep));
            }
            return new Move.Batch(moves);
        }
    }

    /**
     * The hint for a position that is not yet won. This may take a moment.
     *
     * @param wanted the empty cell that the player has selected
     * @param earlier where the last hint was heading
     */
    static Hint find(Position position, Puzzle puzzle, Optional<Cell> wanted, Optional<Heading> earlier) {
        return mistake(position, puzzle.solution()).orElseGet(() -> new Tutor(position, puzzle).next(wanted, earlier));
    }

    static Optional<Hint> mistake(Position position, Grid solution) {
        if (!position.wrongEntries(solution).isEmpty()) {
            return Optional.of(new WrongDigits(position.wrongEntries(solution)));
        }
        List<Candidate> struck = position.wrongStrikes(solution).toList().stream()
                .map(cell -> new Candidate(cell, solution.get(cell)))
                .toList();
        if (!struck.isEmpty()) {
            return Optional.of(new WrongStrikes(struck));
        }
        return Optional.of(position.wrongCrossings(solution))
                .filter(crossed -> !crossed.isEmpty())
                .map(WrongCrossings::new);
    }

    /** The next step from what is right in the position; its mistakes are passed over. */
    static Deduction deduce(Position position, Puzzle puzzle) {
        return new Tutor(position, puzzle).next(Optional.empty(), Optional.empty());
    }
}
