package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Sum;
import org.jspecify.annotations.Nullable;

/** What the cage finders know of a board. A cage is worked out again only when its candidates have changed. */
final class OpenCages {
    private final WorkingBoard board;
    private final List<OpenCage> cages = new ArrayList<>();
    private @Nullable List<HouseGroup> groups;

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

    List<HouseGroup> houseGroups() {
        if (groups == null) {
            groups = HouseGroup.all(board.rules());
        }
        return groups;
    }
}
