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
        hidden(board, tables.blockBits, Technique.HIDDEN_SINGLE_BOX, out);
        hidden(board, ~tables.blockBits, Technique.HIDDEN_SINGLE_LINE, out);
    }

    private static void hidden(WorkingBoard board, int houses, Technique technique, Findings out) {
        for (int open = unsearched(board) & houses; open != 0 && out.wants(technique); open &= open - 1) {
            int house = Integer.numberOfTrailingZeros(open);
            for (int rest = hiddenDigits(board, house); rest != 0; rest &= rest - 1) {
                int digit = lowestDigit(rest);
                offer(technique, board.house(house), board.cellAt(house, board.places(house, digit)), digit, out);
            }
        }
    }

    static void naked(WorkingBoard board, Findings out) {
        for (int index = 0; index < Cell.COUNT; index++) {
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
        int houses = lines ? -1 : blocks ? board.tables().blockBits : 0;
        boolean naked = rating.tenths() >= Technique.NAKED_SINGLE.tenths();
        do {
            placeHidden(board, houses);
        } while (naked && placeNaked(board));
    }

    static Pattern.Subset hiddenSingle(House house, int cell, int digit) {
        return new Pattern.Subset(house, CellSet.of(Cell.of(cell)), DigitSet.of(digit), true);
    }

    private static void placeHidden(WorkingBoard board, int houses) {
        for (int open; (open = unsearched(board) & houses) != 0; ) {
            for (; open != 0; open &= open - 1) {
                int house = Integer.numberOfTrailingZeros(open);
                for (int digits; (digits = hiddenDigits(board, house)) != 0; ) {
                    board.place(board.cellAt(house, board.places(house, lowestDigit(digits))), lowestDigit(digits));
                }
            }
        }
    }

    /** Returns whether there were any. */
    private static boolean placeNaked(WorkingBoard board) {
        boolean placed = false;
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            if (Integer.bitCount(board.mask(cell)) == 1) {
                board.place(cell, lowestDigit(board.mask(cell)));
                placed = true;
            }
        }
        return placed;
    }

    /** The houses that may have a hidden single. Blocks and lines share one backlog. */
    private static int unsearched(WorkingBoard board) {
        return board.houseBacklog().of(Technique.HIDDEN_SINGLE_BOX);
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
