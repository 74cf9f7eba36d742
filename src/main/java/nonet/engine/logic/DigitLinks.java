package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;

/**
 * The strong links of one digit, and which can follow which in a chain. A set of the digit's places is a long, with a
 * bit for each place, row by row. All of this holds until the digit loses a place.
 */
final class DigitLinks {
    /** If the digit is not in {@code from}, it is in {@code to}. Each end is seen by some places outside the link. */
    record Link(House house, long from, long to, long seenByFrom, long seenByTo) {
        long cells() {
            return from | to;
        }
    }

    private final Cell[] places;
    private final long[] bitOfCell = new long[Cell.COUNT];
    private final long[] peers;
    private final List<Link> links = new ArrayList<>();

    /** The followers of all links in one row: those of a link start at its index in {@link #firstFollower}. */
    private final int[] followers;

    private final int[] firstFollower;

    /** For each length of chain so far asked for: the answers of {@link #seenByEnds}. */
    private final List<long[]> seenByEnds = new ArrayList<>();

    /** The digit must have no more places than a long has bits. */
    DigitLinks(WorkingBoard board, int digit) {
        CellSet cells = board.cells(digit);
        places = new Cell[cells.size()];
        peers = new long[places.length];
        int count = 0;
        for (Cell cell : cells) {
            bitOfCell[cell.index()] = 1L << count;
            places[count++] = cell;
        }
        notePeers(board, digit);
        for (int house = 0; house < board.houses().size(); house++) {
            addLinks(board, house, board.places(house, digit));
        }
        firstFollower = new int[links.size() + 1];
        followers = listFollowers();
    }

    int count() {
        return links.size();
    }

    Link get(int link) {
        return links.get(link);
    }

    /** The links that start where the link's end sees, and share no cell with it. */
    int[] followers(int link) {
        return Arrays.copyOfRange(followers, firstFollower[link], firstFollower[link + 1]);
    }

    /**
     * For each link: the places that see the end of some chain of so many links that starts with it. Chains that cross
     * themselves count here, which makes it quick to work out and still rules out nearly every fruitless start.
     */
    long[] seenByEnds(int length) {
        while (seenByEnds.size() < length) {
            seenByEnds.add(seenByEnds.isEmpty() ? seenByOwnEnds() : oneLinkLonger(seenByEnds.get(seenByEnds.size() - 1)));
        }
        return seenByEnds.get(length - 1);
    }

    CellSet cells(long bits) {
        CellSet cells = CellSet.NONE;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            cells = cells.with(places[Long.numberOfTrailingZeros(rest)]);
        }
        return cells;
    }

    private void notePeers(WorkingBoard board, int digit) {
        for (int house = 0; house < board.houses().size(); house++) {
            makePeers(bits(board, house, board.places(house, digit)));
        }
        for (Cage cage : board.rules().cages()) {
            long inCage = 0;
            for (Cell cell : cage.cells()) {
                inCage |= bitOfCell[cell.index()];
            }
            makePeers(inCage);
        }
    }

    private void makePeers(long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            peers[Long.numberOfTrailingZeros(rest)] |= cells & ~(rest & -rest);
        }
    }

    private void addLinks(WorkingBoard board, int house, int all) {
        if (Integer.bitCount(all) == 2) {
            addLink(board, house, all & -all, all);
            addLink(board, house, all & (all - 1), all);
        } else if (all != 0) {
            int[] groups = board.tables().groups[house];
            for (int one : groups) {
                for (int other : groups) {
                    if ((all & ~(one | other)) == 0 && (all & ~one) != 0 && (all & ~other) != 0) {
                        addLink(board, house, all & one, all);
                    }
                }
            }
        }
    }

    private void addLink(WorkingBoard board, int house, int fromPlaces, int allPlaces) {
        long from = bits(board, house, fromPlaces);
        long to = bits(board, house, allPlaces & ~fromPlaces);
        long seenByFrom = seenByAll(from) & ~to;
        long seenByTo = seenByAll(to) & ~from;
        // An end that sees nothing outside the link can neither join another link nor remove anything.
        if (seenByFrom != 0 && seenByTo != 0) {
            links.add(new Link(board.house(house), from, to, seenByFrom, seenByTo));
        }
    }

    private long bits(WorkingBoard board, int house, int inHouse) {
        long bits = 0;
        for (int rest = inHouse; rest != 0; rest &= rest - 1) {
            bits |= bitOfCell[board.cellAt(house, rest)];
        }
        return bits;
    }

    private long seenByAll(long cells) {
        long seen = -1;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            seen &= peers[Long.numberOfTrailingZeros(rest)];
        }
        return seen;
    }

    private int[] listFollowers() {
        long[] from = new long[links.size()];
        long[] to = new long[links.size()];
        for (int link = 0; link < from.length; link++) {
            from[link] = links.get(link).from;
            to[link] = links.get(link).to;
        }
        int[] list = new int[8 * from.length];
        int count = 0;
        for (int link = 0; link < from.length; link++) {
            if (list.length < count + from.length) {
                list = Arrays.copyOf(list, 2 * list.length);
            }
            long unseen = ~links.get(link).seenByTo;
            long own = from[link] | to[link];
            for (int next = 0; next < from.length; next++) {
                // Every link is written, and a follower is kept by counting it: a branch here would be hard to predict.
                long faults = (from[next] & unseen) | (to[next] & own);
                list[count] = next;
                count += Long.numberOfLeadingZeros(faults) / Long.SIZE;
            }
            firstFollower[link + 1] = count;
        }
        return list;
    }

    private long[] seenByOwnEnds() {
        long[] seen = new long[links.size()];
        for (int link = 0; link < seen.length; link++) {
            seen[link] = links.get(link).seenByTo;
        }
        return seen;
    }

    private long[] oneLinkLonger(long[] shorter) {
        long[] seen = new long[links.size()];
        for (int link = 0; link < seen.length; link++) {
            long any = 0;
            for (int index = firstFollower[link]; index < firstFollower[link + 1]; index++) {
                any |= shorter[followers[index]];
            }
            seen[link] = any & ~links.get(link).cells();
        }
        return seen;
    }
}
