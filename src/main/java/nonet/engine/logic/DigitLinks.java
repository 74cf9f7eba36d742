package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;

/** The strong links of one digit, and how far chains of them can reach. All of this holds until the digit loses a place. */
final class DigitLinks {
    /** If the digit is not in {@code from}, it is in {@code to}. Each end is seen by some of the digit's places outside the link. */
    record Link(House house, CellSet from, CellSet to, CellSet cells, CellSet seenByFrom, CellSet seenByTo) {}

    private final WorkingBoard board;
    private final CellSet places;
    private final List<Link> links = new ArrayList<>(32);

    /** For each link: the links whose start its end sees. */
    private final int[][] followers;

    /** For each length of chain so far asked for: the answers of {@link #seenByEnds}. */
    private final List<CellSet[]> seenByEnds = new ArrayList<>();

    DigitLinks(WorkingBoard board, int digit) {
        this.board = board;
        places = board.cells(digit);
        for (int house = 0; house < board.houses().size(); house++) {
            addLinks(house, board.places(house, digit));
        }
        followers = new int[links.size()][];
        int[] found = new int[links.size()];
        for (int link = 0; link < followers.length; link++) {
            CellSet seen = links.get(link).seenByTo;
            int count = 0;
            for (int next = 0; next < followers.length; next++) {
                found[count] = next;
                count += seen.containsAll(links.get(next).from) ? 1 : 0;
            }
            followers[link] = Arrays.copyOf(found, count);
        }
    }

    int count() {
        return links.size();
    }

    Link get(int link) {
        return links.get(link);
    }

    int[] followers(int link) {
        return followers[link];
    }

    /**
     * For each link: the places that may see the end of a chain of so many links that starts with it. For one link this is exact. For more,
     * it includes chains that cross themselves, and still rules out most fruitless starts.
     */
    CellSet[] seenByEnds(int length) {
        while (seenByEnds.size() < length) {
            CellSet[] seen = new CellSet[links.size()];
            for (int link = 0; link < seen.length; link++) {
                seen[link] = seenByEnds.isEmpty()
                        ? links.get(link).seenByTo
                        : seenByFollowers(link, seenByEnds.get(seenByEnds.size() - 1));
            }
            seenByEnds.add(seen);
        }
        return seenByEnds.get(length - 1);
    }

    private CellSet seenByFollowers(int link, CellSet[] shorter) {
        CellSet seen = CellSet.NONE;
        for (int next : followers[link]) {
            seen = seen.union(shorter[next]);
        }
        return seen.minus(links.get(link).cells);
    }

    /** A house has a link if it has two places, or if two of the houses across it hold all its places between them. */
    private void addLinks(int house, int all) {
        if (Integer.bitCount(all) == 2) {
            addLink(house, all & -all, all & (all - 1), true);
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
                        addLink(house, from, all & ~from, false);
                    }
                }
            }
        }
    }

    private void addLink(int house, int fromPlaces, int toPlaces, boolean bothWays) {
        CellSet from = board.cellsAt(house, fromPlaces);
        CellSet to = board.cellsAt(house, toPlaces);
        CellSet seenByFrom = seenByAll(house, fromPlaces).minus(to);
        CellSet seenByTo = seenByAll(house, toPlaces).minus(from);
        // An end that sees nothing outside the link can neither join another link nor remove anything.
        if (!seenByFrom.isEmpty() && !seenByTo.isEmpty()) {
            CellSet cells = from.union(to);
            links.add(new Link(board.house(house), from, to, cells, seenByFrom, seenByTo));
            if (bothWays) {
                links.add(new Link(board.house(house), to, from, cells, seenByTo, seenByFrom));
            }
        }
    }

    private CellSet seenByAll(int house, int somePlaces) {
        CellSet seen = places;
        for (int rest = somePlaces; rest != 0; rest &= rest - 1) {
            seen = seen.intersect(board.rules().peers(Cell.of(board.cellAt(house, rest))));
        }
        return seen;
    }
}
