package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;

/** A digit that, in one house, fits only where that house crosses another: pointing and claiming. */
final class LockedCandidates {
    /** A box and a line that meet, seen from one of them, with the places of the three shared cells in each. */
    private record Crossing(int base, int inBase, int cover, int inCover) {}

    private static final List<Crossing> FROM_BOXES = crossings(0, 9);
    private static final List<Crossing> FROM_LINES = crossings(9, House.COUNT);

    private LockedCandidates() {}

    static void find(WorkingBoard board, Technique technique, Findings out) {
        boolean pointing = technique == Technique.POINTING || technique == Technique.DIRECT_POINTING;
        boolean direct = technique == Technique.DIRECT_POINTING || technique == Technique.DIRECT_CLAIMING;
        for (Crossing crossing : pointing ? FROM_BOXES : FROM_LINES) {
            for (int rest = lockedDigits(board, crossing); rest != 0; rest &= rest - 1) {
                int digit = WorkingBoard.lowestDigit(rest);
                int doomed = board.places(crossing.cover, digit) & ~crossing.inCover;
                if (doomed == 0) {
                    continue;
                }
                Pattern.Fish pattern = new Pattern.Fish(
                        digit,
                        List.of(House.of(crossing.base)),
                        List.of(House.of(crossing.cover)),
                        WorkingBoard.cellsAt(crossing.base, board.places(crossing.base, digit)),
                        CellSet.NONE);
                CellSet removed = WorkingBoard.cellsAt(crossing.cover, doomed);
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

    private static int lockedDigits(WorkingBoard board, Crossing crossing) {
        int inside = 0;
        int twice = 0;
        int outside = 0;
        for (int place = 0; place < 9; place++) {
            int mask = board.mask(WorkingBoard.CELLS[crossing.base][place]);
            int shared = -(crossing.inBase >> place & 1);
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
        int kind = cause.houses().get(0).index() / 9;
        for (Cell cell : removed) {
            int house = WorkingBoard.HOUSES[cell.index()][kind];
            CellSet places = WorkingBoard.cellsAt(house, board.places(house, digit));
            CellSet left = places.minus(removed);
            if (left.size() == 1 && places.intersect(removed).first().equals(cell)) {
                Pattern.Direct pattern = new Pattern.Direct(
                        cause,
                        Candidate.in(places.minus(left), digit),
                        Singles.hiddenSingle(house, left.first().index(), digit));
                out.add(Step.placing(technique.rating(), pattern, new Candidate(left.first(), digit)));
            }
        }
    }

    private static List<Crossing> crossings(int from, int to) {
        List<Crossing> crossings = new ArrayList<>();
        for (int base = from; base < to; base++) {
            for (int cover = 0; cover < House.COUNT; cover++) {
                if (Integer.bitCount(sharedPlaces(base, cover)) == 3) {
                    crossings.add(new Crossing(base, sharedPlaces(base, cover), cover, sharedPlaces(cover, base)));
                }
            }
        }
        return List.copyOf(crossings);
    }

    private static int sharedPlaces(int house, int other) {
        int places = 0;
        for (int place = 0; place < 9; place++) {
            places |= WorkingBoard.HOUSES[WorkingBoard.CELLS[house][place]][other / 9] == other ? 1 << place : 0;
        }
        return places;
    }
}
