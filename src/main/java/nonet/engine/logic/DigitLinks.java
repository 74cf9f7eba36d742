package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;

/**
 * The strong links of one digit, and how far chains of them can reach. A set of the digit's places is a long, with a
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
    private final long[] inHouse;
    private final long[] peers;
    private final List<Link> links = new ArrayList<>(32);

    /** For each length of chain so far asked for: the answers of {@link #seenByEnds}. */
    private final List<long[]> seenByEnds = new ArrayList<>();

    /** The digit must have no more places than a long has bits. */
    DigitLinks(WorkingBoard board, int digit) {
        places = new Cell[board.cells(digit).size()];
        inHouse = new long[board.houses().size()];
        peers = new long[places.length];
        int count = 0;
        for (Cell cell : board.cells(digit)) {
            for (int house : board.housesOf(cell.index())) {
                inHouse[house] |= 1L << count;
            }
            places[count++] = cell;
        }
        notePeers(board);
        for (House house : board.houses()) {
            addLinks(house, board.tables().across[house.index()]);
        }
    }

    int count() {
        return links.size();
    }

    Link get(int link) {
        return links.get(link);
    }

    /**
     * For each link: the places that may see the end of a chain of so many links that starts with it. For one link this
     * is exact. For more it errs towards too many, which makes it quick and still rules out most fruitless starts.
     */
    long[] seenByEnds(int length) {
        while (seenByEnds.size() < length) {
            seenByEnds.add(
                    seenByEnds.isEmpty() ? seenByOwnEnds() : oneLinkLonger(seenByEnds.get(seenByEnds.size() - 1)));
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

    private void notePeers(WorkingBoard board) {
        for (int place = 0; place < places.length; place++) {
            long seen = 0;
            for (int house : board.housesOf(places[place].index())) {
                seen |= inHouse[house];
            }
            peers[place] = seen & ~(1L << place);
        }
        if (!board.rules().cages().isEmpty()) {
            for (int place = 0; place < places.length; place++) {
                for (int other = 0; other < places.length; other++) {
                    peers[place] |= board.rules().sees(places[place], places[other]) ? 1L << other : 0;
                }
            }
        }
    }

    /** A house has a link if it has two places, or if two of the houses across it hold all its places between them. */
    private void addLinks(House house, int[] across) {
        long all = inHouse[house.index()];
        if (Long.bitCount(all) == 2) {
            addLink(house, all & -all, all & (all - 1));
            addLink(house, all & (all - 1), all & -all);
        } else if (all != 0) {
            for (int one : across) {
                long from = all & inHouse[one];
                if (from == 0 || from == all) {
                    continue;
                }
                for (int other : across) {
                    long outside = all & ~inHouse[other];
                    if ((outside & ~from) == 0 && outside != 0) {
                        addLink(house, from, all & ~from);
                    }
                }
            }
        }
    }

    private void addLink(House house, long from, long to) {
        long seenByFrom = seenByAll(from) & ~to;
        long seenByTo = seenByAll(to) & ~from;
        // An end that sees nothing outside the link can neither join another link nor remove anything.
        if (seenByFrom != 0 && seenByTo != 0) {
            links.add(new Link(house, from, to, seenByFrom, seenByTo));
        }
    }

    private long seenByAll(long cells) {
        long seen = -1;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            seen &= peers[Long.numberOfTrailingZeros(rest)];
        }
        return seen;
    }

    private long[] seenByOwnEnds() {
        long[] seen = new long[links.size()];
        for (int link = 0; link < seen.length; link++) {
            seen[link] = links.get(link).seenByTo;
        }
        return seen;
    }

    /** A link can follow another only if that one's end sees both the first and the last place of its start. */
    private long[] oneLinkLonger(long[] shorter) {
        long[] byFirstPlace = new long[places.length];
        long[] byLastPlace = new long[places.length];
        for (int link = 0; link < shorter.length; link++) {
            long from = links.get(link).from;
            byFirstPlace[Long.numberOfTrailingZeros(from)] |= shorter[link];
            byLastPlace[Long.SIZE - 1 - Long.numberOfLeadingZeros(from)] |= shorter[link];
        }
        long[] seen = new long[shorter.length];
        for (int link = 0; link < seen.length; link++) {
            long viaFirst = 0;
            long viaLast = 0;
            for (long rest = links.get(link).seenByTo; rest != 0; rest &= rest - 1) {
                viaFirst |= byFirstPlace[Long.numberOfTrailingZeros(rest)];
                viaLast |= byLastPlace[Long.numberOfTrailingZeros(rest)];
            }
            seen[link] = viaFirst & viaLast & ~links.get(link).cells();
        }
        return seen;
    }
}
