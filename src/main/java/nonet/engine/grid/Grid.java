package nonet.engine.grid;

import java.util.Arrays;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import org.jspecify.annotations.Nullable;

/** A board with a digit, or 0 for a blank, in each cell. The digits may clash. */
public final class Grid {
    public static final Grid EMPTY = empty(Rules.CLASSIC);

    private final Rules rules;
    private final byte[] digits;

    private Grid(Rules rules, byte[] digits) {
        this.rules = rules;
        this.digits = digits;
    }

    public static Grid empty(Rules rules) {
        return new Grid(rules, new byte[rules.indexCount()]);
    }

    /** A classic grid from 81 digits, row by row. */
    public static Grid of(int[] digits) {
        return of(Rules.CLASSIC, digits);
    }

    /** A grid from a digit for each {@link Cell#index}, with 0 outside a small board. */
    public static Grid of(Rules rules, int[] digits) {
        if (digits.length != rules.indexCount()) {
            throw new IllegalArgumentException("this grid has " + rules.indexCount() + " cells, not " + digits.length);
        }
        byte[] copy = new byte[digits.length];
        for (int index = 0; index < copy.length; index++) {
            copy[index] = checked(rules, index, digits[index]);
        }
        return new Grid(rules, copy);
    }

    /**
     * Reads what {@link #toString} writes; {@code 0} is a blank too.
     *
     * @throws RulesException if the line has a tag and describes no board
     */
    public static Grid parse(String line) {
        if (line.indexOf(':') >= 0) {
            return PuzzleLine.parse(line).toGrid();
        }
        int[] digits = new int[line.length()];
        for (int index = 0; index < digits.length; index++) {
            digits[index] = line.charAt(index) == '.' ? 0 : line.charAt(index) - '0';
        }
        return of(digits);
    }

    public Rules rules() {
        return rules;
    }

    /** The digit in the cell; 0 for a blank, or a cell that is not on the board. */
    public int get(Cell cell) {
        return cell.index() < digits.length ? digits[cell.index()] : 0;
    }

    /** This grid's digits on another board of the same size. */
    public Grid under(Rules other) {
        return of(other, toArray());
    }

    /** This grid with the digit in the cell; 0 empties it. */
    public Grid with(Cell cell, int digit) {
        byte[] copy = digits.clone();
        copy[cell.index()] = checked(rules, cell.index(), digit);
        return new Grid(rules, copy);
    }

    /** This grid with every other cell emptied. */
    public Grid keeping(CellSet cells) {
        byte[] copy = new byte[digits.length];
        for (Cell cell : cells) {
            copy[cell.index()] = digits[cell.index()];
        }
        return new Grid(rules, copy);
    }

    /** This grid with the cells emptied. */
    public Grid without(CellSet cells) {
        byte[] copy = digits.clone();
        for (Cell cell : cells) {
            copy[cell.index()] = 0;
        }
        return new Grid(rules, copy);
    }

    public boolean isFull() {
        for (Cell cell : rules.cells()) {
            if (get(cell) == 0) {
                return false;
            }
        }
        return true;
    }

    public CellSet filled() {
        return rules.cells().filter(cell -> get(cell) != 0);
    }

    /** The cells that hold the digit; 0 gives the blanks. */
    public CellSet cellsWith(int digit) {
        return rules.cells().filter(cell -> get(cell) == digit);
    }

    /** The cells whose digit also stands in a peer, the filled cells of a sum that they put out of reach, and those that break a condition. */
    public CellSet conflicts() {
        CellSet conflicts =
                rules.cells().filter(cell -> get(cell) != 0 && seenFrom(cell).contains(get(cell)));
        for (Sum sum : rules.sums()) {
            CellSet entered = sum.cells().filter(cell -> get(cell) != 0);
            boolean repeats = digitsIn(entered).size() < entered.size();
            if (!entered.isEmpty()
                    && !repeats
                    && sum.possible(cell -> get(cell) == 0 ? rules.digits() : DigitSet.of(get(cell)))
                            .isEmpty()) {
                conflicts = conflicts.union(entered);
            }
        }
        for (Condition condition : rules.conditions()) {
            conflicts = conflicts.union(condition.broken(this));
        }
        return conflicts;
    }

    /** The digits of the board that no peer of the cell holds. */
    public DigitSet unseenFrom(Cell cell) {
        return rules.digits().minus(seenFrom(cell));
    }

    /** The digits in the cell's peers. */
    public DigitSet seenFrom(Cell cell) {
        return digitsIn(rules.peers(cell));
    }

    public DigitSet digitsIn(CellSet cells) {
        int mask = 0;
        for (Cell cell : cells) {
            mask |= 1 << get(cell);
        }
        return new DigitSet(mask >> 1);
    }

    /** The digit of each {@link Cell#index}, with 0 outside a small board. */
    public int[] toArray() {
        int[] copy = new int[digits.length];
        for (int index = 0; index < copy.length; index++) {
            copy[index] = digits[index];
        }
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(digits, grid.digits) && rules.equals(grid.rules);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }

    /** The board's cells alone, row by row: a {@link DigitSet#symbol} for each, or {@code .} for a blank. */
    public String digits() {
        char[] line = new char[rules.cells().size()];
        int next = 0;
        for (Cell cell : rules.cells()) {
            int digit = digits[cell.index()];
            line[next++] = digit == 0 ? '.' : digit <= 9 ? (char) ('0' + digit) : DigitSet.symbol(digit);
        }
        return new String(line);
    }

    /** The grid's {@link PuzzleLine}. */
    @Override
    public String toString() {
        return rules.isClassic() ? digits() : PuzzleLine.of(this);
    }

    private static byte checked(Rules rules, int index, int digit) {
        int size = rules.size();
        if (digit < 0 || digit > size) {
            throw new IllegalArgumentException("a cell holds a digit from 1 to " + size + " or a blank");
        }
        if (size < 9 && digit != 0 && !rules.cells().contains(Cell.of(index))) {
            throw new IllegalArgumentException(Cell.of(index) + " is outside the board");
        }
        return (byte) digit;
    }
}
