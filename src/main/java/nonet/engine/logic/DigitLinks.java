package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.grid.House;

/**
 * The strong links of one digit, and how far chains of them can reach. All of this holds until the digit loses a place.
 *
 * <p>A set of the digit's places is a long, with a bit for each place. On a large board a digit can have more than 64, and places then
 * share bits. The sets only ever err towards too many, so they rule out no chain, and {@link StrongLinks} checks those that are left.
 */
final class DigitLinks {
    /**
     * If the digit is not in the places {@code from} of the house, it is in the places {@code to}.
     *
     * @param start the bits of the places {@code from}
     * @param own the bits that belong to the link's places alone
     * @param seenByFrom the places outside the link that see all of that end
     */
    record Link(House house, int from, int to, long start, long own, long seenByFrom, long seenByTo) {
        int size() {
            return Integer.bitCount(from | to);
        }
    }

    private final WorkingBoard board;

    /** By cell index: the cell's bit, and the bits of its peers. */
    private final long[] bits;

    private final long[] peers;

    /** The bits that stand for one place each. */
    private final long unshared;

    private final int bitCount;
    private final List<Link> links = new ArrayList<>(32);

    /** For each length of chain so far asked for: the answers of {@link #seenByEnds}. */
    private final List<long[]> seenByEnds = new ArrayList<>();

    DigitLinks(WorkingBoard board, int digit) {
        this.board = board;
        int[] places = board.cells(digit).indexes();
        bitCount = Math.min(places.length, Long.SIZE);
        unshared = places.length <= Long.SIZE ? -1 : 0;
        bits = new long[board.indexCount()];
        peers = new long[bits.length];
        long[] inHouse = new long[board.houses().size()];
        for (int place = 0; place < places.length; place++) {
            bits[places[place]] = 1L << place;
            for (int house : board.housesOf(places[place])) {
                inHouse[house] |= 1L << place;
            }
        }
        for (int cell : places) {
            peers[cell] = peersOf(cell, inHouse) & ~(bits[cell] & unshared);
        }
        for (int house = 0; house < inHouse.length; house++) {
            addLinks(house, board.places(house, digit));
        }
    }

    int count() {
        return links.size();
    }

    Link get(int link) {
        return links.get(link);
    }

    /**
     * For each link: the places that may see the end of a chain of so many links that starts with it. This errs towards too many, which
     * makes it quick and still rules out most fruitless starts.
     */
    long[] seenByEnds(int length) {
        while (seenByEnds.size() < length) {
            seenByEnds.add(
                    seenByEnds.isEmpty() ? seenByOwnEnds() : oneLinkLonger(seenByEnds.get(seenByEnds.size() - 1)));
        }
        return seenByEnds.get(length - 1);
    }

    private long peersOf(int cell, long[] inHouse) {
        long seen = 0;
        for (int house : board.housesOf(cell)) {
            seen |= inHouse[house];
        }
        if (!board.rules().partialHouses().isEmpty()) {
            for (Cell peer : board.rules().peers(Cell.of(cell))) {
                seen |= bits[peer.index()];
            }
        }
        return seen;
    }

    /** A house has a link if it has two places, or if two of the houses across it hold all its places between them. */
    private void addLinks(int house, int all) {
        if (Integer.bitCount(all) == 2) {
            addLink(house, all & -all, all & (all - 1));
            addLink(house, all & (all - 1), all & -all);
        } else if (all != 0) {
            int[] groups = board.tables().groups[house];
            for (int one : groups) {
                int from = all & one;
                if (from == 0 || from == all) {
                    continue;
                }
                for (int other : groups) {
                    int outside = all & ~other;
                    if ((outside & ~from) == 0 && outside != 0) {
                        addLink(house, from, all & ~from);
                    }
                }
            }
        }
    }

    private void addLink(int house, int from, int to) {
        long start = 0;
        long end = 0;
        long seenByFrom = -1;
        long seenByTo = -1;
        for (int rest = from; rest != 0; rest &= rest - 1) {
            start |= bits[board.cellAt(house, rest)];
            seenByFrom &= peers[board.cellAt(house, rest)];
        }
        for (int rest = to; rest != 0; rest &= rest - 1) {
            end |= bits[board.cellAt(house, rest)];
            seenByTo &= peers[board.cellAt(house, rest)];
        }
        long own = (start | end) & unshared;
        // An end that sees nothing outside the link can neither join another link nor remove anything.
        if ((seenByFrom & ~own) != 0 && (seenByTo & ~own) != 0) {
            links.add(new Link(board.house(house), from, to, start, own, seenByFrom & ~own, seenByTo & ~own));
        }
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
        long[] byFirstPlace = new long[bitCount];
        long[] byLastPlace = new long[bitCount];
        for (int link = 0; link < shorter.length; link++) {
            long start = links.get(link).start;
            byFirstPlace[Long.numberOfTrailingZeros(start)] |= shorter[link];
            byLastPlace[Long.SIZE - 1 - Long.numberOfLeadingZeros(start)] |= shorter[link];
        }
        long[] seen = new long[shorter.length];
        for (int link = 0; link < seen.length; link++) {
            long viaFirst = 0;
            long viaLast = 0;
            for (long rest = links.get(link).seenByTo; rest != 0; rest &= rest - 1) {
                viaFirst |= byFirstPlace[Long.numberOfTrailingZeros(rest)];
                viaLast |= byLastPlace[Long.numberOfTrailingZeros(rest)];
            }
            seen[link] = viaFirst & viaLast & ~links.get(link).own;
        }
        return seen;
    }
}
