package nonet.engine.logic;

import static nonet.engine.logic.WorkingBoard.lowestDigit;

import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;

/** Digits with one place left, and cells with one digit left. */
final class Singles {
    private Singles() {}

    static void lastCells(WorkingBoard board, Findings out) {
        for (int house = 0; house < board.houses().size(); house++) {
            int open = board.openPlaces(house);
            if (Integer.bitCount(open) == 1 && board.mask(board.cellAt(house, open)) != 0) {
                int cell = board.cellAt(house, open);
                offer(Technique.LAST_CELL, board.house(house), cell, lowestDigit(board.mask(cell)), out);
            }
        }
    }

    static void hidden(WorkingBoard board, Findings out) {
        hidden(board, false, Technique.HIDDEN_SINGLE_BOX, out);
        hidden(board, true, Technique.HIDDEN_SINGLE_LINE, out);
    }

    private static void hidden(WorkingBoard board, boolean lines, Technique technique, Findings out) {
        for (int house = unsearched(board, -1); house >= 0 && out.wants(technique); house = unsearched(board, house)) {
            for (int rest = board.tables().isLine[house] == lines ? hiddenDigits(board, house) : 0;
                    rest != 0;
                    rest &= rest - 1) {
                int digit = lowestDigit(rest);
                offer(technique, board.house(house), board.cellAt(house, board.places(house, digit)), digit, out);
            }
        }
    }

    static void naked(WorkingBoard board, Findings out) {
        for (int index = 0; index < board.indexCount(); index++) {
            if (Integer.bitCount(board.mask(index)) == 1 && out.wants(Technique.NAKED_SINGLE)) {
                Cell cell = Cell.of(index);
                DigitSet digit = board.digits(cell);
                out.add(Step.placing(
                        Technique.NAKED_SINGLE.rating(),
                        new Pattern.Lone(cell, digit),
                        new Candidate(cell, digit.first())));
            }
        }
    }

    /** Places, without building steps, every single that rates no higher than the rating, until none is left. */
    static void placeAll(WorkingBoard board, Rating rating) {
        boolean lines = rating.tenths() >= Technique.HIDDEN_SINGLE_LINE.tenths();
        boolean blocks = rating.tenths() >= Technique.HIDDEN_SINGLE_BOX.tenths();

        boolean naked = rating.tenths() >= Technique.NAKED_SINGLE.tenths();
        for (boolean placed = blocks; placed; ) {
            placed = placeHidden(board, lines) || (naked && placeNaked(board));
        }
    }

    static Pattern.Subset hiddenSingle(House house, int cell, int digit) {
        return new Pattern.Subset(house, CellSet.of(Cell.of(cell)), DigitSet.of(digit), true);
    }

    /** Goes once through the blocks, and perhaps the lines. Returns whether there were any singles. */
    private static boolean placeHidden(WorkingBoard board, boolean lines) {
        boolean placed = false;
        for (int house = unsearched(board, -1); house >= 0; house = unsearched(board, house)) {
            if (lines || !board.tables().isLine[house]) {
                for (int digits; (digits = hiddenDigits(board, house)) != 0; placed = true) {
                    board.place(board.cellAt(house, board.places(house, lowestDigit(digits))), lowestDigit(digits));
                }
            }
        }
        return placed;
    }

    /** Returns whether there were any. */
    private static boolean placeNaked(WorkingBoard board) {
        boolean placed = false;
        for (int cell = 0; cell < board.indexCount(); cell++) {
            if (Integer.bitCount(board.mask(cell)) == 1) {
                board.place(cell, lowestDigit(board.mask(cell)));
                placed = true;
            }
        }
        return placed;
    }

    /** The next house that may have a hidden single, or -1. Blocks and lines share one backlog. */
    private static int unsearched(WorkingBoard board, int after) {
        return board.houseBacklog().next(Technique.HIDDEN_SINGLE_BOX, after);
    }

    /** The digits that have one place in the house. A house with none is struck off the backlog. */
    private static int hiddenDigits(WorkingBoard board, int house) {
        int once = 0;
        int twice = 0;
        for (int cell : board.cellsOf(house)) {
            twice |= once & board.mask(cell);
            once |= board.mask(cell);
        }
        if (once == twice) {
            board.houseBacklog().strike(Technique.HIDDEN_SINGLE_BOX, house);
        }
        return once & ~twice;
    }

    private static void offer(Technique technique, House house, int cell, int digit, Findings out) {
        if (out.wants(technique)) {
            out.add(Step.placing(
                    technique.rating(), hiddenSingle(house, cell, digit), new Candidate(Cell.of(cell), digit)));
        }
    }
}
