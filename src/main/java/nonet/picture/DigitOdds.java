package nonet.picture;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;

/** How likely each cell is to hold each digit, where 0 stands for no digit. */
final class DigitOdds {
    private final double[][] byCell;

    private final Rules rules;

    DigitOdds(double[][] byCell, Rules rules) {
        this.rules = rules;
        this.byCell = byCell;
    }

    double of(Cell cell, int digit) {
        return byCell[cell.index()][digit];
    }

    DigitOdds under(Rules other) {
        return new DigitOdds(byCell, other);
    }

    /** These odds, with the cells known to be empty. */
    DigitOdds without(CellSet cells) {
        double[][] rest = byCell.clone();
        for (Cell cell : cells) {
            rest[cell.index()] = new double[byCell[0].length];
            rest[cell.index()][0] = 1;
        }
        return new DigitOdds(rest, rules);
    }

    Grid likeliest() {
        int[] digits = new int[Cell.CLASSIC_COUNT];
        for (int cell = 0; cell < digits.length; cell++) {
            for (int digit = 1; digit <= rules.size(); digit++) {
                if (byCell[cell][digit] > byCell[cell][digits[cell]]) {
                    digits[cell] = digit;
                }
            }
        }
        return Grid.of(rules, digits);
    }
}
