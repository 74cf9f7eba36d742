package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.House;
import nonet.engine.grid.Sum;

/** What the cage finders know of a board. A cage is worked out again only when its candidates have changed. */
final class OpenCages {
    private final WorkingBoard board;
    private final List<OpenCage> cages = new ArrayList<>();

    OpenCages(WorkingBoard board) {
        this.board = board;
        for (Sum sum : board.rules().sums()) {
            cages.add(new OpenCage(board, sum));
        }
    }

    /** The cages that have blanks. */
    List<OpenCage> current() {
        cages.replaceAll(cage -> cage.isCurrent(board) ? cage : new OpenCage(board, cage.sum()));
        cages.removeIf(cage -> cage.blanks().isEmpty());
        return cages;
    }

    /** The cage of this house, which must have blanks. */
    OpenCage of(House house) {
        return current().stream()
                .filter(cage -> cage.house().equals(house))
                .findFirst()
                .orElseThrow();
    }
}
