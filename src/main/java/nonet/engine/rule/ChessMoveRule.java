package nonet.engine.rule;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Cells differ if a chess piece gets from one to the other by going so many cells one way and so many at a right angle. */
record ChessMoveRule(int shorter, int longer) implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        for (Cell from : design.layout().cells()) {
            // Moves that go down the board are enough to name each pair once.
            for (int rows = 1; rows <= longer; rows++) {
                for (int columns = -longer; columns <= longer; columns++) {
                    if (Math.min(rows, Math.abs(columns)) == shorter && Math.max(rows, Math.abs(columns)) == longer) {
                        design.layout()
                                .step(from, rows, columns)
                                .ifPresent(to -> statement.differ(CellSet.of(from, to)));
                    }
                }
            }
        }
    }
}
