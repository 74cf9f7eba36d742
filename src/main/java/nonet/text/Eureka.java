package nonet.text;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.logic.Inference.Claim;

/**
 * One chain in Eureka notation, such as "(5=3)r1c1 - (3)r1c5 = (3-7)r4c5". Read from the left, "=" leads from a false
 * node to a true one, and "-" from a true node to a false one. Nodes in the same cells share their brackets.
 */
final class Eureka {
    private final StringBuilder written = new StringBuilder("(");
    private final Shorthand shorthand;
    private CellSet cells;

    Eureka(Shorthand shorthand, DigitSet digits, CellSet cells) {
        this.shorthand = shorthand;
        this.cells = cells;
        written.append(shorthand.digits(digits));
    }

    /** Starts at all of the claims together, which are about one cell or one digit. */
    static Eureka from(Shorthand shorthand, List<Claim> claims) {
        return new Eureka(shorthand, digitsOf(claims), cellsOf(claims));
    }

    Eureka strong(DigitSet digits, CellSet where) {
        return link("=", digits, where);
    }

    Eureka weak(DigitSet digits, CellSet where) {
        return link("-", digits, where);
    }

    Eureka then(List<Claim> claims) {
        return link(claims.get(0).holds() ? "=" : "-", digitsOf(claims), cellsOf(claims));
    }

    /** The chain, with a weak link from its end back to its start. */
    String loop() {
        return this + " - loop";
    }

    @Override
    public String toString() {
        return written + ")" + shorthand.cells(cells);
    }

    private Eureka link(String sign, DigitSet digits, CellSet where) {
        written.append(where.equals(cells) ? sign : ")" + shorthand.cells(cells) + " " + sign + " (");
        written.append(shorthand.digits(digits));
        cells = where;
        return this;
    }

    private static DigitSet digitsOf(List<Claim> claims) {
        return DigitSet.of(claims.stream().mapToInt(Claim::digit).toArray());
    }

    private static CellSet cellsOf(List<Claim> claims) {
        return claims.stream().map(Claim::cells).reduce(CellSet.NONE, CellSet::union);
    }
}
