package nonet.engine.rule;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The primitives in which a rule states itself. The solver, the finders, the clash test and the proofs know these and no rule. */
public interface Statement {
    /** Each digit stands exactly once in the cells. */
    void house(CellSet cells);

    /** No digit stands twice in the cells. */
    void differ(CellSet cells);

    /** No digit stands twice in the cells, and their digits add up to the total. */
    void sum(CellSet cells, int total);

    /** The cells, which are all different ones, have a filling that the automaton allows. */
    void allow(List<Cell> cells, Automaton automaton);

    /** Each cell and the next are in the relation. The path may cross itself, and a step on the spot says nothing. */
    default void path(List<Cell> cells, Automaton.Relation relation) {
        int start = 0;
        for (int end = 1; end <= cells.size(); end++) {
            if (end == cells.size() || cells.subList(start, end).contains(cells.get(end))) {
                if (end - start > 1) {
                    allow(cells.subList(start, end), new Automaton.Path(relation));
                }
                start = end < cells.size() && cells.get(end).equals(cells.get(end - 1)) ? end : end - 1;
            }
        }
    }

    /** The digits, each times its weight, add up to the total. A cell that is named twice counts twice. */
    default void equation(List<Cell> cells, IntUnaryOperator weightAt, int total) {
        Map<Cell, Integer> weights = new LinkedHashMap<>();
        for (int place = 0; place < cells.size(); place++) {
            weights.merge(cells.get(place), weightAt.applyAsInt(place), Integer::sum);
        }
        weights.values().removeIf(weight -> weight == 0);
        if (!weights.isEmpty()) {
            allow(List.copyOf(weights.keySet()), new Automaton.Equation(List.copyOf(weights.values()), total));
        }
    }
}
