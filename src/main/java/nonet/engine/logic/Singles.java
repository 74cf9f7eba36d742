package nonet.engine.logic;

import static nonet.engine.logic.WorkingBoard.lowestDigit;

import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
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
        HouseTables tables = board.tables();
        for (int index = 0; index < tables.blocksFirst.length; index++) {
            Technique technique = index < tables.blocks ? Technique.HIDDEN_SINGLE_BOX : Technique.HIDDEN_SINGLE_LINE;
            if (!out.wants(technique)) {
                continue;
            }
            int house = tables.blocksFirst[index];
            for (int rest = hiddenDigits(board, house); rest != 0; rest &= rest - 1) {
                int digit = lowestDigit(rest);
                offer(technique, board.house(house), board.cellAt(house, board.places(house, digit)), digit, out);
            }
        }
    }

    static void naked(WorkingBoard board, Findings out) {
        for (Cell cell : board.cellsOfSize(1, 1)) {
            DigitSet digit = board.digits(cell);
            out.add(Step.placing(
                    Technique.NAKED_SINGLE.rating(),
                    new Pattern.Lone(cell, digit),
                    new Candidate(cell, digit.first())));
        }
    }

    /** Places, without building steps, every single that rates no higher than the rating, until none is left. */
    static void placeAll(WorkingBoard board, Rating rating) {
        boolean lines = rating.tenths() >= Technique.HIDDEN_SINGLE_LINE.tenths();
        boolean blocks = rating.tenths() >= Technique.HIDDEN_SINGLE_BOX.tenths();
        int[] order = board.tables().blocksFirst;
        int houses = lines ? order.length : blocks ? board.tables().blocks : 0;
        boolean naked = rating.tenths() >= Technique.NAKED_SINGLE.tenths();
        for (boolean placed = true; placed; ) {
            placed = false;
            for (int index = 0; index < houses; index++) {
                int house = order[index];
                for (int digits; (digits = hiddenDigits(board, house)) != 0; placed = true) {
                    board.place(board.cellAt(house, board.places(house, lowestDigit(digits))), lowestDigit(digits));
                }
            }
            for (int cell = 0; naked && cell < Cell.COUNT; cell++) {
                if (Integer.bitCount(board.mask(cell)) == 1) {
                    board.place(cell, lowestDigit(board.mask(cell)));
                    placed = true;
                }
            }
        }
    }

    static Pattern.Subset hiddenSingle(House house, int cell, int digit) {
        return new Pattern.Subset(house, CellSet.of(Cell.of(cell)), DigitSet.of(digit), true);
    }

    private static int hiddenDigits(WorkingBoard board, int house) {
        if (board.openPlaces(house) == 0) {
            return 0;
        }
        int once = 0;
        int twice = 0;
        for (int cell : board.cellsOf(house)) {
            twice |= once & board.mask(cell);
            once |= board.mask(cell);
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
