package nonet.engine.cell;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A set of the digits 1 to 16; bit 0 of the mask is the digit 1. */
public record DigitSet(int mask) implements Iterable<Integer> {
    public static final DigitSet NONE = new DigitSet(0);
    /** The digits 1 to 9. */
    public static final DigitSet CLASSIC = upTo(9);

    /** The digits of the largest board. */
    public static final DigitSet ANY = upTo(Cell.MOST_ROWS);

    public DigitSet {
        Objects.checkIndex(mask, 1 << Cell.MOST_ROWS);
    }

    public static DigitSet upTo(int highest) {
        return new DigitSet((1 << highest) - 1);
    }

    /** A digit's character in files: 1 to 9, and then A to G. */
    public static char symbol(int digit) {
        return Character.toUpperCase(Character.forDigit(digit, Cell.MOST_ROWS + 1));
    }

    /** The digit of a {@link #symbol} in either case, 0 for a zero, and -1 for any other character. */
    public static int digitOf(int symbol) {
        return symbol < 128 ? Character.digit(symbol, Cell.MOST_ROWS + 1) : -1;
    }

    public static DigitSet of(int... digits) {
        int mask = 0;
        for (int digit : digits) {
            mask |= bit(digit);
        }
        return new DigitSet(mask);
    }

    public boolean contains(int digit) {
        return digit >= 1 && digit <= Cell.MOST_ROWS && (mask & bit(digit)) != 0;
    }

    public boolean isEmpty() {
        return mask == 0;
    }

    public int size() {
        return Integer.bitCount(mask);
    }

    /** What the digits add up to. */
    public int sum() {
        int sum = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            sum += Integer.numberOfTrailingZeros(rest) + 1;
        }
        return sum;
    }

    /** The lowest digit of a set that is not empty. */
    public int first() {
        if (isEmpty()) {
            throw new NoSuchElementException("no digits");
        }
        return Integer.numberOfTrailingZeros(mask) + 1;
    }

    /** The highest digit of a set that is not empty. */
    public int last() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(mask);
    }

    public DigitSet with(int digit) {
        return new DigitSet(mask | bit(digit));
    }

    public DigitSet without(int digit) {
        return new DigitSet(mask & ~bit(digit));
    }

    public DigitSet union(DigitSet other) {
        return new DigitSet(mask | other.mask);
    }

    public DigitSet intersect(DigitSet other) {
        return new DigitSet(mask & other.mask);
    }

    public DigitSet minus(DigitSet other) {
        return new DigitSet(mask & ~other.mask);
    }

    /** The digits in rising order. */
    public List<Integer> toList() {
        List<Integer> digits = new ArrayList<>(size());
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            digits.add(Integer.numberOfTrailingZeros(rest) + 1);
        }
        return digits;
    }

    @Override
    public Iterator<Integer> iterator() {
        return toList().iterator();
    }

    /** The digits' symbols written together, such as {@code 147} or {@code 3AG}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int digit : this) {
            text.append(symbol(digit));
        }
        return text.toString();
    }

    private static int bit(int digit) {
        return 1 << Objects.checkIndex(digit - 1, Cell.MOST_ROWS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DigitSet that && mask == that.mask;
    }

    @Override
    public int hashCode() {
        return mask;
    }
}
