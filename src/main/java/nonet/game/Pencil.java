package nonet.game;

import java.util.Objects;
import nonet.engine.cell.DigitSet;
import org.jspecify.annotations.Nullable;

/**
 * One kind of pencil mark in one cell.
 *
 * @param swept marks that an entry in a peer cleared away; they return when that entry goes
 */
public record Pencil(DigitSet shown, DigitSet swept) {
    static final Pencil NONE = new Pencil(DigitSet.NONE, DigitSet.NONE);

    Pencil with(int digit, boolean present) {
        return new Pencil(present ? shown.with(digit) : shown.without(digit), swept.without(digit));
    }

    Pencil sweep(int digit) {
        return shown.contains(digit) ? new Pencil(shown.without(digit), swept.with(digit)) : this;
    }

    Pencil restore(int digit) {
        return swept.contains(digit) ? with(digit, true) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pencil that && shown.equals(that.shown) && swept.equals(that.swept);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shown, swept);
    }
}
