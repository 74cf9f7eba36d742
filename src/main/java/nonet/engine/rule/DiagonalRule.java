package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** One long diagonal holds every digit. The falling one starts at the top left, and the rising one ends at the top right. */
record DiagonalRule(boolean falling) implements Rule {
    @Override
    public void state(Clue clue, Layout layout, Statement statement) {
        statement.house(cells(layout));
    }

    @Override
    public List<Figure> figures(Clue clue, Layout layout) {
        return List.of(new Figure(Figure.Style.TINT_AND_DIAGONAL, cells(layout)));
    }

    private CellSet cells(Layout layout) {
        return layout.cells().filter(cell -> cell.column() == (falling ? cell.row() : layout.size() - 1 - cell.row()));
    }
}
