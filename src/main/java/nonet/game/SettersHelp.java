package nonet.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/** What the editor works out for a draft with several solutions. Each takes a moment, and a few seconds at most. */
public final class SettersHelp {
    private SettersHelp() {}

    /** The digits that are in some solution, and any for which that could not be found out in time. */
    public static Candidates possibleDigits(Grid givens) {
        Patience patience = new Patience();
        Candidates open = Candidates.of(givens);
        Set<Candidate> seen = new HashSet<>();
        List<Candidate> impossible = new ArrayList<>();
        for (Cell cell : givens.cellsWith(0)) {
            for (int digit : open.get(cell)) {
                if (!seen.contains(new Candidate(cell, digit))) {
                    patience.solutions(givens.with(cell, digit), impossible, 1).ifPresent(found -> {
                        found.forEach(solution -> givens.cellsWith(0)
                                .forEach(blank -> seen.add(new Candidate(blank, solution.get(blank)))));
                        if (found.isEmpty()) {
                            impossible.add(new Candidate(cell, digit));
                        }
                    });
                }
            }
        }
        return open.without(impossible);
    }

    /** The givens and a few more, so that one of their solutions is left. Empty if they have none, or none is found. */
    public static Optional<Grid> withOneSolution(Grid givens) {
        Solver solver = new Solver();
        Solutions found = solver.solve(givens);
        if (!(found instanceof Solutions.Several first)) {
            return Optional.empty();
        }
        Grid solution = first.first();
        Grid more = givens;
        List<Cell> added = new ArrayList<>();
        while (!(found instanceof Solutions.One)) {
            Grid rival = found instanceof Solutions.Several two
                    ? two.first().equals(solution) ? two.second() : two.first()
                    : more;
            // The cell that sees the fewest givens, so that they spread over the board.
            Grid sofar = more;
            Cell cell = Collections.min(
                    more.cellsWith(0)
                            .filter(blank -> rival.get(blank) != solution.get(blank))
                            .toList(),
                    Comparator.comparingInt(blank ->
                            sofar.filled().intersect(sofar.rules().peers(blank)).size()));
            added.add(cell);
            more = more.with(cell, solution.get(cell));
            found = solver.solve(more);
        }
        Patience patience = new Patience();
        for (Cell cell : added) {
            more = patience.has(1, more.with(cell, 0), 2) ? more.with(cell, 0) : more;
        }
        return Optional.of(more);
    }
}
