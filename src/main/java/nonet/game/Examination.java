package nonet.game;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Logic;
import nonet.engine.rule.Clue;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/** Counts the solutions of some givens and, if there is not just one, looks for the digit that would mend them. */
final class Examination {
    /** With lines or dots, a board with fewer solutions than this is nearly set. */
    private static final int FEW_SOLUTIONS = 50;

    /** The hunt for a remedy may be cut short. The verdict never is. */
    private final Patience patience = new Patience();

    private final Grid givens;
    private final DraftBoard board;

    Examination(DraftBoard board) {
        this.board = board;
        this.givens = board.givens();
    }

    Diagnosis diagnose() {
        if (!givens.conflicts().isEmpty()) {
            return new Diagnosis.Clash(givens.conflicts());
        }
        Solutions solutions = new Solver().solve(givens);
        if (solutions instanceof Solutions.One one) {
            return new Diagnosis.Proper(new Puzzle(givens, one.solution(), Logic.rateProper(givens), 0));
        }
        if (solutions instanceof Solutions.Several several) {
            return looksFinished() ? ambiguous(several) : new Diagnosis.Sparse();
        }
        return solutions instanceof Solutions.None ? unsolvable() : new Diagnosis.Undecided();
    }

    /** Until the sums cover the board, or it has the share of givens that a classic puzzle needs, several solutions are no news. */
    private boolean looksFinished() {
        if (!givens.rules().conditions().isEmpty()) {
            return patience.solutions(givens, List.of(), FEW_SOLUTIONS)
                    .filter(found -> found.size() < FEW_SOLUTIONS)
                    .isPresent();
        }
        return board.takesSums()
                ? board.outsideSums().isEmpty()
                : givens.filled().size() * Cell.CLASSIC_COUNT
                        >= Recipe.FEWEST_GIVENS * givens.rules().cells().size();
    }

    private Diagnosis ambiguous(Solutions.Several two) {
        CellSet differences = givens.rules()
                .cells()
                .filter(cell -> two.first().get(cell) != two.second().get(cell));
        Candidates candidates = Candidates.of(givens);
        for (CellSet cells : List.of(differences, givens.cellsWith(0).minus(differences))) {
            for (Cell cell : cells) {
                for (int digit : candidates.get(cell)) {
                    if (hasOne(givens.with(cell, digit), 2)) {
                        return new Diagnosis.Ambiguous(differences, new Candidate(cell, digit), true);
                    }
                }
            }
        }
        return new Diagnosis.Ambiguous(
                differences, new Candidate(differences.first(), two.first().get(differences.first())), false);
    }

    /** The likeliest typing error is a given that some other digit would turn into a proper puzzle. */
    private Diagnosis unsolvable() {
        Grid bare = Grid.empty(givens.rules());
        if (!givens.rules().isPlain() && patience.has(0, bare, 1)) {
            return new Diagnosis.Impossible(culprits(bare));
        }
        CellSet possible = givens.filled().filter(cell -> hasOne(givens.with(cell, 0), 1));
        CellSet likely = possible.filter(cell ->
                givens.rules().digits().toList().stream().anyMatch(digit -> hasOne(givens.with(cell, digit), 2)));
        return new Diagnosis.Unsolvable(likely.isEmpty() ? possible : likely);
    }

    /** Clues that cannot hold together, of which none can be spared. A rule of the whole board always counts as holding. */
    private List<Clue> culprits(Grid bare) {
        Rules rules = bare.rules();
        for (Clue clue : rules.design().clues()) {
            if (!clue.cells().isEmpty()) {
                Rules others = Rules.of(rules.design().keeping(other -> !other.equals(clue)));
                // Without its mark, an edge would come under a negative rule.
                boolean looser = others.conditions().stream().allMatch(rules.conditions()::contains);
                rules = looser && patience.has(0, bare.under(others), 1) ? others : rules;
            }
        }
        return rules.design().clues().stream()
                .filter(clue -> !clue.cells().isEmpty())
                .toList();
    }

    private boolean hasOne(Grid grid, int limit) {
        return patience.has(1, grid, limit);
    }
}
