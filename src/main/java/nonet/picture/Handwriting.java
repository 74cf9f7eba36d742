package nonet.picture;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solver;

/**
 * Tells which digits of a photo were written by hand, and reads those. The model judges each cell by its shape. How dark the print
 * and the writing are on this one page then helps with the cells of which it was unsure, and so does the rule that the givens have one solution.
 */
final class Handwriting {
    /** Evidence is the natural logarithm of the odds for writing against print. From this much on, a cell is clear. */
    private static final double CLEAR = 3;

    /** A page with fewer clearly written digits than this is taken for a clean one. */
    private static final int FEWEST_WRITTEN = 2;

    /** So many of the least clear cells may change sides. */
    private static final int MOST_CHANGED = 8;

    /** A written digit is read as the solution's if that has at least this share of the likeliest one's chance. */
    private static final double BENEFIT_OF_THE_DOUBT = 0.1;

    private static final double SURE = 0.9;

    private final DigitOdds hand;
    private final DigitOdds print;
    private final ReadingResolver resolver;
    private final int size;
    private final CellSet filled;
    private final double[] evidence = new double[Cell.CLASSIC_COUNT];

    /** @param hand the answers of {@link Model#HANDWRITING} */
    Handwriting(DigitOdds hand, DigitOdds print, ReadingResolver resolver) {
        this.hand = hand;
        this.print = print;
        this.resolver = resolver;
        size = print.likeliest().rules().size();
        filled = print.likeliest()
                .rules()
                .cells()
                .filter(cell ->
                        hand.of(cell, 0) < 0.5 || (print.of(cell, 0) < 0.1 && hand.of(cell, Model.PRINTED) > 0.05));
        for (Cell cell : filled) {
            double written = IntStream.rangeClosed(1, 9)
                    .mapToDouble(digit -> hand.of(cell, digit))
                    .sum();
            evidence[cell.index()] = Math.log((written + 1e-4) / (hand.of(cell, Model.PRINTED) + 1e-4));
        }
    }

    /** A flat picture may be a scan, or a screen whose font imitates a hand, so it must show both kinds of digit. */
    boolean isOnPage(boolean flat) {
        int written = suspects().size();
        int printed = filled.filter(cell -> evidence[cell.index()] < -CLEAR).size();
        return flat ? Math.min(written, printed) >= size : written >= FEWEST_WRITTEN;
    }

    boolean hasAdditions() {
        return !additions(filled).isEmpty();
    }

    /** The cells of a clean page that look written all the same. */
    CellSet suspects() {
        return filled.filter(cell -> evidence[cell.index()] > CLEAR);
    }

    BoardDigits read(Map<Cell, CellColours> looks) {
        weigh(cell -> Objects.requireNonNull(looks.get(cell)).strength());
        weigh(cell -> Objects.requireNonNull(looks.get(cell)).strokeWidth() / 10);
        CellSet lopsided = weighSymmetry();
        CellSet printed = filled.filter(cell -> evidence[cell.index()] < 0);
        CellSet unclear = filled.filter(cell -> Math.abs(evidence[cell.index()]) < CLEAR / 2);
        CellSet given = proper(printed).orElse(printed);
        DigitOdds odds = print.without(print.likeliest().rules().cells().minus(given));
        Grid givens = resolver.settle(odds.likeliest(), given, odds);
        Optional<Grid> solution = new Solver().onlySolution(givens);
        Grid entries = Grid.empty(givens.rules());
        CellSet doubtful = resolver.doubts(givens, entries, odds)
                .union(unclear)
                .union(lopsided)
                .union(given.minus(printed))
                .union(printed.minus(given));
        for (Cell cell : filled.minus(givens.filled())) {
            int likeliest = IntStream.rangeClosed(1, givens.rules().size())
                    .boxed()
                    .max(Comparator.comparingDouble(digit -> hand.of(cell, digit)))
                    .orElseThrow();
            int right = solution.map(grid -> grid.get(cell)).orElse(likeliest);
            entries = entries.with(
                    cell, hand.of(cell, right) > BENEFIT_OF_THE_DOUBT * hand.of(cell, likeliest) ? right : likeliest);
            // A digit that is wrong is either a mistake or misread, and only the player knows which.
            boolean settled = entries.get(cell) == right
                    && (solution.isPresent() ? likeliest == right : hand.of(cell, right) > SURE);
            doubtful = settled ? doubtful : doubtful.with(cell);
        }
        return new BoardDigits(givens, entries, doubtful);
    }

    /** Adds the evidence of a measure, as far as it tells this page's clear cells apart. */
    private void weigh(ToDoubleFunction<Cell> measure) {
        double[] written = filled.filter(cell -> evidence[cell.index()] > CLEAR / 2).toList().stream()
                .mapToDouble(measure)
                .toArray();
        double[] printed = filled.filter(cell -> evidence[cell.index()] < -CLEAR / 2).toList().stream()
                .mapToDouble(measure)
                .toArray();
        if (Math.min(written.length, printed.length) >= FEWEST_WRITTEN) {
            filled.forEach(cell -> {
                double value = measure.applyAsDouble(cell);
                evidence[cell.index()] += Math.max(
                        -2 * CLEAR, Math.min(2 * CLEAR, logDensity(value, written) - logDensity(value, printed)));
            });
        }
    }

    /** Of a normal distribution with the sample's median and spread, but for a constant. */
    private static double logDensity(double value, double[] sample) {
        double middle = Ranks.median(Arrays.stream(sample));
        double spread = 0.025 + 1.5 * Ranks.median(Arrays.stream(sample).map(each -> Math.abs(each - middle)));
        return -Math.pow((value - middle) / spread, 2) / 2 - Math.log(spread);
    }

    /** The likeliest set of printed cells whose digits make a puzzle. */
    private Optional<CellSet> proper(CellSet printed) {
        ToDoubleFunction<Cell> clarity = cell -> Math.abs(evidence[cell.index()]);
        CellSet open = CellSet.copyOf(filled.toList().stream()
                .sorted(Comparator.comparingDouble(clarity))
                .limit(MOST_CHANGED)
                .filter(cell -> clarity.applyAsDouble(cell) < 2 * CLEAR)
                .toList());
        Grid digits = print.likeliest();
        return GivenDetector.choices(open).stream()
                .sorted(Comparator.comparingDouble(changed ->
                        changed.toList().stream().mapToDouble(clarity).sum()))
                .map(changed -> printed.minus(changed).union(changed.minus(printed)))
                .filter(cells -> resolver.isProper(digits.keeping(cells)))
                .findFirst();
    }

    /**
     * Most printed puzzles look the same after a half turn. If this one nearly does, a digit that seems printed opposite a cell that does not
     * is judged with that cell. Returns the cells that this leaves in doubt.
     */
    private CellSet weighSymmetry() {

        CellSet printed = filled.filter(cell -> evidence[cell.index()] < 0);
        CellSet lone = HalfTurn.lone(printed, size);
        if (5 * lone.size() > printed.size()) {
            return CellSet.NONE;
        }
        CellSet added = additions(printed);
        CellSet doubtful = CellSet.NONE;
        for (Cell cell : lone) {
            Cell other = HalfTurn.opposite(cell, size);
            double both = evidence[cell.index()]
                    + (filled.contains(other) ? evidence[other.index()] : added.contains(cell) ? 3 * CLEAR : CLEAR);
            evidence[cell.index()] = both;
            evidence[other.index()] = both;
            doubtful = doubtful.with(both > 0 || !filled.contains(other) ? cell : other);
        }
        return doubtful;
    }

    /** The few digits without which the others are a symmetric puzzle. However neat, they were probably added to it. */
    private CellSet additions(CellSet cells) {
        CellSet lone = HalfTurn.lone(cells, size);
        return 5 * lone.size() <= cells.size()
                        && resolver.isProper(print.likeliest().keeping(cells.minus(lone)))
                ? lone
                : CellSet.NONE;
    }
}
