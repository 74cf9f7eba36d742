package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The finders' working copy of a position. It holds the candidates twice, by cell and by house, as masks:
 * of digits for a cell, and of places (positions within the house) for a digit.
 */
final class WorkingBoard {
    /** The room that each house has in {@link #places}. */
    private static final int STRIDE = Cell.MOST_ROWS;

    private final Rules rules;
    private final int size;
    private final HouseTables tables;
    private final int[] values;
    private final int[] masks;
    private final int[] places;
    private final int[] openPlaces;
    private final @Nullable CellSet[] cellsByDigit = new CellSet[Cell.MOST_ROWS];
    private final @Nullable DigitLinks[] linksByDigit = new DigitLinks[Cell.MOST_ROWS];
    private final Backlog houseBacklog;
    private final Backlog digitBacklog;
    private @Nullable OpenCages cages;
    private CellSet mayBeGiven;
    private Set<Combination> crossedOff = Set.of();
    private int blanks;

    /** The digits whose cells and links are out of date. Singles change many digits and ask for neither. */
    private int changedDigits;

    WorkingBoard(Grid grid) {
        rules = grid.rules();
        size = rules.size();
        tables = HouseTables.of(rules);
        values = grid.toArray();
        masks = new int[values.length];
        mayBeGiven = rules.cells();
        places = new int[tables.cells.length * STRIDE];
        openPlaces = new int[tables.cells.length];
        houseBacklog = new Backlog(tables.cells.length);
        digitBacklog = new Backlog(rules.size());
        int allDigits = rules.digits().mask();
        for (int cell = 0; cell < masks.length; cell++) {
            boolean blank = values[cell] == 0 && tables.housesOf[cell].length > 0;
            masks[cell] = blank ? allDigits : 0;
            blanks += blank ? 1 : 0;
        }
        for (int[] house : tables.cells) {
            int taken = 0;
            for (int cell : house) {
                taken |= 1 << values[cell] >> 1;
            }
            for (int cell : house) {
                masks[cell] &= ~taken;
            }
        }
        for (House house : rules.partialHouses()) {
            int taken = grid.digitsIn(house.cells()).mask();
            house.cells().forEach(cell -> masks[cell.index()] &= ~taken);
        }
        for (int cell = 0; cell < masks.length; cell++) {
            if (values[cell] == 0) {
                notePlaces(cell);
            }
        }
    }

    WorkingBoard(Candidates candidates) {
        this(candidates.grid());
        mayBeGiven = candidates.givens();
        crossedOff = candidates.crossedOff();
        for (Cell cell : rules.cells()) {
            remove(cell.index(), masks[cell.index()] & ~candidates.get(cell).mask());
        }
    }

    static int bit(int digit) {
        return 1 << (digit - 1);
    }

    static int lowestDigit(int mask) {
        return Integer.numberOfTrailingZeros(mask) + 1;
    }

    Rules rules() {
        return rules;
    }

    HouseTables tables() {
        return tables;
    }

    /** The length of an array with an item for each cell index. */
    int indexCount() {
        return masks.length;
    }

    /** The number of rows, of columns and of digits. */
    int size() {
        return size;
    }

    List<House> houses() {
        return tables.houses;
    }

    House house(int index) {
        return tables.houses.get(index);
    }

    /** The house's cells, by their places. */
    int[] cellsOf(int house) {
        return tables.cells[house];
    }

    int[] housesOf(int cell) {
        return tables.housesOf[cell];
    }

    /** The cell at the lowest of the places. */
    int cellAt(int house, int somePlaces) {
        return tables.cells[house][Integer.numberOfTrailingZeros(somePlaces)];
    }

    CellSet cellsAt(int house, int somePlaces) {
        return CellSet.pick(tables.cells[house], somePlaces);
    }

    OpenCages cages() {
        if (cages == null) {
            cages = new OpenCages(this);
        }
        return cages;
    }

    Set<Combination> crossedOff() {
        return crossedOff;
    }

    Backlog houseBacklog() {
        return houseBacklog;
    }

    /** Here digit 1 has the index 0, as in a mask. */
    Backlog digitBacklog() {
        return digitBacklog;
    }

    boolean isSolved() {
        return blanks == 0;
    }

    Grid grid() {
        return Grid.of(rules, values);
    }

    /** The digit in the cell, or 0. */
    int value(int cell) {
        return values[cell];
    }

    /** Whether the cell holds a digit that is not known to have been entered by the solver. */
    boolean isGiven(Cell cell) {
        return values[cell.index()] != 0 && mayBeGiven.contains(cell);
    }

    int mask(int cell) {
        return masks[cell];
    }

    /** A mask for each of the condition's cells: its digit, or else its candidates if it is consulted, or else every digit. */
    int[] options(Condition condition, CellSet consulted) {
        int[] options = new int[condition.cells().size()];
        for (int place = 0; place < options.length; place++) {
            Cell cell = condition.cells().get(place);
            options[place] = values[cell.index()] != 0
                    ? bit(values[cell.index()])
                    : consulted.contains(cell) ? masks[cell.index()] : (1 << size) - 1;
        }
        return options;
    }

    CellSet blanksOf(Condition condition) {
        return condition.area().filter(cell -> values[cell.index()] == 0);
    }

    DigitSet digits(Cell cell) {
        return new DigitSet(masks[cell.index()]);
    }

    int places(int house, int digit) {
        return places[house * STRIDE + digit - 1];
    }

    /** The places of each digit in the house, from the digit 1 on. */
    int[] placesByDigit(int house) {
        return Arrays.copyOfRange(places, house * STRIDE, house * STRIDE + size);
    }

    int openPlaces(int house) {
        return openPlaces[house];
    }

    /** The cells that have the digit as a candidate. */
    CellSet cells(int digit) {
        forgetChangedDigits();
        CellSet cells = cellsByDigit[digit - 1];
        if (cells == null) {
            cells = CellSet.NONE;
            for (int box = 0; box < size(); box++) {
                cells = cells.union(cellsAt(box, places(box, digit)));
            }
            cellsByDigit[digit - 1] = cells;
        }
        return cells;
    }

    DigitLinks links(int digit) {
        forgetChangedDigits();
        DigitLinks links = linksByDigit[digit - 1];
        if (links == null) {
            links = new DigitLinks(this, digit);
            linksByDigit[digit - 1] = links;
        }
        return links;
    }

    /** The cells with from {@code fewest} to {@code most} candidates. */
    CellSet cellsOfSize(int fewest, int most) {
        int sizes = (2 << most) - (1 << fewest);
        return rules.cells().filter(cell -> (sizes >> Integer.bitCount(masks[cell.index()]) & 1) != 0);
    }

    /** The cells with at least so many candidates. */
    CellSet cellsOfSizeFrom(int fewest) {
        return cellsOfSize(fewest, size());
    }

    /** The candidates in the cells whose digit is in the mask. */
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
            removeDigit(gone.cell().index(), gone.digit());
        }
        for (Candidate placement : step.placements()) {
            place(placement.cell().index(), placement.digit());
        }
    }

    void place(int cell, int digit) {
        remove(cell, masks[cell]);
        int[] houses = tables.housesOf[cell];
        for (int index = 0; index < houses.length; index++) {
            int house = houses[index];
            openPlaces[house] ^= 1 << tables.placesOf[cell][index];
            for (int rest = places(house, digit); rest != 0; rest &= rest - 1) {
                removeDigit(cellAt(house, rest), digit);
            }
        }
        if (!rules.partialHouses().isEmpty()) {
            rules.peers(Cell.of(cell)).forEach(peer -> remove(peer.index(), masks[peer.index()] & bit(digit)));
        }
        values[cell] = digit;
        blanks--;
    }

    private void notePlaces(int blank) {
        int[] houses = tables.housesOf[blank];
        for (int index = 0; index < houses.length; index++) {
            int place = 1 << tables.placesOf[blank][index];
            openPlaces[houses[index]] |= place;
            for (int rest = masks[blank]; rest != 0; rest &= rest - 1) {
                places[houses[index] * STRIDE + Integer.numberOfTrailingZeros(rest)] |= place;
            }
        }
    }

    private void remove(int cell, int digits) {
        if (digits == 0) {
            return;
        }
        noteLoss(cell, digits);
        int[] houses = tables.housesOf[cell];
        for (int index = 0; index < houses.length; index++) {
            int others = ~(1 << tables.placesOf[cell][index]);
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                places[houses[index] * STRIDE + Integer.numberOfTrailingZeros(rest)] &= others;
            }
        }
    }

    private void noteLoss(int cell, int digits) {
        masks[cell] &= ~digits;
        changedDigits |= digits;
        digitBacklog.reopen(digits);
        houseBacklog.reopen(tables.houseBits[cell]);
    }

    private void removeDigit(int cell, int digit) {
        noteLoss(cell, bit(digit));
        int[] houses = tables.housesOf[cell];
        int[] ownPlaces = tables.placesOf[cell];
        for (int index = 0; index < houses.length; index++) {
            places[houses[index] * STRIDE + digit - 1] &= ~(1 << ownPlaces[index]);
        }
    }

    private void forgetChangedDigits() {
        for (; changedDigits != 0; changedDigits &= changedDigits - 1) {
            cellsByDigit[Integer.numberOfTrailingZeros(changedDigits)] = null;
            linksByDigit[Integer.numberOfTrailingZeros(changedDigits)] = null;
        }
    }
}
