package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import org.jspecify.annotations.Nullable;

/**
 * The finders' working copy of a position. It holds the candidates twice, by cell and by house, as nine-bit masks:
 * of digits for a cell, and of places (positions within the house) for a digit.
 */
final class WorkingBoard {
    /** For a house and a place: the cell. */
    static final int[][] CELLS = new int[House.COUNT][9];

    /** For a cell: its box, row and column, and its place in each. */
    static final int[][] HOUSES = new int[Cell.COUNT][3];

    static final int[][] PLACES = new int[Cell.COUNT][3];

    static {
        for (House house : House.ALL) {
            int place = 0;
            for (Cell cell : house.cells()) {
                CELLS[house.index()][place] = cell.index();
                HOUSES[cell.index()][house.index() / 9] = house.index();
                PLACES[cell.index()][house.index() / 9] = place++;
            }
        }
    }

    private final int[] values;
    private final int[] masks = new int[Cell.COUNT];
    private final int[] places = new int[House.COUNT * 9];
    private final int[] openPlaces = new int[House.COUNT];
    private final @Nullable CellSet[] cellsByDigit = new CellSet[9];
    private int blanks;

    WorkingBoard(Grid grid) {
        values = grid.toArray();
        int[] taken = new int[House.COUNT];
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            for (int house : HOUSES[cell]) {
                taken[house] |= 1 << values[cell] >> 1;
            }
        }
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            if (values[cell] == 0) {
                int[] houses = HOUSES[cell];
                toggleOpen(cell);
                blanks++;
                int possible = 0x1FF & ~(taken[houses[0]] | taken[houses[1]] | taken[houses[2]]);
                for (int rest = possible; rest != 0; rest &= rest - 1) {
                    toggle(cell, lowestDigit(rest));
                }
            }
        }
    }

    WorkingBoard(Candidates candidates) {
        this(candidates.grid());
        for (Cell cell : Cell.ALL) {
            for (int digit : digits(cell).minus(candidates.get(cell))) {
                toggle(cell.index(), digit);
            }
        }
    }

    static int bit(int digit) {
        return 1 << (digit - 1);
    }

    static int lowestDigit(int mask) {
        return Integer.numberOfTrailingZeros(mask) + 1;
    }

    /** The cell at the lowest of the places. */
    static int cellAt(int house, int places) {
        return CELLS[house][Integer.numberOfTrailingZeros(places)];
    }

    static CellSet cellsAt(int house, int places) {
        CellSet cells = CellSet.NONE;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            cells = cells.with(Cell.of(cellAt(house, rest)));
        }
        return cells;
    }

    /** The houses that hold all of the cells. */
    static List<House> sharedHouses(CellSet cells) {
        List<House> shared = new ArrayList<>(2);
        for (House house : cells.first().houses()) {
            if (house.cells().containsAll(cells)) {
                shared.add(house);
            }
        }
        return shared;
    }

    boolean isSolved() {
        return blanks == 0;
    }

    Grid grid() {
        return Grid.of(values);
    }

    int mask(int cell) {
        return masks[cell];
    }

    DigitSet digits(Cell cell) {
        return new DigitSet(masks[cell.index()]);
    }

    int places(int house, int digit) {
        return places[house * 9 + digit - 1];
    }

    int openPlaces(int house) {
        return openPlaces[house];
    }

    /** The cells that have the digit as a candidate. */
    CellSet cells(int digit) {
        CellSet cells = cellsByDigit[digit - 1];
        if (cells == null) {
            cells = CellSet.NONE;
            for (int box = 0; box < 9; box++) {
                cells = cells.union(cellsAt(box, places(box, digit)));
            }
            cellsByDigit[digit - 1] = cells;
        }
        return cells;
    }

    /** The cells with from {@code fewest} to {@code most} candidates. */
    CellSet cellsOfSize(int fewest, int most) {
        return CellSet.where(cell -> {
            int size = Integer.bitCount(masks[cell.index()]);
            return size >= fewest && size <= most;
        });
    }

    /** Those of the digits that are candidates in the cells. */
    List<Candidate> candidates(CellSet cells, int digitMask) {
        List<Candidate> found = new ArrayList<>();
        for (Cell cell : cells) {
            for (int rest = masks[cell.index()] & digitMask; rest != 0; rest &= rest - 1) {
                found.add(new Candidate(cell, lowestDigit(rest)));
            }
        }
        return found;
    }

    void apply(Step step) {
        for (Candidate gone : step.eliminations()) {
            toggle(gone.cell().index(), gone.digit());
        }
        for (Candidate placement : step.placements()) {
            place(placement.cell().index(), placement.digit());
        }
    }

    void place(int cell, int digit) {
        while (masks[cell] != 0) {
            toggle(cell, lowestDigit(masks[cell]));
        }
        for (int house : HOUSES[cell]) {
            for (int rest = places(house, digit); rest != 0; rest &= rest - 1) {
                toggle(cellAt(house, rest), digit);
            }
        }
        values[cell] = digit;
        toggleOpen(cell);
        blanks--;
    }

    private void toggle(int cell, int digit) {
        masks[cell] ^= bit(digit);
        cellsByDigit[digit - 1] = null;
        for (int kind = 0; kind < 3; kind++) {
            places[HOUSES[cell][kind] * 9 + digit - 1] ^= 1 << PLACES[cell][kind];
        }
    }

    private void toggleOpen(int cell) {
        for (int kind = 0; kind < 3; kind++) {
            openPlaces[HOUSES[cell][kind]] ^= 1 << PLACES[cell][kind];
        }
    }
}
