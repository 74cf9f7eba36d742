package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** One long diagonal holds every digit. The falling one starts at the top left, and the rising one ends at the top right. */
record DiagonalRule(boolean falling) implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        statement.house(cells(design.layout()));
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.area(Figure.Style.TINT_AND_DIAGONAL, cells(design.layout()), ""));
    }

    private CellSet cells(Layout layout) {
        return layout.cells().filter(cell -> cell.column() == (falling ? cell.row() : layout.size() - 1 - cell.row()));
    }
}
