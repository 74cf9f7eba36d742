package nonet.engine.rule;

import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The cells at the same place in their boxes hold every digit. In a jigsaw, a cell's place is its turn in its region, row by row. */
record DisjointGroupsRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        List<List<Cell>> regions =
                design.layout().regions().stream().map(CellSet::toList).toList();
        for (int place = 0; place < design.size(); place++) {
            CellSet group = CellSet.NONE;
            for (List<Cell> region : regions) {
                group = group.with(region.get(place));
            }
            statement.house(group);
        }
    }
}
