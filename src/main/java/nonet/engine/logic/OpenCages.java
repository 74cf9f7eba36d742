package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/** What the cage finders know of a board. A cage is worked out again only when its candidates have changed. */
final class OpenCages {
    private final WorkingBoard board;
    private final List<OpenCage> cages = new ArrayList<>();
    private @Nullable List<HouseGroup> groups;

    OpenCages(WorkingBoard board) {
        this.board = board;
        for (Cage cage : board.rules().cages()) {
            cages.add(new OpenCage(board, houseOf(board.rules(), cage)));
        }
    }

    /** The cage in the form of a house, as a step names it. The rules list it after any others that hold its cells. */
    static House houseOf(Rules rules, Cage cage) {
        List<House> houses = rules.sharedHouses(cage.cells());
        return houses.get(houses.size() - 1);
    }

    /** The cages that have blanks. */
    List<OpenCage> current() {
        cages.replaceAll(cage -> cage.isCurrent(board) ? cage : new OpenCage(board, cage.house()));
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
