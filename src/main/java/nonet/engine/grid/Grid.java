package nonet.engine.grid;

import java.util.Arrays;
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
        return new Grid(rules, new byte[Cell.COUNT]);
    }

    /** A classic grid from 81 digits, row by row. */
    public static Grid of(int[] digits) {
        return of(Rules.CLASSIC, digits);
    }

    /** A grid from a digit for each {@link Cell#index}: 81 of them, with 0 outside a small board. */
    public static Grid of(Rules rules, int[] digits) {
        if (digits.length != Cell.COUNT) {
            throw new IllegalArgumentException("a grid has 81 cells, not " + digits.length);
        }
        byte[] copy = new byte[Cell.COUNT];
        for (int index = 0; index < Cell.COUNT; index++) {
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
            return TaggedLine.read(line);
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

    /** The digit in the cell, or 0. */
    public int get(Cell cell) {
        return digits[cell.index()];
    }

    /** This grid with the digit in the cell; 0 empties it. */
    public Grid with(Cell cell, int digit) {
        byte[] copy = digits.clone();
        copy[cell.index()] = checked(rules, cell.index(), digit);
        return new Grid(rules, copy);
    }

    /** This grid with every other cell emptied. */
    public Grid keeping(CellSet cells) {
        byte[] copy = new byte[Cell.COUNT];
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

    public CellSet filled() {
        return CellSet.where(cell -> get(cell) != 0);
    }

    /** The cells that hold the digit; 0 gives the blanks. */
    public CellSet cellsWith(int digit) {
        return CellSet.where(cell -> get(cell) == digit).intersect(rules.cells());
    }

    /** The cells whose digit also stands in a peer, and the filled cells of a cage whose sum they put out of reach. */
    public CellSet conflicts() {
        CellSet conflicts =
                CellSet.where(cell -> get(cell) != 0 && seenFrom(cell).contains(get(cell)));
        for (Cage cage : rules.cages()) {
            CellSet entered = cage.cells().filter(cell -> get(cell) != 0);
            DigitSet used = digitsIn(entered);
            if (used.size() == entered.size()
                    && cage.combinations().stream()
                            .noneMatch(digits -> used.minus(digits).isEmpty())) {
                conflicts = conflicts.union(entered);
            }
        }
        return conflicts;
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

    /** The digit of each {@link Cell#index}: 81 of them, with 0 outside a small board. */
    public int[] toArray() {
        int[] copy = new int[Cell.COUNT];
        for (int index = 0; index < Cell.COUNT; index++) {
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

    /** The board's cells alone, row by row, with {@code .} for a blank. */
    public String digits() {
        int size = rules.size();
        char[] line = new char[size * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int digit = digits[9 * row + column];
                line[size * row + column] = digit == 0 ? '.' : (char) ('0' + digit);
            }
        }
        return new String(line);
    }

    /** One line: the {@link #digits} of a classic grid, and for any other a tag, the digits and its regions or cages. */
    @Override
    public String toString() {
        return rules.variant() == Variant.CLASSIC ? digits() : TaggedLine.write(this);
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
