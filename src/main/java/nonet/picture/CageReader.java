package nonet.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;

/**
 * Finds a Killer's cages. Each grows from the cell that has its sum, across the edges that look least like a border. The sums are
 * then settled by what must be true: each fits its cage, together they make the board's total, and the puzzle has one solution.
 */
final class CageReader {
    /**
     * @param doubtful the first cells of the cages that the player should check
     * @param borneOut whether the sums have the board's total and a solution
     */
    record Cages(Design design, CellSet doubtful, boolean borneOut) {}

    /** Some sums, with the cost of their changes from the likeliest ones, and the first change that may be added. */
    private record Try(Map<CellSet, Integer> changed, double cost, int next) {}

    private record Change(CellSet cage, int sum, double cost) {}

    private static final double SURE = 0.9;
    private static final double CLEAR_BORDER = 0.98;

    /** The changes together may make a reading this many times less likely, as a natural logarithm. */
    private static final double MOST_COST = 12;

    private static final int MOST_TRIES = 3000;
    private static final int MOST_SOLVED = 12;

    /** Two tints that differ by so many levels are as likely as not those of two cages. */
    private static final double OTHER_TINT = 7;

    private final CageScores scores;
    private final Layout layout;
    private final CellSet labelled;

    CageReader(CageScores scores, Layout layout) {
        this.scores = scores;
        this.layout = layout;
        labelled = layout.cells().filter(cell -> scores.sum(cell, 0) < 0.5);
    }

    /** How surely the board has sums, which tells which way up it is. */
    double sumsSeen() {
        return labelled.toList().stream()
                .mapToDouble(cell -> IntStream.range(1, Model.OPEN)
                        .mapToDouble(sum -> scores.sum(cell, sum))
                        .max()
                        .orElse(0))
                .sum();
    }

    /** Empty if the sums and the borders do not go together as a Killer's do. Notes in the corners can look like sums. */
    Optional<Cages> read(HouseReader houses) {
        ToDoubleFunction<List<Cell>> tint = edge -> 1 - Math.pow(0.5, Math.pow(houses.tintStep(edge) / OTHER_TINT, 2));
        ToDoubleFunction<List<Cell>> wall = Stream.of(scores::fenced, tint, houses::thickLine)
                .min(Comparator.comparingInt(each -> misfits(each).size()))
                .orElseThrow();
        CellSet misfits = misfits(wall);
        if (labelled.size() < layout.size() || 3 * misfits.size() > 2 * labelled.size()) {
            return Optional.empty();
        }
        // Cells with no sum may have been parted from their cage in error, or be in no cage at all.
        // A dash can pass for a 1, but a sum stands where its cage has a border above and to the left.
        CellSet cornered = labelled.filter(cell -> edgesBefore(cell).allMatch(edge -> wall.applyAsDouble(edge) > 0.5));
        return Stream.of(cornered, labelled)
                .distinct()
                .map(labels ->
                        settle(cut(wall, labels, Double.POSITIVE_INFINITY).groups(), misfits))
                .filter(Cages::borneOut)
                .findFirst()
                .or(() -> Optional.of(settle(cut(wall, labelled, CLEAR_BORDER).groups(), misfits)));
    }

    /** A border is crossed only to give a cell some cage, and then only if it is less clear than the limit. */
    private Partition cut(ToDoubleFunction<List<Cell>> wall, CellSet labels, double limit) {
        return new Partition(
                layout,
                wall,
                (joined, edge) -> wall.applyAsDouble(edge) < limit
                        && joined.size() <= layout.size()
                        && joined.intersect(labels).size() <= 1);
    }

    /** The cells beside edges that the cages get wrong, and the first cells of cages with no sum. */
    private CellSet misfits(ToDoubleFunction<List<Cell>> wall) {
        Partition cages = cut(wall, labelled, CLEAR_BORDER);
        Stream<Cell> beside = layout.edges().stream()
                .filter(edge -> cages.parts(edge) != wall.applyAsDouble(edge) > 0.5)
                .flatMap(List::stream);
        Stream<Cell> bare = cages.groups().stream()
                .filter(cage -> !cage.intersects(labelled))
                .map(CellSet::first);
        return CellSet.copyOf(Stream.concat(beside, bare).toList());
    }

    private Cages settle(List<CellSet> cages, CellSet misfits) {
        Map<CellSet, Integer> likeliest = new LinkedHashMap<>();
        List<Change> changes = new ArrayList<>();
        for (CellSet cage : cages) {
            List<Integer> sums = IntStream.range(1, Model.OPEN)
                    .filter(sum -> !Sum.combinations(cage.size(), sum, DigitSet.upTo(layout.size()))
                            .isEmpty())
                    .boxed()
                    .sorted(Comparator.comparingDouble(sum -> -chance(cage, sum)))
                    .toList();
            likeliest.put(cage, sums.get(0));
            sums.stream()
                    .skip(1)
                    .forEach(sum -> changes.add(
                            new Change(cage, sum, Math.log(chance(cage, sums.get(0)) / chance(cage, sum)))));
        }
        changes.removeIf(change -> change.cost > MOST_COST);
        changes.sort(Comparator.comparingDouble(Change::cost));
        Optional<Map<CellSet, Integer>> settled = search(likeliest, changes);
        Map<CellSet, Integer> sums = new LinkedHashMap<>(likeliest);
        settled.ifPresent(sums::putAll);
        CellSet doubtful = misfits;
        for (CellSet cage : cages) {
            // A sum that the total and the solution bear out needs no second look, unless it was changed to fit.
            boolean clear = chance(cage, sums.getOrDefault(cage, 0)) > (settled.isPresent() ? 0.5 : SURE);
            doubtful = clear ? doubtful : doubtful.with(cage.first());
            if (settled.isEmpty() && !cage.intersects(labelled)) {
                sums.remove(cage);
            }
        }
        return new Cages(design(sums), doubtful, settled.isPresent());
    }

    /** The likeliest changes after which the sums have the board's total and a solution. */
    private Optional<Map<CellSet, Integer>> search(Map<CellSet, Integer> likeliest, List<Change> changes) {
        int surplus = likeliest.values().stream().mapToInt(Integer::intValue).sum()
                - layout.size() * DigitSet.upTo(layout.size()).sum();
        PriorityQueue<Try> tries = new PriorityQueue<>(Comparator.comparingDouble(Try::cost));
        tries.add(new Try(Map.of(), 0, 0));
        for (int count = 0, solved = 0; count < MOST_TRIES && solved < MOST_SOLVED && !tries.isEmpty(); count++) {
            Try tried = tries.remove();
            if (tried.changed.entrySet().stream()
                            .mapToInt(change -> likeliest.getOrDefault(change.getKey(), 0) - change.getValue())
                            .sum()
                    == surplus) {
                Map<CellSet, Integer> sums = new HashMap<>(likeliest);
                sums.putAll(tried.changed);
                solved++;
                if (!(new Solver().solve(Grid.empty(Rules.of(design(sums)))) instanceof Solutions.None)) {
                    return Optional.of(tried.changed);
                }
            }
            for (int index = tried.next;
                    index < changes.size()
                            && tried.cost + changes.get(index).cost <= MOST_COST
                            && tries.size() < 10 * MOST_TRIES;
                    index++) {
                Map<CellSet, Integer> more = new HashMap<>(tried.changed);
                if (more.put(changes.get(index).cage, changes.get(index).sum) == null) {
                    tries.add(new Try(more, tried.cost + changes.get(index).cost, index + 1));
                }
            }
        }
        return Optional.empty();
    }

    private double chance(CellSet cage, int sum) {
        CellSet label = cage.intersect(labelled);
        return scores.sum(label.isEmpty() ? cage.first() : label.first(), sum);
    }

    private Design design(Map<CellSet, Integer> sums) {
        return new Design(
                layout,
                sums.entrySet().stream()
                        .map(cage -> new Clue(RuleType.CAGE, cage.getKey(), cage.getValue()))
                        .toList());
    }

    /** Whether some sums stand in the corner of a fence, though they may not make a Killer. A blurred line can look like a fence, but has no sum. */
    boolean seesSomeCages() {
        return labelled.filter(cell -> scores.sum(cell, 0) < 0.01
                                && edgesBefore(cell).allMatch(edge -> scores.fenced(edge) > SURE))
                        .size()
                >= 2;
    }

    /** The edges above a cell and to its left. */
    private Stream<List<Cell>> edgesBefore(Cell cell) {
        return layout.edges().stream().filter(edge -> edge.get(1).equals(cell));
    }
}
