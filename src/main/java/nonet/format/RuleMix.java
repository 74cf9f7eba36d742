package nonet.format;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import nonet.format.FormatException.Cause;

/** Gathers the rules that another program's text names, and finds the board of ours that has exactly those. */
final class RuleMix {
    private final int size;
    private final int line;

    /** The rules found so far, each under the name by which a message calls it. */
    private final Map<String, Rules> found = new LinkedHashMap<>();

    /** Refuses a size that we do not play. */
    RuleMix(int size, int line) throws FormatException {
        this.size = size;
        this.line = line;
        if (size != 9) {
            add(size + "×" + size, plain(size).orElseThrow(() -> new FormatException(line, Cause.SIZE, size)));
        }
    }

    /** The board of this size that has only rows, columns and boxes. */
    static Optional<Rules> plain(int size) {
        return Stream.of(Variant.CLASSIC, Variant.SIX_BY_SIX, Variant.FOUR_BY_FOUR)
                .filter(variant -> variant.size() == size)
                .findFirst()
                .map(Rules::of);
    }

    /** The cells of a square board that share each name, from a name for each cell, row by row. */
    static <T> Map<T, CellSet> shapes(List<T> names, int size) {
        Map<T, CellSet> shapes = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            shapes.merge(names.get(index), CellSet.of(Cell.at(index / size, index % size)), CellSet::union);
        }
        return shapes;
    }

    void diagonals() throws FormatException {
        add("diagonal", Rules.of(Variant.DIAGONAL));
    }

    /** Regions that are just the boxes add no rule. */
    void regions(Collection<CellSet> regions) throws FormatException {
        if (!Set.copyOf(regions).equals(cellsOf(plain(size).orElseThrow(), House.Kind.BOX))) {
            admit("jigsaw");
            add("jigsaw", Rules.jigsaw(regions));
        }
    }

    /** Houses beside the usual ones, under the other program's name for them. We play two such sets. */
    void extraHouses(String name, Collection<CellSet> houses) throws FormatException {
        Set<CellSet> extra = Set.copyOf(houses);
        if (extra.equals(cellsOf(Rules.of(Variant.WINDOKU), House.Kind.WINDOW))) {
            add("windoku", Rules.of(Variant.WINDOKU));
        } else if (extra.equals(cellsOf(Rules.of(Variant.DIAGONAL), House.Kind.DIAGONAL))) {
            diagonals();
        } else {
            throw new FormatException(line, Cause.RULE, name);
        }
    }

    void cages(Collection<Cage> cages) throws FormatException {
        admit("killer");
        add("killer", Rules.killer(cages));
    }

    Rules rules() {
        return found.values().stream().findFirst().orElse(Rules.CLASSIC);
    }

    /** Refuses the rule if there is another already. */
    void admit(String name) throws FormatException {
        for (String other : found.keySet()) {
            if (!other.equals(name)) {
                throw new FormatException(line, Cause.RULE_MIX, other, name);
            }
        }
    }

    private void add(String name, Rules rules) throws FormatException {
        admit(name);
        found.put(name, rules);
    }

    private static Set<CellSet> cellsOf(Rules rules, House.Kind kind) {
        return rules.houses().stream()
                .filter(house -> house.kind() == kind)
                .map(House::cells)
                .collect(Collectors.toSet());
    }
}
