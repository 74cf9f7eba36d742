package nonet.engine.solve;

import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Automaton;

/** Each cell of a path and the next are in a relation, as on a thermometer or beside a dot. */
final class PathOfPairs extends Constraint {
    private final int[] path;

    /** For each step of the path, and each digit before it, the digits that can follow; and the same backwards. */
    private final int[][] following;

    private final int[][] preceding;

    PathOfPairs(Condition condition, Automaton.Relation relation, Rules rules) {
        super(condition.area());
        List<Cell> order = condition.cells();
        path = order.stream().mapToInt(Cell::index).toArray();
        following = new int[path.length - 1][rules.size()];
        preceding = new int[path.length - 1][rules.size()];
        for (int step = 0; step < following.length; step++) {
            boolean differ = rules.sees(order.get(step), order.get(step + 1));
            for (int first = 0; first < rules.size(); first++) {
                for (int second = 0; second < rules.size(); second++) {
                    if (relation.holds(first + 1, second + 1) && !(differ && first == second)) {
                        following[step][first] |= 1 << second;
                        preceding[step][second] |= 1 << first;
                    }
                }
            }
        }
    }

    @Override
    boolean narrow(Domains board) {
        for (int step = 0; step < following.length; step++) {
            if (!board.keep(path[step + 1], partners(following[step], board.masks[path[step]]))) {
                return false;
            }
        }
        for (int step = preceding.length - 1; step >= 0; step--) {
            if (!board.keep(path[step], partners(preceding[step], board.masks[path[step + 1]]))) {
                return false;
            }
        }
        board.skipOwnChanges();
        return true;
    }

    private static int partners(int[] ofDigit, int digits) {
        int partners = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            partners |= ofDigit[Integer.numberOfTrailingZeros(rest)];
        }
        return partners;
    }
}
