package nonet.engine.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Sum;

/** The rule of 45: what the cells that stick into or out of some houses must add up to. */
final class InniesAndOuties {
    static final Rating WIDE_HIDDEN_CAGE = new Rating(35, Technique.HIDDEN_CAGE);

    private static final int MOST_CELLS = 4;
    private static final int MOST_LARGE_CELLS = 6;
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

    private final Rating rating;
    private final Findings out;

    private InniesAndOuties(WorkingBoard board, Rating rating, Findings out) {
        this.board = board;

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

    static void large(WorkingBoard board, Findings out) {
        Rating rating = Technique.RULE_OF_45_LARGE.rating();
        for (Pattern.Leftover sum : all(board, MOST_CELLS + 1, MOST_LARGE_CELLS)) {
            new InniesAndOuties(board, rating, out).offer(sum);
        }
    }

    /** The sums with so many cells that the rule of 45 gives, each from the fewest houses. */
    static List<Pattern.Leftover> all(WorkingBoard board, int fewestCells, int mostCells) {
        CellSet blanks = board.cellsOfSizeFrom(1);
        Map<CellSet, Pattern.Leftover> byCells = new LinkedHashMap<>();
        for (HouseGroup group : HouseGroup.all(board.rules())) {
            for (Counting counting : Counting.values()) {
                leftover(board, blanks, group, counting, fewestCells, mostCells)
                        .ifPresent(sum -> byCells.putIfAbsent(sum.cells(), sum));
            }
        }
        return List.copyOf(byCells.values());
    }

    /** The step that removes what is in no filling of the sum's cells. There may be nothing. */
    static Step fitting(WorkingBoard board, Pattern.Leftover sum, Rating rating) {
        return Step.removing(rating, sum, new SumFillings(board.rules(), sum).unused(board));
    }

    private void search(int fewestHouses, int mostHouses, int fewestCells, int mostCells) {
        boolean bothSides = rating.technique() == Technique.RULE_OF_45_DIFFERENCE;
        List<Counting> ways = bothSides ? List.of(Counting.FEWEST) : List.of(Counting.INSIDE, Counting.OUTSIDE);
        CellSet blanks = board.cellsOfSizeFrom(1);
        for (HouseGroup group : HouseGroup.all(board.rules())) {
            int houses = group.houses().size();
            if (houses >= fewestHouses && houses <= mostHouses && out.wants(rating, length(houses, fewestCells))) {
                for (Counting counting : ways) {
                    leftover(board, blanks, group, counting, fewestCells, mostCells)
                            .filter(sum -> bothSides
                                    == (!sum.inside().isEmpty()
                                            && !sum.outside().isEmpty()))
                            .ifPresent(this::offer);
                }
            }
        }
    }

    private void offer(Pattern.Leftover sum) {
        int length = length(sum.houses().size(), sum.cells().size());
        Cell first = sum.cells().first();
        if (!out.wants(rating, length)) {
            return;
        }
        if (sum.cells().size() > 1) {
            out.add(fitting(board, sum, rating), length);
        } else if (board.digits(first).contains(Math.abs(sum.total()))) {
            out.add(Step.placing(rating, sum, new Candidate(first, Math.abs(sum.total()))), length);
        }
    }

    private static Optional<Pattern.Leftover> leftover(
            WorkingBoard board, CellSet blanks, HouseGroup group, Counting counting, int fewestCells, int mostCells) {
        CellSet covered = CellSet.NONE;
        for (Sum cage : group.cages()) {
            CellSet open = cage.cells().intersect(blanks);
            int inside = open.intersect(group.cells()).size();
            covered = counting.counts(inside, open.size() - inside) ? covered.union(cage.cells()) : covered;
        }
        CellSet inside = group.cells().minus(covered).intersect(blanks);
        CellSet outside = covered.minus(group.cells()).intersect(blanks);
        int cells = inside.size() + outside.size();
        if (covered.isEmpty() || cells < fewestCells || cells > mostCells) {
            return Optional.empty();
        }
        List<Sum> cages = new ArrayList<>();
        int total = board.rules().digits().sum() * group.houses().size()
                - placed(board, group.cells().minus(covered))
                + placed(board, covered.minus(group.cells()));
        for (Sum cage : group.cages()) {
            if (covered.intersects(cage.cells())) {
                cages.add(cage);
                total -= cage.total();
            }
        }
        return Optional.of(new Pattern.Leftover(
                group.houses(),
                List.copyOf(cages),
                inside,
                outside,
                total,
                board.rules().digits()));
    }

    private static int placed(WorkingBoard board, CellSet cells) {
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
