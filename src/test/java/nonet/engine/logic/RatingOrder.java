package nonet.engine.logic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import nonet.engine.grid.Candidates;

/** Shows the order in which a rating tries its finders, for the pins. */
public final class RatingOrder {
    private RatingOrder() {}

    /** The easiest steps up to the next placement, less those on which no later one relies. */
    public static List<Step> toNextPlacement(Candidates candidates) {
        WorkingBoard board = new WorkingBoard(candidates);
        Deque<Step> latestFirst = new ArrayDeque<>();
        while (latestFirst.isEmpty() || latestFirst.getFirst().placements().isEmpty()) {
            latestFirst.addFirst(
                    Finders.easiest(board, Integer.MAX_VALUE, Set.of()).orElseThrow());
            board.apply(latestFirst.getFirst());
        }
        Deque<Step> needed = new ArrayDeque<>(List.of(latestFirst.removeFirst()));
        for (Step step : latestFirst) {
            if (needed.stream()
                    .anyMatch(later -> later.technique().isDeduction()
                            && step.eliminations().stream().anyMatch(later.pattern()::reliesOnAbsence))) {
                needed.addFirst(step);
            }
        }
        return List.copyOf(needed);
    }
}
