package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Sum;

/** The rule of 45: what the cells that stick into or out of some houses must add up to. */
final class InniesAndOuties {
    static final Rating WIDE_HIDDEN_CAGE = new Rating(35, Technique.HIDDEN_CAGE);

    private static final int MOST_CELLS = 4;
    private static final int MOST_HOUSES = 9;

    /** Which of the cages that cross the houses' edge are counted. */
    private enum Counting {
        /** The cages with no blank outside the houses. What remains are innies. */
        INSIDE,
        /** The cages with a blank inside the houses. What remains are outies. */
        OUTSIDE,
        /** Each in the way that leaves fewer cells. */
        FEWEST;

        boolean counts(int blanksInside, int blanksOutside) {
            return switch (this) {
                case INSIDE -> blanksInside > 0 && blanksOutside == 0;
                case OUTSIDE -> blanksInside > 0;
                case FEWEST -> blanksOutside < blanksInside;
            };
        }
    }

    private final WorkingBoard board;
    private final CellSet blanks;
    private final Rating rating;
    private final Findings out;

    private InniesAndOuties(WorkingBoard board, Rating rating, Findings out) {
        this.board = board;
        this.blanks = board.cellsOfSizeFrom(1);
        this.rating = rating;
        this.out = out;
    }

    static void oneHouse(WorkingBoard board, Findings out) {
        new InniesAndOuties(board, Technique.RULE_OF_45.rating(), out).search(1, 1, 1, 1);
    }

    static void severalHouses(WorkingBoard board, Findings out) {
        new InniesAndOuties(board, Technique.RULE_OF_45_WIDE.rating(), out).search(2, MOST_HOUSES, 1, 1);
    }

    static void hiddenCagesInOneHouse(WorkingBoard board, Findings out) {
        new InniesAndOuties(board, Technique.HIDDEN_CAGE.rating(), out).search(1, 1, 2, MOST_CELLS);
    }

    static void hiddenCagesInSeveralHouses(WorkingBoard board, Findings out) {
        new InniesAndOuties(board, WIDE_HIDDEN_CAGE, out).search(2, MOST_HOUSES, 2, MOST_CELLS);
    }

    static void differences(WorkingBoard board, Findings out) {
        new InniesAndOuties(board, Technique.RULE_OF_45_DIFFERENCE.rating(), out).search(1, MOST_HOUSES, 2, MOST_CELLS);
    }

    private void search(int fewestHouses, int mostHouses, int fewestCells, int mostCells) {
        boolean bothSides = rating.technique() == Technique.RULE_OF_45_DIFFERENCE;
        List<Counting> ways = bothSides ? List.of(Counting.FEWEST) : List.of(Counting.INSIDE, Counting.OUTSIDE);
        for (HouseGroup group : board.cages().houseGroups()) {
            int houses = group.houses().size();
            if (houses < fewestHouses || houses > mostHouses || !out.wants(rating, length(houses, fewestCells))) {
                continue;
            }
            for (Counting counting : ways) {
                CellSet covered = CellSet.NONE;
                for (Sum cage : group.cages()) {
                    covered = counts(cage, group, counting) ? covered.union(cage.cells()) : covered;
                }
                CellSet inside = group.cells().minus(covered).intersect(blanks);
                CellSet outside = covered.minus(group.cells()).intersect(blanks);
                int cells = inside.size() + outside.size();
                if (!covered.isEmpty()
                        && cells >= fewestCells
                        && cells <= mostCells
                        && bothSides == (!inside.isEmpty() && !outside.isEmpty())
                        && out.wants(rating, length(houses, cells))) {
                    examine(group, covered, inside, outside);
                }
            }
        }
    }

    private boolean counts(Sum cage, HouseGroup group, Counting counting) {
        CellSet open = cage.cells().intersect(blanks);
        int inside = open.intersect(group.cells()).size();
        return counting.counts(inside, open.size() - inside);
    }

    private void examine(HouseGroup group, CellSet covered, CellSet inside, CellSet outside) {
        List<Sum> cages = new ArrayList<>();
        int total = board.rules().digits().sum() * group.houses().size()
                - placed(group.cells().minus(covered))
                + placed(covered.minus(group.cells()));
        for (Sum cage : group.cages()) {
            if (covered.intersects(cage.cells())) {
                cages.add(cage);
                total -= cage.total();
            }
        }
        Pattern.Leftover pattern = new Pattern.Leftover(
                group.houses(),
                List.copyOf(cages),
                inside,
                outside,
                total,
                board.rules().digits());
        int length = length(group.houses().size(), pattern.cells().size());
        if (pattern.cells().size() > 1) {
            out.add(Step.removing(rating, pattern, new SumFillings(board, inside, outside, total).unused()), length);
        } else if (board.digits(pattern.cells().first()).contains(Math.abs(total))) {
            out.add(Step.placing(rating, pattern, new Candidate(pattern.cells().first(), Math.abs(total))), length);
        }
    }

    private int placed(CellSet cells) {
        int sum = 0;
        for (Cell cell : cells) {
            sum += board.value(cell.index());
        }
        return sum;
    }

    /** Fewer cells make a step easier, and after that fewer houses. */
    private static int length(int houses, int cells) {
        return cells * MOST_HOUSES + houses;
    }
}
