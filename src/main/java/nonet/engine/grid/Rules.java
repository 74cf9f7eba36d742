package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.RulesException.Fault;
import nonet.engine.rule.Design;
import org.jspecify.annotations.Nullable;

/** A {@link Design} compiled for use: the houses, sums and conditions that it states, and which cells see each other. */
public final class Rules {
    public static final Rules CLASSIC = new Rules(Design.of(9));

    private final Design design;
    private final CellSet cells;
    private final List<House> houses;
    private final List<House> rows;
    private final List<House> columns;
    private final List<House> partialHouses;
    private final List<Sum> sums;
    private final List<Condition> conditions;
    private final boolean plain;
    private final boolean hasOnlyHouses;

    /** By cell index: the houses that hold the cell, the partial ones last. */
    private final List<List<House>> housesByCell = new ArrayList<>();

    private final CellSet[] peers;

    private Rules(Design design) {
        this(design, List.of());
    }

    /** Those of the known conditions that the design states too are taken over, with all that they have worked out. */
    private Rules(Design design, List<Condition> known) {
        Primitives stated = new Primitives(design);
        this.design = design;
        cells = design.layout().cells();
        houses = List.copyOf(stated.houses);
        rows = List.copyOf(houses.subList(design.size(), 2 * design.size()));
        columns = List.copyOf(houses.subList(2 * design.size(), 3 * design.size()));
        partialHouses = List.copyOf(stated.partialHouses);
        sums = List.copyOf(stated.sums);
        plain = !design.layout().jigsaw() && design.clues().isEmpty();
        hasOnlyHouses = stated.onlyHouses;
        peers = new CellSet[Math.max(Cell.CLASSIC_COUNT, cells.size())];
        for (int index = 0; index < peers.length; index++) {
            housesByCell.add(new ArrayList<>(4));
            peers[index] = CellSet.NONE;
        }
        for (List<House> some : List.of(houses, partialHouses)) {
            for (House house : some) {
                for (Cell cell : house.cells()) {
                    housesByCell.get(cell.index()).add(house);
                    peers[cell.index()] =
                            peers[cell.index()].union(house.cells()).without(cell);
                }
            }
        }
        housesByCell.replaceAll(List::copyOf);
        conditions = stated.conditions(peers, known);
    }

    /**
     * Compiles the design. A jigsaw's regions are numbered by their first cells, and a blank clue stays only if it is alone of its type.
     *
     * @throws RulesException if the design makes no board
     */
    public static Rules of(Design design) {
        Design drawn = design.clues().isEmpty()
                ? design
                : design.keeping(
                        clue -> !clue.isBlank() || design.drawn(clue.type()).isEmpty());
        if (design.layout().jigsaw()) {
            return new Rules(drawn.with(finished(design.layout())));
        }
        return drawn.equals(CLASSIC.design) ? CLASSIC : new Rules(drawn);
    }

    /** Rows, columns and the usual boxes. */
    public static Rules plain(int size) {
        return of(Design.of(size));
    }

    /** These rules with some drawn clues changed. It saves time over {@link #of}, since the other clues are not compiled again. */
    public Rules redrawn(Design changed) {
        return new Rules(changed, conditions);
    }

    public Design design() {
        return design;
    }

    /** The number of rows, of columns and of digits. */
    public int size() {
        return design.size();
    }

    public CellSet cells() {
        return cells;
    }

    /** The length of an array with an item for each {@link Cell#index} of the board. */
    public int indexCount() {
        return peers.length;
    }

    public DigitSet digits() {
        return DigitSet.upTo(size());
    }

    /** Whether the board has rows, columns and boxes, and nothing else. */
    public boolean isPlain() {
        return plain;
    }

    /** Whether the board is plain and has nine rows. */
    public boolean isClassic() {
        return isPlain() && size() == 9;
    }

    /** Whether houses that hold every digit are all that the rules state. */
    public boolean hasOnlyHouses() {
        return hasOnlyHouses;
    }

    /** Whether some clue goes by the digits' values, as a sum does, and does not only make them differ. */
    public boolean hasArithmetic() {
        return !sums.isEmpty() || !conditions.isEmpty();
    }

    /** The houses that hold every digit: the boxes or regions, the rows, the columns, and then those of clues. */
    public List<House> houses() {
        return houses;
    }

    /** The groups of cells that only have to differ. Those of the {@link #sums} are among them. */
    public List<House> partialHouses() {
        return partialHouses;
    }

    /** No two sums share a cell. */
    public List<Sum> sums() {
        return sums;
    }

    public List<Condition> conditions() {
        return conditions;
    }

    /** The boxes, or a jigsaw's regions. */
    public List<House> regions() {
        return houses.subList(0, size());
    }

    public List<House> rows() {
        return rows;
    }

    public List<House> columns() {
        return columns;
    }

    /** The houses that hold the cell, in the order of {@link #houses}. */
    public List<House> housesOf(Cell cell) {
        List<House> own = housesByCell.get(cell.index());
        int count = own.size();
        while (count > 0 && own.get(count - 1).kind() == House.Kind.PARTIAL) {
            count--;
        }
        return count == own.size() ? own : own.subList(0, count);
    }

    /** The houses that hold the cell, and then the partial houses that hold it. */
    public List<House> groupsOf(Cell cell) {
        return housesByCell.get(cell.index());
    }

    /** The box or region of one of the board's cells. */
    public House boxOf(Cell cell) {
        return housesByCell.get(cell.index()).get(0);
    }

    /** The houses that hold all of the cells, of which there is at least one. Partial houses count here, and come last. */
    public List<House> sharedHouses(CellSet some) {
        List<House> shared = new ArrayList<>(2);
        for (House house : housesByCell.get(some.first().index())) {
            if (house.cells().containsAll(some)) {
                shared.add(house);
            }
        }
        return shared;
    }

    /** The other cells that share a house with this one, even a partial one, and so cannot have its digit. */
    public CellSet peers(Cell cell) {
        return peers[cell.index()];
    }

    public boolean sees(Cell one, Cell other) {
        return peers(one).contains(other);
    }

    /** The cells that see every one of these. */
    public CellSet commonPeers(CellSet some) {
        CellSet common = cells;
        for (Cell cell : some) {
            common = common.intersect(peers(cell));
        }
        return common;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Rules that && design.equals(that.design));
    }

    @Override
    public int hashCode() {
        return design.hashCode();
    }

    /** The line of an empty board. */
    @Override
    public String toString() {
        return Grid.empty(this).toString();
    }

    private static Layout finished(Layout jigsaw) {
        List<CellSet> regions = jigsaw.regions().stream()
                .filter(region -> !region.isEmpty())
                .sorted(Comparator.comparing(CellSet::first))
                .toList();
        for (CellSet region : regions) {
            if (region.size() != jigsaw.size()) {
                throw new RulesException(Fault.REGION_SIZE, region.first(), region.size(), jigsaw.size());
            }
        }
        if (!CellSet.unionOf(regions).equals(jigsaw.cells())) {
            throw new RulesException(Fault.REGION_COUNT, regions.size(), jigsaw.size());
        }
        return Layout.jigsaw(jigsaw.size(), regions);
    }
}
