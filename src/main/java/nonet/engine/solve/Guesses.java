package nonet.engine.solve;

import java.util.Arrays;
import java.util.List;
import nonet.engine.grid.Rules;

/**
 * Chooses where {@link GeneralSearch} guesses, by the heuristic dom/wdeg (Boussemart and others, 2004): in the cell whose domain is
 * smallest against the weight of the contradictions that it has been part of. Under conditions, a digit's places in a house compete
 * with the cells, since a clue often leaves a digit no place long before it leaves a cell no digit.
 */
final class Guesses {
    /** The share of a contradiction that goes to the cell of the latest guess. */
    private static final double GUESS_WEIGHT = 0.3;

    private final Domains board;
    private final int[] cells;

    /** For each cell: how tightly it is constrained, and that plus its share of the contradictions so far. */
    private final double[] tightness;

    private final double[] cellWeights;

    private final List<Constraint> houses;

    /** For each of the houses and each digit, counted from 0: how often it has been left with no place. */
    private final int[][] digitWeights;

    private int digit;

    Guesses(Rules rules, List<Constraint> constraints, Domains board) {
        this.board = board;
        cells = rules.cells().indexes();
        tightness = new double[rules.indexCount()];
        cellWeights = new double[rules.indexCount()];
        for (Constraint constraint : constraints) {
            for (int cell : constraint.cells) {
                tightness[cell] += 1.0 / (constraint.cells.length * constraint.cells.length);
            }
        }
        houses = rules.conditions().isEmpty()
                ? List.of()
                : constraints.stream().filter(EveryDigit.class::isInstance).toList();
        digitWeights = new int[houses.size()][rules.size()];
    }

    void forget() {
        System.arraycopy(tightness, 0, cellWeights, 0, tightness.length);
        for (int[] weights : digitWeights) {
            Arrays.fill(weights, 0);
        }
    }

    /** Learns from a contradiction, which a guess in the cell has led to by way of the constraint. */
    void blame(int guessed, Constraint broken) {
        int house = houses.indexOf(broken);
        for (int each = 0; house >= 0 && each < digitWeights[house].length; each++) {
            if (countPlaces(house, each) == 0) {
                digitWeights[house][each]++;
                return;
            }
        }
        cellWeights[guessed] += GUESS_WEIGHT;
        for (int culprit : broken.cells) {
            cellWeights[culprit] += 1.0 / broken.cells.length;
        }
    }

    /** The cell to guess in, or -1 if every cell has its digit. {@link #digit} then tells what to try there. */
    int nextCell() {
        int best = -1;
        double most = 0;
        for (int cell : cells) {
            int size = Integer.bitCount(board.masks[cell]);
            if (size > 1 && cellWeights[cell] > most * size * size) {
                most = cellWeights[cell] / (size * size);
                best = cell;
            }
        }
        digit = best < 0 ? 0 : Integer.lowestOneBit(board.masks[best]);
        for (int house = 0; house < digitWeights.length; house++) {
            for (int each = 0; each < digitWeights[house].length; each++) {
                // No choice has fewer than two options, so a lighter digit need not be counted.
                int places = digitWeights[house][each] > 4 * most ? countPlaces(house, each) : 0;
                if (places > 1 && digitWeights[house][each] > most * places * places) {
                    most = (double) digitWeights[house][each] / (places * places);
                    digit = 1 << each;
                    best = heaviestPlace(house);
                }
            }
        }
        return best;
    }

    /** As a mask. */
    int digit() {
        return digit;
    }

    private int countPlaces(int house, int each) {
        int count = 0;
        for (int cell : houses.get(house).cells) {
            count += board.masks[cell] >> each & 1;
        }
        return count;
    }

    private int heaviestPlace(int house) {
        int best = -1;
        for (int cell : houses.get(house).cells) {
            if ((board.masks[cell] & digit) != 0 && (best < 0 || cellWeights[cell] > cellWeights[best])) {
                best = cell;
            }
        }
        return best;
    }
}
