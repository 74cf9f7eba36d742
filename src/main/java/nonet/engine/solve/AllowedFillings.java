package nonet.engine.solve;

import nonet.engine.cell.Cell;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Diagram;

/** Any condition, by way of its diagram. */
final class AllowedFillings extends Constraint {
    private final Diagram diagram;
    private final int[] order;
    private final int[] options;

    AllowedFillings(Condition condition) {
        super(condition.area());
        diagram = condition.diagram();
        order = condition.cells().stream().mapToInt(Cell::index).toArray();
        options = new int[order.length];
    }

    @Override
    boolean narrow(Domains board) {
        for (int place = 0; place < order.length; place++) {
            options[place] = board.masks[order[place]];
        }
        int needed = diagram.narrow(options);
        for (int place = 0; place < order.length; place++) {
            if (!board.keep(order[place], options[place])) {
                return false;
            }
        }
        board.skipOwnChanges();
        return order.length > Cell.MOST_ROWS || board.requireAmong(needed, cells);
    }
}
