package nonet.text;

import java.util.List;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.Claim;

/**
 * One chain in Eureka notation, such as "(5=3)r1c1 - (3)r1c5 = (3-7)r4c5". Read from the left, "=" leads from a false
 * node to a true one, and "-" from a true node to a false one. Nodes in the same cells share their brackets.
 */
final class Eureka {
    private final StringBuilder written = new StringBuilder("(");
    private CellSet cells;

    Eureka(DigitSet digits, CellSet cells) {
        this.cells = cells;
        written.append(digits);
    }

    /** Starts at all of the claims together, which are about one cell or one digit. */
    static Eureka from(List<Claim> claims) {
        return new Eureka(digitsOf(claims), cellsOf(claims));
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
        return written + ")" + Shorthand.cells(cells);
    }

    private Eureka link(String sign, DigitSet digits, CellSet where) {
        written.append(where.equals(cells) ? sign : ")" + Shorthand.cells(cells) + " " + sign + " (");
        written.append(digits);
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
