package nonet.engine.logic;

import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;
import nonet.engine.logic.HouseTables.Crossing;

/** A digit that, in one house, fits only where that house crosses another: pointing, claiming and crossovers. */
final class LockedCandidates {
    private static final int MOST_CROSSED_PLACES = 5;

    private LockedCandidates() {}

    static void find(WorkingBoard board, Technique technique, Findings out) {
        boolean pointing = technique == Technique.POINTING || technique == Technique.DIRECT_POINTING;
        boolean direct = technique == Technique.DIRECT_POINTING || technique == Technique.DIRECT_CLAIMING;
        for (Crossing crossing : pointing ? board.tables().fromBlocks : board.tables().fromLines) {
            for (int rest = lockedDigits(board, crossing); rest != 0; rest &= rest - 1) {
                int digit = WorkingBoard.lowestDigit(rest);
                int doomed = board.places(crossing.cover(), digit) & ~crossing.inCover();
                if (doomed == 0) {
                    continue;
                }
                Pattern.Fish pattern = new Pattern.Fish(
                        digit,
                        List.of(board.house(crossing.base())),
                        List.of(board.house(crossing.cover())),
                        board.cellsAt(crossing.base(), board.places(crossing.base(), digit)),
                        CellSet.NONE);
                CellSet removed = board.cellsAt(crossing.cover(), doomed);
                if (direct) {
                    uncover(board, technique, pattern, removed, out);
                } else {
                    out.add(Step.removing(technique.rating(), pattern, Candidate.in(removed, digit)));
                }
                if (!out.wants(technique)) {
                    return;
                }
            }
        }
    }

    /** Where cells see each other in more ways than the classic three, one cell can see all of a digit's places. */
    static void crossovers(WorkingBoard board, Findings out) {
        for (House house : board.houses()) {
            for (int digit = 1; digit <= board.size(); digit++) {
                int count = Integer.bitCount(board.places(house.index(), digit));
                if (count < 2 || count > MOST_CROSSED_PLACES || !out.wants(Technique.CROSSOVER.rating(), count)) {
                    continue;
                }
                CellSet places = board.cellsAt(house.index(), board.places(house.index(), digit));
                CellSet removed = board.rules().commonPeers(places).intersect(board.cells(digit));
                if (!removed.isEmpty()) {
                    List<House> covers = board.rules().sharedHouses(places.union(removed));
                    Pattern pattern =
                            new Pattern.Fish(digit, List.of(house), List.copyOf(covers), places, CellSet.NONE);
                    out.add(Step.removing(Technique.CROSSOVER.rating(), pattern, Candidate.in(removed, digit)), count);
                }
            }
        }
    }

    private static int lockedDigits(WorkingBoard board, Crossing crossing) {
        if (Integer.bitCount(board.openPlaces(crossing.base()) & crossing.inBase()) < 2) {
            return 0;
        }
        int[] cells = board.cellsOf(crossing.base());
        int inside = 0;
        int twice = 0;
        int outside = 0;
        for (int place = 0; place < cells.length; place++) {
            int mask = board.mask(cells[place]);
            int shared = -(crossing.inBase() >> place & 1);
            twice |= inside & mask & shared;
            inside |= mask & shared;
            outside |= mask & ~shared;
        }
        return twice & ~outside;
    }

    /** Looks for a hidden single that the removal leaves in a house of the same kind as the base. */
    private static void uncover(
            WorkingBoard board, Technique technique, Pattern.Fish cause, CellSet removed, Findings out) {
        int digit = cause.digit();
        House.Kind kind = cause.houses().get(0).kind();
        for (Cell cell : removed) {
            for (int house : board.housesOf(cell.index())) {
                if (board.house(house).kind() != kind) {
                    continue;
                }
                CellSet places = board.cellsAt(house, board.places(house, digit));
                CellSet left = places.minus(removed);
                if (left.size() == 1 && places.intersect(removed).first().equals(cell)) {
                    Pattern.Direct pattern = new Pattern.Direct(
                            cause,
                            Candidate.in(places.minus(left), digit),
                            Singles.hiddenSingle(
                                    board.house(house), left.first().index(), digit));
                    out.add(Step.placing(technique.rating(), pattern, new Candidate(left.first(), digit)));
                }
            }
        }
    }
}
