package nonet.picture;

import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/** How likely each cell is to hold each digit, where 0 stands for no digit. */
final class DigitOdds {
    private final double[][] byCell;

    DigitOdds(double[][] byCell) {
        this.byCell = byCell;
    }

    double of(Cell cell, int digit) {
        return byCell[cell.index()][digit];
    }

    Grid likeliest() {
        int[] digits = new int[Cell.CLASSIC_COUNT];
        for (int cell = 0; cell < digits.length; cell++) {
            for (int digit = 1; digit <= 9; digit++) {
                if (byCell[cell][digit] > byCell[cell][digits[cell]]) {
                    digits[cell] = digit;
                }
            }
        }
        return Grid.of(digits);
    }
}
