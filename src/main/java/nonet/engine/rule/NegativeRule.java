package nonet.engine.rule;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import nonet.engine.cell.Cell;

/**
 * A negative rule: all marks of some kind are given, so the digits beside an edge without one do not fit such a mark. A dot of either
 * colour frees its edge from both rules about dots, since 1 and 2 may carry either.
 */
enum NegativeRule implements Rule {
    NOT_CONSECUTIVE,
    /** Every ratio that some black dot shows is forbidden elsewhere, or 2 if there is no such dot. */
    NO_RATIO,
    NO_X_OR_V;

    @Override
    public void state(Clue clue, Design design, Statement statement) {
        Set<RuleType> freeing = this == NO_X_OR_V
                ? Set.of(RuleType.X_SUM, RuleType.V_SUM)
                : Set.of(RuleType.WHITE_DOT, RuleType.BLACK_DOT);
        Set<List<Cell>> marked = design.clues().stream()
                .filter(mark -> freeing.contains(mark.type()))
                .map(Clue::cells)
                .collect(Collectors.toSet());
        Automaton.Relation forbidden = forbidden(design);
        for (List<Cell> edge : design.layout().edges()) {
            if (!marked.contains(edge)) {
                statement.path(edge, (one, other) -> !forbidden.holds(one, other));
            }
        }
    }

    private Automaton.Relation forbidden(Design design) {
        List<Integer> shown = design.drawn(RuleType.BLACK_DOT).stream()
                .map(Clue::value)
                .distinct()
                .toList();
        List<Integer> ratios = shown.isEmpty() ? List.of(0) : shown;
        return switch (this) {
            case NOT_CONSECUTIVE -> (one, other) -> Math.abs(one - other) == 1;
            case NO_RATIO ->
                (one, other) -> ratios.stream().anyMatch(ratio -> new DotRule(true).joins(ratio, one, other));
            case NO_X_OR_V -> (one, other) -> one + other == 10 || one + other == 5;
        };
    }
}
