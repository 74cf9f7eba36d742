package nonet.engine.logic;

import java.util.List;
import java.util.Objects;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.logic.HouseTables.Crossing;
import nonet.engine.rule.RuleType;

/** A digit that, in one house, fits only where that house crosses another: pointing, claiming and crossovers. */
final class LockedCandidates {
    private static final int MOST_CROSSED_PLACES = 5;

    private LockedCandidates() {}

    static void find(WorkingBoard board, Technique technique, Findings out) {
        boolean pointing = technique == Technique.POINTING || technique == Technique.DIRECT_POINTING;

        // A house with nothing locked has nothing for any of the four techniques, so they share one backlog.
        Backlog backlog = board.houseBacklog();
        for (int base = -1; (base = backlog.next(Technique.POINTING, base)) >= 0; ) {
            if (board.tables().isLine[base] == pointing) {
                continue;
            }
            long useful = usefulCrossings(board, base);
            if (useful == 0) {
                backlog.strike(Technique.POINTING, base);
            }
            for (; useful != 0; useful &= useful - 1) {
                offer(board, technique, board.tables().crossings[base][Long.numberOfTrailingZeros(useful)], out);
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
                if (count < 2
                        || count > MOST_CROSSED_PLACES
                        || !(out.wants(Technique.CROSSOVER.rating(), count) || out.seeks(Technique.KNIGHT_REACH))) {
                    continue;
                }
                CellSet places = board.cellsAt(house.index(), board.places(house.index(), digit));
                CellSet removed = board.rules().commonPeers(places).intersect(board.cells(digit));
                if (!removed.isEmpty()) {
                    List<House> covers = board.rules().sharedHouses(places.union(removed));
                    Pattern pattern =
                            new Pattern.Fish(digit, List.of(house), List.copyOf(covers), places, CellSet.NONE);
                    Technique technique =
                            needsKnight(board.rules(), places, removed) ? Technique.KNIGHT_REACH : Technique.CROSSOVER;
                    out.add(Step.removing(technique.rating(), pattern, Candidate.in(removed, digit)), count);
                }
            }
        }
    }

    /** Whether one of the places sees one of the other cells by a knight's move alone. */
    private static boolean needsKnight(Rules rules, CellSet places, CellSet others) {
        for (House pair : rules.partialHouses()) {
            if (pair.cells().intersects(places)
                    && pair.cells().intersects(others)
                    && Objects.requireNonNull(pair.clue()).type() == RuleType.ANTI_KNIGHT
                    && rules.sharedHouses(pair.cells()).size() == 1) {
                return true;
            }
        }
        return false;
    }

    /** The house's crossings that lock a digit which the other house still has elsewhere, as a bit set. */
    private static long usefulCrossings(WorkingBoard board, int base) {
        Crossing[] crossings = board.tables().crossings[base];
        long[] at = board.tables().crossingsAt[base];
        long useful = 0;
        for (int digit = 1; digit <= board.size(); digit++) {
            int places = board.places(base, digit);
            // Few crossings hold both the first place and the last of the others.
            int last = Integer.numberOfTrailingZeros(Integer.highestOneBit(places & places - 1));
            for (long rest = at[Integer.numberOfTrailingZeros(places)] & at[last]; rest != 0; rest &= rest - 1) {
                Crossing crossing = crossings[Long.numberOfTrailingZeros(rest)];
                useful |= (places & ~crossing.inBase()) != 0 || doomed(board, crossing, digit) == 0 ? 0 : rest & -rest;
            }
        }
        return useful;
    }

    private static int doomed(WorkingBoard board, Crossing crossing, int digit) {
        return board.places(crossing.cover(), digit) & ~crossing.inCover();
    }

    private static void offer(WorkingBoard board, Technique technique, Crossing crossing, Findings out) {
        for (int digit = 1; digit <= board.size(); digit++) {
            int places = board.places(crossing.base(), digit);
            boolean locked = (places & ~crossing.inBase()) == 0 && Integer.bitCount(places) > 1;
            if (locked && doomed(board, crossing, digit) != 0 && out.wants(technique)) {
                CellSet removed = board.cellsAt(crossing.cover(), doomed(board, crossing, digit));
                if (technique == Technique.DIRECT_POINTING || technique == Technique.DIRECT_CLAIMING) {
                    uncover(board, technique, crossing, digit, removed, out);
                } else {
                    out.add(Step.removing(
                            technique.rating(), pattern(board, crossing, digit), Candidate.in(removed, digit)));
                }
            }
        }
    }

    /** Looks for a hidden single that the removal leaves in a house of the same kind as the base. */
    private static void uncover(
            WorkingBoard board, Technique technique, Crossing crossing, int digit, CellSet removed, Findings out) {
        House.Kind kind = board.house(crossing.base()).kind();
        for (Cell cell : removed) {
            for (int index : board.housesOf(cell.index())) {
                House house = board.house(index);
                if (house.kind() != kind) {
                    continue;
                }
                CellSet lost = removed.intersect(house.cells());
                if (Integer.bitCount(board.places(index, digit)) == lost.size() + 1
                        && lost.first().equals(cell)) {
                    Cell left = board.cellsAt(index, board.places(index, digit))
                            .minus(lost)
                            .first();
                    Pattern.Direct pattern = new Pattern.Direct(
                            pattern(board, crossing, digit),
                            Candidate.in(lost, digit),
                            Singles.hiddenSingle(house, left.index(), digit));
                    out.add(Step.placing(technique.rating(), pattern, new Candidate(left, digit)));
                }
            }
        }
    }

    private static Pattern.Fish pattern(WorkingBoard board, Crossing crossing, int digit) {
        return new Pattern.Fish(
                digit,
                List.of(board.house(crossing.base())),
                List.of(board.house(crossing.cover())),
                board.cellsAt(crossing.base(), board.places(crossing.base(), digit)),
                CellSet.NONE);
    }
}
