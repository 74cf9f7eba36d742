package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/** The houses of a board as arrays, for the finders' inner loops. A place is a position within a house. */
final class HouseTables {
    /** Two houses that share several cells, seen from the base, with the places of those cells in each. */
    record Crossing(int base, int inBase, int cover, int inCover) {}

    private static final HouseTables CLASSIC = new HouseTables(Rules.CLASSIC.houses());

    /** A generator rates many puzzles of one board in a row, so the latest tables are kept. */
    private static final AtomicReference<HouseTables> LATEST = new AtomicReference<>(CLASSIC);

    final List<House> houses;

    /** For a house and a place: the cell. */
    final int[][] cells;

    /** For a cell: its houses, and its place in each. */
    final int[][] housesOf = new int[Cell.COUNT][0];

    final int[][] placesOf = new int[Cell.COUNT][0];

    /** For a cell: its houses as a bit set. No board has more than 31, so they fit in an int. */
    final int[] houseBits = new int[Cell.COUNT];

    /** The boxes, regions and windows, as a bit set. The other houses are lines. */
    final int blockBits;

    /** For a line: the places that it shares with each block. For a block: those that it shares with each line. */
    final int[][] groups;

    /** For a line: the blocks that it meets. For a block: the lines. */
    final int[][] across;

    /** For a house: the crossings that have it as their base. */
    final Crossing[][] crossings;

    /** For a house and two or more of its places: those of its crossings that hold them all, as a bit set. */
    final short[][] crossingsHolding;

    final List<Crossing> fromLines = new ArrayList<>();

    private HouseTables(List<House> houses) {
        this.houses = houses;
        cells = new int[houses.size()][];
        groups = new int[houses.size()][];
        across = new int[houses.size()][0];
        crossings = new Crossing[houses.size()][];
        crossingsHolding = new short[houses.size()][1 << 9];
        for (House house : houses) {
            int[] own = new int[house.cells().size()];
            int place = 0;
            for (Cell cell : house.cells()) {
                housesOf[cell.index()] = append(housesOf[cell.index()], house.index());
                placesOf[cell.index()] = append(placesOf[cell.index()], place);
                houseBits[cell.index()] |= 1 << house.index();
                own[place++] = cell.index();
            }
            cells[house.index()] = own;
        }
        int blocks = 0;
        for (House house : houses) {
            addCrossings(house);
            if (house.kind().isLine()) {
                fromLines.addAll(List.of(crossings[house.index()]));
            } else {
                blocks |= 1 << house.index();
            }
        }
        blockBits = blocks;
    }

    static HouseTables of(Rules rules) {
        if (rules.houses().equals(CLASSIC.houses)) {
            return CLASSIC;
        }
        return LATEST.updateAndGet(
                latest -> latest.houses.equals(rules.houses()) ? latest : new HouseTables(rules.houses()));
    }

    /** The places that the cells have in the house. */
    int places(int house, CellSet some) {
        int places = 0;
        for (int place = 0; place < cells[house].length; place++) {
            places |= some.contains(Cell.of(cells[house][place])) ? 1 << place : 0;
        }
        return places;
    }

    private void addCrossings(House base) {
        int[] shared = {};
        List<Crossing> found = new ArrayList<>();
        for (House cover : houses) {
            if (cover.index() != base.index() && cover.cells().intersects(base.cells())) {
                int inBase = places(base.index(), cover.cells());
                if (cover.kind().isLine() != base.kind().isLine()) {
                    shared = append(shared, inBase);
                    across[base.index()] = append(across[base.index()], cover.index());
                }
                if (Integer.bitCount(inBase) > 1) {
                    int inCover = places(cover.index(), base.cells());
                    noteHolding(base.index(), inBase, found.size());
                    found.add(new Crossing(base.index(), inBase, cover.index(), inCover));
                }
            }
        }
        groups[base.index()] = shared;
        crossings[base.index()] = found.toArray(Crossing[]::new);
    }

    private void noteHolding(int house, int inBase, int crossing) {
        for (int some = inBase; some != 0; some = (some - 1) & inBase) {
            if (Integer.bitCount(some) > 1) {
                crossingsHolding[house][some] |= (short) (1 << crossing);
            }
        }
    }

    private static int[] append(int[] numbers, int number) {
        int[] longer = Arrays.copyOf(numbers, numbers.length + 1);
        longer[numbers.length] = number;
        return longer;
    }
}
