package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.logic.DigitLinks.Link;
import nonet.engine.logic.Inference.Claim;

/**
 * Short chains on one digit, made of houses where it has just two spots: skyscrapers, kites, empty rectangles and
 * their longer relatives. A spot may be a group, the two or three cells that a box shares with a line.
 */
final class StrongLinks {
    private final WorkingBoard board;
    private final int digit;
    private final int length;
    private final Findings out;
    private final DigitLinks links;
    private final Link[] path;

    private StrongLinks(WorkingBoard board, int digit, int length, Findings out) {
        this.board = board;
        this.digit = digit;
        this.length = length;
        this.out = out;
        this.links = board.links(digit);
        this.path = new Link[length];
    }

    static void find(WorkingBoard board, int length, Findings out) {
        if (out.seeks(finnedFish(length))) {
            // Ratings count only those finned fish that are also chains, but a list of all instances needs every one.
            Fishes.finned(board, length, finnedFish(length), out);
            return;
        }
        // The chains of one length share a backlog, under the name of their fish.
        Backlog backlog = board.digitBacklog();
        for (int index = -1; (index = backlog.next(finnedFish(length), index)) >= 0; ) {
            new StrongLinks(board, index + 1, length, out).search();
            if (out.isEmpty()) {
                backlog.strike(finnedFish(length), index);
            }
        }
    }

    private void search() {
        long[] seenByEnds = links.seenByEnds(length);
        for (int link = 0; link < links.count(); link++) {
            long targets = links.get(link).seenByFrom() & seenByEnds[link];
            if (targets != 0) {
                extend(0, link, 0, targets);
            }
        }
    }

    /** The targets are the places outside the chain that see its start, and may yet see its end. */
    private void extend(int depth, int link, long usedBefore, long targets) {
        path[depth] = links.get(link);
        if (depth + 1 == length) {
            report();
            return;
        }
        long used = usedBefore | path[depth].own();
        long[] seenByEnds = links.seenByEnds(length - depth - 1);
        long unseen = ~path[depth].seenByTo();
        for (int next = 0; next < seenByEnds.length; next++) {
            Link follower = links.get(next);
            if (((follower.start() & unseen) | (follower.own() & used)) == 0 && (targets & seenByEnds[next]) != 0) {
                extend(depth + 1, next, used, targets & seenByEnds[next]);
            }
        }
    }

    private void report() {
        int cells = 0;
        boolean boxes = false;
        boolean oneKind = true;
        for (Link link : path) {
            cells += link.size();
            boxes |= !isRowOrColumn(link.house());
            oneKind &= link.house().kind() == path[0].house().kind();
        }
        boolean grouped = cells > 2 * length;
        boolean parallel = !boxes && oneKind;
        Rating rating = rate(grouped, boxes, parallel);
        if (!out.wants(rating, cells) || !isJoinedByHouses()) {
            return;
        }
        CellSet used = CellSet.NONE;
        for (Link link : path) {
            used = used.union(from(link)).union(to(link));
        }
        CellSet targets = board.rules()
                .commonPeers(from(path[0]).union(to(path[length - 1])))
                .intersect(board.cells(digit))
                .minus(used);
        if (used.size() < cells || targets.isEmpty()) {
            return;
        }
        List<Candidate> eliminations = Candidate.in(targets, digit);
        if (parallel && (grouped || length > 2) && !out.seeks(rating.technique())) {
            List<House> houses = Arrays.stream(path).map(Link::house).toList();
            for (Step fish : Fishes.finnedOn(board, digit, houses, new Rating(rating.tenths(), finnedFish(length)))) {
                if (fish.eliminations().containsAll(eliminations)) {
                    out.add(fish, cells);
                    return;
                }
            }
        }
        out.add(Step.removing(rating, new Pattern.Chain(inferences(), false, null), eliminations), cells);
    }

    private CellSet from(Link link) {
        return board.cellsAt(link.house().index(), link.from());
    }

    private CellSet to(Link link) {
        return board.cellsAt(link.house().index(), link.to());
    }

    private static boolean isRowOrColumn(House house) {
        return house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN;
    }

    /** Two groups can see each other, cell by cell, through different houses. Such a chain is skipped: the hint could not name the house. */
    private boolean isJoinedByHouses() {
        for (int index = 1; index < length; index++) {
            if (board.rules()
                    .sharedHouses(to(path[index - 1]).union(from(path[index])))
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
        boolean plainLine = false;
        boolean box = false;
        for (Link link : path) {
            plainLine |= link.house().isLine() && link.size() == 2;
            box |= !link.house().isLine();
        }
        return plainLine && box;
    }

    private List<Inference> inferences() {
        List<Inference> inferences = new ArrayList<>();
        Claim previous = null;
        for (Link link : path) {
            Claim absent = new Claim(from(link), digit, false);
            if (previous == null) {
                inferences.add(Inference.assume(absent));
            } else {
                House shared = board.rules()
                        .sharedHouses(previous.cells().union(absent.cells()))
                        .get(0);
                inferences.add(new Inference(absent, List.of(previous), shared));
            }
            previous = new Claim(to(link), digit, true);
            inferences.add(new Inference(previous, List.of(absent), link.house()));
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
