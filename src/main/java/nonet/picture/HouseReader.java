package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.rule.RuleType;

/** Finds the houses that a board has beside its rows and columns: boxes or a jigsaw's regions, diagonals and windows. */
final class HouseReader {
    private static final int SIDE = Board.SIDE;
    private static final int REACH = 16;

    private final GrayU8 grey;
    private final Map<Cell, CellColours> looks;
    private final Layout boxes;

    /** For each edge, the width of its line times the line's contrast. */
    private final Map<List<Cell>, Double> weights = new HashMap<>();

    private final double thin;
    private final double thick;

    HouseReader(Board board, Map<Cell, CellColours> looks) {
        this.grey = board.grey();
        this.looks = looks;
        boxes = Layout.boxes(board.size());
        for (List<Cell> edge : boxes.edges()) {
            Cell second = edge.get(1);
            boolean vertical = edge.get(0).row() == second.row();
            int across = SIDE * (vertical ? second.column() : second.row());
            int along = SIDE * (vertical ? second.row() : second.column());
            weights.put(edge, weight(Stroke.profile(grey, vertical, across, REACH, along + SIDE / 4, SIDE / 2)));
        }
        thin = Ranks.at(0.25, weights.values().stream().mapToDouble(Double::doubleValue));
        thick = Ranks.at(0.85, weights.values().stream().mapToDouble(Double::doubleValue));
    }

    /** How surely the edge has a thick line, from 0 to 1. */
    double thickLine(List<Cell> edge) {
        return thick < 1.6 * thin
                ? 0
                : Math.max(0, Math.min(1, (weights.getOrDefault(edge, 0.0) - thin) / (thick - thin + 1)));
    }

    /** The boxes, or else the regions that thick lines or tints show. Where those are not whole, the cells that fit none are left out. */
    Layout layout() {
        int size = boxes.size();
        long strays = boxes.edges().stream()
                .filter(edge -> !isOfBox(edge) && thickLine(edge) > 0.5)
                .count();

        List<CellSet> whole = grown(this::thickLine).groups().stream()
                .filter(region -> region.size() == size)
                .toList();
        boolean jigsaw = strays >= 14
                && whole.stream()
                                .filter(region -> !boxes.regions().contains(region))
                                .count()
                        > size / 2;
        return regions(edge -> weights.getOrDefault(edge, 0.0))
                .or(() -> regions(this::tintStep))
                .orElseGet(() -> jigsaw
                        ? Layout.jigsaw(
                                size,
                                Stream.concat(whole.stream(), Stream.generate(() -> CellSet.NONE))
                                        .limit(size)
                                        .toList())
                        : boxes);
    }

    List<RuleType> extraHouses() {
        int last = boxes.size() - 1;
        Predicate<Cell> falling = cell -> cell.row() == cell.column();
        Predicate<Cell> rising = cell -> cell.row() + cell.column() == last;
        boolean both = isShaded(falling.or(rising));
        List<RuleType> types = new ArrayList<>();
        if (both || hasDiagonalLine(false) || isShaded(falling)) {
            types.add(RuleType.FALLING_DIAGONAL);
        }
        if (both || hasDiagonalLine(true) || isShaded(rising)) {
            types.add(RuleType.RISING_DIAGONAL);
        }
        if (boxes.size() == 9 && isShaded(cell -> cell.row() % 4 != 0 && cell.column() % 4 != 0)) {
            types.add(RuleType.WINDOKU);
        }
        return types;
    }

    /** Whole regions, if even the weakest of their borders stands out from nearly all that is inside them. */
    private Optional<Layout> regions(ToDoubleFunction<List<Cell>> wall) {
        Partition regions = grown(wall);
        if (regions.groups().size() != boxes.size()) {
            return Optional.empty();
        }
        // A smudge can move a cell or two out of a box, so regions that are nearly the boxes must be clear at every
        // edge.
        boolean strict = boxes.edges().stream()
                        .filter(edge -> regions.parts(edge) != isOfBox(edge))
                        .count()
                < 2L * boxes.size();
        double border = Ranks.at(
                strict ? 0 : 0.05, boxes.edges().stream().filter(regions::parts).mapToDouble(wall));
        double inside = Ranks.at(
                strict ? 0.99 : 0.9,
                boxes.edges().stream().filter(edge -> !regions.parts(edge)).mapToDouble(wall));
        return border > 1.2 * inside + 5 ? Optional.of(Layout.of(boxes.size(), regions.groups())) : Optional.empty();
    }

    private Partition grown(ToDoubleFunction<List<Cell>> wall) {
        return new Partition(boxes, wall, (joined, edge) -> joined.size() <= boxes.size());
    }

    private boolean isOfBox(List<Cell> edge) {
        return boxes.regionOf(edge.get(0)) != boxes.regionOf(edge.get(1));
    }

    /** How far apart the colours of the paper are on the two sides of an edge. */
    double tintStep(List<Cell> edge) {
        return Objects.requireNonNull(looks.get(edge.get(0)))
                .paper()
                .distance(Objects.requireNonNull(looks.get(edge.get(1))).paper());
    }

    private static double weight(float[] profile) {
        double sum = 0;
        for (int at = REACH - 8; at <= REACH + 8; at++) {
            sum += Stroke.beyond(profile[at], profile[REACH - 9], profile[REACH + 9]);
        }
        return sum;
    }

    /** Looks near both ends of the diagonal in each cell, where a digit does not reach. */
    private boolean hasDiagonalLine(boolean rising) {
        int found = 0;
        for (int cell = 0; cell < boxes.size(); cell++) {
            for (int start : new int[] {12, SIDE - 22}) {
                float[] profile = new float[13];
                for (int along = cell * SIDE + start; along < cell * SIDE + start + 10; along++) {
                    for (int at = 0; at < profile.length; at++) {
                        int y = along - at + 6;
                        profile[at] += grey.get(along + at - 6, rising ? grey.height - 1 - y : y) / 10f;
                    }
                }
                found += Math.max(
                                        Stroke.ridge(profile, 6, 4),
                                        Math.max(Stroke.ridge(profile, 5, 4), Stroke.ridge(profile, 7, 4)))
                                > 6
                        ? 1
                        : 0;
            }
        }
        return found > 1.4 * boxes.size();
    }

    /** Whether the cells of a pattern nearly all differ in shade from their neighbours outside it, and the others not. */
    private boolean isShaded(Predicate<Cell> pattern) {
        Predicate<List<Cell>> leaves = edge -> pattern.test(edge.get(0)) != pattern.test(edge.get(1));
        return Ranks.at(0.25, boxes.edges().stream().filter(leaves).mapToDouble(this::tintStep))
                > 4
                        + 2
                                * Ranks.at(
                                        0.6,
                                        boxes.edges().stream()
                                                .filter(leaves.negate())
                                                .mapToDouble(this::tintStep));
    }
}
