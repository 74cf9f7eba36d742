package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/** The houses of a board as arrays, for the finders' inner loops. A place is a position within a house. */
final class HouseTables {
    /** Two houses that share several cells, seen from the base, with the places of those cells in each. */
    record Crossing(int base, int inBase, int cover, int inCover) {}

    private static final HouseTables CLASSIC = new HouseTables(Rules.CLASSIC);

    /** A generator rates many puzzles of one board in a row, so the latest tables are kept. */
    private static final AtomicReference<HouseTables> LATEST = new AtomicReference<>(CLASSIC);

    final List<House> houses;

    /** For a house and a place: the cell. */
    final int[][] cells;

    /** For a cell: its houses, and its place in each. */
    final int[][] housesOf;

    final int[][] placesOf;

    /** For a cell: the {@link Backlog#bit} of each of its houses. */
    final long[] houseBits;

    /** For a house: whether it is a line. The others are blocks: boxes, regions, windows and the like. */
    final boolean[] isLine;

    /** For a line: the places that it shares with each block. For a block: those that it shares with each line. */
    final int[][] groups;

    /** For a house: the crossings that have it as their base. */
    final Crossing[][] crossings;

    /** For a house and a place: those of its crossings that hold the place, as a bit set. Past the last place there are none. */
    final long[][] crossingsAt;

    final List<Crossing> fromLines = new ArrayList<>();

    private HouseTables(Rules rules) {
        houses = rules.houses();
        housesOf = new int[rules.indexCount()][0];
        placesOf = new int[rules.indexCount()][0];
        houseBits = new long[rules.indexCount()];
        cells = new int[houses.size()][];
        isLine = new boolean[houses.size()];
        groups = new int[houses.size()][];
        crossings = new Crossing[houses.size()][];
        crossingsAt = new long[houses.size()][Integer.SIZE + 1];
        for (House house : houses) {
            int[] own = house.cells().indexes();
            for (int place = 0; place < own.length; place++) {
                housesOf[own[place]] = append(housesOf[own[place]], house.index());
                placesOf[own[place]] = append(placesOf[own[place]], place);
                houseBits[own[place]] |= Backlog.bit(house.index());
            }
            cells[house.index()] = own;
            isLine[house.index()] = house.isLine();
        }
        for (House house : houses) {
            addCrossings(house);
            if (house.isLine()) {
                fromLines.addAll(List.of(crossings[house.index()]));
            }
        }
    }

    static HouseTables of(Rules rules) {
        if (rules.isClassic() || rules.houses().equals(CLASSIC.houses)) {
            return CLASSIC;
        }
        return LATEST.updateAndGet(latest -> latest.houses.equals(rules.houses()) ? latest : new HouseTables(rules));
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
                if (cover.isLine() != base.isLine()) {
                    shared = append(shared, inBase);
                }
                // The bit set fills only with dozens of extra regions, and then a crossover finds what a further
                // crossing would.
                if (Integer.bitCount(inBase) > 1 && found.size() < Long.SIZE) {
                    for (int rest = inBase; rest != 0; rest &= rest - 1) {
                        crossingsAt[base.index()][Integer.numberOfTrailingZeros(rest)] |= 1L << found.size();
                    }
                    found.add(new Crossing(base.index(), inBase, cover.index(), places(cover.index(), base.cells())));
                }
            }
        }
        groups[base.index()] = shared;
        crossings[base.index()] = found.toArray(Crossing[]::new);
    }

    private static int[] append(int[] numbers, int number) {
        int[] longer = Arrays.copyOf(numbers, numbers.length + 1);
        longer[numbers.length] = number;
        return longer;
    }
}
