package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;

/**
 * Short chains on one digit, made of houses where it has just two spots: skyscrapers, kites, empty rectangles and
 * their longer relatives. A spot may be a group, the two or three cells that a box shares with a line.
 */
final class StrongLinks {
    /**
     * If the digit is not in {@code from}, it is in {@code to}. The sets are bits of {@link #places}.
     */
    private record Link(House house, long from, long to, long seenByFrom, long seenByTo) {
        long cells() {
            return from | to;
        }
    }

    private final WorkingBoard board;
    private final int digit;
    private final int length;
    private final Findings out;
    private final List<Link> links = new ArrayList<>();
    private final List<Link> path = new ArrayList<>();
    private final List<Cell> places;
    private final long[] bitOfCell = new long[Cell.COUNT];
    private final long[] peers = new long[Long.SIZE];

    private StrongLinks(WorkingBoard board, int digit, int length, Findings out) {
        this.board = board;
        this.digit = digit;
        this.length = length;
        this.out = out;
        this.places = board.cells(digit).toList();
    }

    static void find(WorkingBoard board, int length, Findings out) {
        if (out.seeks(finnedFish(length))) {
            // Ratings count only those finned fish that are also chains, but a list of all instances needs every one.
            Fishes.finned(board, length, finnedFish(length), out);
            return;
        }
        for (int digit = 1; digit <= board.size(); digit++) {
            // The places must fit in a long. A digit has more only in a Killer that is still almost untouched.
            if (board.cells(digit).size() <= Long.SIZE) {
                new StrongLinks(board, digit, length, out).search();
            }
        }
    }

    private void search() {
        for (int index = 0; index < places.size(); index++) {
            bitOfCell[places.get(index).index()] = 1L << index;
        }
        for (int house = 0; house < board.houses().size(); house++) {
            makePeers(bits(house, board.places(house, digit)));
        }
        for (Cage cage : board.rules().cages()) {
            long inCage = 0;
            for (Cell cell : cage.cells()) {
                inCage |= bitOfCell[cell.index()];
            }
            makePeers(inCage);
        }
        for (House house : board.houses()) {
            addLinks(house);
        }
        for (Link link : links) {
            extend(link, 0, link.seenByFrom);
        }
    }

    private void makePeers(long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            peers[Long.numberOfTrailingZeros(rest)] |= cells & ~(rest & -rest);
        }
    }

    private void addLinks(House house) {
        int all = board.places(house.index(), digit);
        int[] groups = board.tables().groups[house.index()];
        if (Integer.bitCount(all) == 2) {
            addLink(house, all & -all, all);
            addLink(house, all & (all - 1), all);
        } else if (all != 0) {
            for (int one : groups) {
                for (int other : groups) {
                    if ((all & ~(one | other)) == 0 && (all & ~one) != 0 && (all & ~other) != 0) {
                        addLink(house, all & one, all);
                    }
                }
            }
        }
    }

    private void addLink(House house, int fromPlaces, int allPlaces) {
        long from = bits(house.index(), fromPlaces);
        long to = bits(house.index(), allPlaces & ~fromPlaces);
        links.add(new Link(house, from, to, seenByAll(from), seenByAll(to)));
    }

    private long bits(int house, int inHouse) {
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

    private CellSet cells(long bits) {
        CellSet cells = CellSet.NONE;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            cells = cells.with(places.get(Long.numberOfTrailingZeros(rest)));
        }
        return cells;
    }

    /** The targets are the places that see the chain's start and are not part of it. */
    private void extend(Link link, long usedBefore, long targetsBefore) {
        long targets = targetsBefore & ~link.cells();
        long used = usedBefore | link.cells();
        if (targets == 0) {
            return;
        }
        path.add(link);
        if (path.size() < length) {
            for (Link next : links) {
                if (((next.from & ~link.seenByTo) | (used & next.cells())) == 0) {
                    extend(next, used, targets);
                }
            }
        } else if ((targets & link.seenByTo) != 0) {
            report(Candidate.in(cells(targets & link.seenByTo), digit));
        }
        path.remove(path.size() - 1);
    }

    private void report(List<Candidate> eliminations) {
        List<House> houses = path.stream().map(Link::house).toList();
        int cells = path.stream().mapToInt(link -> Long.bitCount(link.cells())).sum();
        boolean grouped = cells > 2 * length;
        boolean boxes = houses.stream().anyMatch(house -> !isRowOrColumn(house));
        boolean parallel = !boxes && houses.stream().map(House::kind).distinct().count() == 1;
        Rating rating = rate(grouped, boxes, parallel);
        if (!out.wants(rating, cells) || !isJoinedByHouses()) {
            return;
        }
        if (parallel && (grouped || length > 2) && !out.seeks(rating.technique())) {
            for (Step fish : Fishes.finnedOn(board, digit, houses, new Rating(rating.tenths(), finnedFish(length)))) {
                if (fish.eliminations().containsAll(eliminations)) {
                    out.add(fish, cells);
                    return;
                }
            }
        }
        out.add(Step.removing(rating, new Pattern.Chain(inferences(), false), eliminations), cells);
    }

    private static boolean isRowOrColumn(House house) {
        return house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN;
    }

    /** Two groups can see each other, cell by cell, through different houses. A link that has no one house is too hard to tell. */
    private boolean isJoinedByHouses() {
        for (int index = 1; index < path.size(); index++) {
            if (board.rules()
                    .sharedHouses(cells(path.get(index - 1).to | path.get(index).from))
                    .isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private Rating rate(boolean grouped, boolean boxes, boolean parallel) {
        if (length > 2) {
            Technique technique = length == 3 ? Technique.THREE_STRONG_LINKS : Technique.FOUR_STRONG_LINKS;
            return new Rating(technique.tenths() + (grouped ? 3 : parallel ? 0 : boxes ? 1 : 2), technique);
        }
        if (grouped) {
            return (isEmptyRectangle() ? Technique.EMPTY_RECTANGLE : Technique.GROUPED_TURBOT_FISH).rating();
        }
        return (parallel ? Technique.SKYSCRAPER : boxes ? Technique.TURBOT_FISH : Technique.TWO_STRING_KITE).rating();
    }

    /** A box whose places make a cross, and a line with a plain pair. */
    private boolean isEmptyRectangle() {
        return path.stream().anyMatch(link -> link.house.kind().isLine() && Long.bitCount(link.cells()) == 2)
                && path.stream().anyMatch(link -> !link.house.kind().isLine());
    }

    private List<Inference> inferences() {
        List<Inference> inferences = new ArrayList<>();
        Claim previous = null;
        for (Link link : path) {
            Claim absent = new Claim(cells(link.from), digit, false);
            if (previous == null) {
                inferences.add(Inference.assume(absent));
            } else {
                House shared = board.rules()
                        .sharedHouses(previous.cells().union(absent.cells()))
                        .get(0);
                inferences.add(new Inference(absent, List.of(previous), shared));
            }
            previous = new Claim(cells(link.to), digit, true);
            inferences.add(new Inference(previous, List.of(absent), link.house));
        }
        return List.copyOf(inferences);
    }

    private static Technique finnedFish(int size) {
        return switch (size) {
            case 2 -> Technique.FINNED_X_WING;
            case 3 -> Technique.FINNED_SWORDFISH;
            default -> Technique.FINNED_JELLYFISH;
        };
    }
}
