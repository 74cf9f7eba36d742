package nonet.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Tiles that lie side by side, each with its column and row. Some cells of the grid are usually missing from it. */
final class Lattice {
    private static final int FEWEST_TILES = 6;

    /** Anything wider is squared paper or a fabric. */
    private static final int MOST_ACROSS = 32;

    private static final int NO_STEP = 9;

    private record Member(Square tile, int column, int row) {
        Point place() {
            return new Point(column + 0.5, row + 0.5);
        }
    }

    private final List<Member> members;
    private final IntSummaryStatistics columns;
    private final IntSummaryStatistics rows;

    private Lattice(List<Member> members) {
        this.members = members;
        columns = members.stream().mapToInt(Member::column).summaryStatistics();
        rows = members.stream().mapToInt(Member::row).summaryStatistics();
    }

    /** The lattices that these tiles form, the largest first. */
    static List<Lattice> among(List<Square> tiles) {
        List<Lattice> lattices = new ArrayList<>();
        boolean[] taken = new boolean[tiles.size()];
        for (int seed = 0; seed < tiles.size(); seed++) {
            if (!taken[seed]) {
                Lattice lattice = new Lattice(grow(tiles, seed, taken));
                if (lattice.members.size() >= FEWEST_TILES
                        && Math.min(span(lattice.columns), span(lattice.rows)) >= 3
                        && Math.max(span(lattice.columns), span(lattice.rows)) <= MOST_ACROSS) {
                    lattices.add(lattice);
                }
            }
        }
        lattices.sort(Comparator.comparingDouble(Lattice::area).reversed());
        return lattices;
    }

    private static List<Member> grow(List<Square> tiles, int seed, boolean[] taken) {
        List<Member> members =
                new ArrayList<>(List.of(new Member(tiles.get(seed).facing(new Point(1, 0)), 0, 0)));
        Set<Point> places = new HashSet<>(Set.of(members.get(0).place()));
        taken[seed] = true;
        for (int next = 0; next < members.size(); next++) {
            Member member = members.get(next);
            double reach = 4.5 * member.tile.area();
            for (int index = 0; index < tiles.size(); index++) {
                Point apart = tiles.get(index).centre().minus(member.tile.centre());
                if (!taken[index] && apart.dot(apart) < reach) {
                    Optional<Member> found = neighbour(member, tiles.get(index));
                    if (found.isPresent() && places.add(found.get().place())) {
                        members.add(found.get());
                        taken[index] = true;
                    }
                }
            }
        }
        return members;
    }

    private static Optional<Member> neighbour(Member member, Square other) {
        Square tile = member.tile;
        Square facing = other.facing(tile.across());
        if (facing.across().minus(tile.across()).length() > 0.25 * tile.across().length()
                || facing.down().minus(tile.down()).length()
                        > 0.25 * tile.down().length()) {
            return Optional.empty();
        }
        Point across = tile.across().towards(facing.across(), 0.5);
        Point down = tile.down().towards(facing.down(), 0.5);
        Point apart = facing.centre().minus(tile.centre());
        int right = step(apart.cross(down) / across.cross(down));
        int below = step(across.cross(apart) / across.cross(down));
        return right == NO_STEP || below == NO_STEP
                ? Optional.empty()
                : Optional.of(new Member(facing, member.column + right, member.row + below));
    }

    /** Neighbours are more than a side apart, by the width of the line or the gap between them. */
    private static int step(double sides) {
        double far = Math.abs(sides);
        return far < 0.22 ? 0 : far > 0.95 && far < 1.6 ? (int) Math.signum(sides) : NO_STEP;
    }

    private static int span(IntSummaryStatistics numbers) {
        return numbers.getMax() - numbers.getMin() + 1;
    }

    int size() {
        return members.size();
    }

    /** The lattice of cells that there would be if these tiles were boxes, whose own lines are too faint to see. */
    Optional<Lattice> asBoxes() {
        return span(columns) == 3 && span(rows) == 3 ? Optional.of(divided(members)) : Optional.empty();
    }

    static Lattice ofBox(Square box) {
        return divided(List.of(new Member(box.facing(new Point(1, 0)), 0, 0)));
    }

    private static Lattice divided(List<Member> boxes) {
        List<Member> cells = new ArrayList<>();
        for (Member box : boxes) {
            // The step from cell to cell includes a share of the box's border.
            Point across = box.tile.across().times(0.345);
            Point down = box.tile.down().times(0.345);
            for (int index = 0; index < 9; index++) {
                int column = index % 3;
                int row = index / 3;
                Point centre = box.tile.centre().plus(across.times(column - 1)).plus(down.times(row - 1));
                cells.add(new Member(new Square(centre, across, down), 3 * box.column + column, 3 * box.row + row));
            }
        }
        return new Lattice(cells);
    }

    double area() {
        return members.stream().mapToDouble(member -> member.tile.area()).sum();
    }

    /** How many columns the mesh adds on either side: enough for any 9×9 grid that holds the tiles, and one more. */
    int spareColumns() {
        return Math.max(0, 9 - span(columns)) + 1;
    }

    int spareRows() {
        return Math.max(0, 9 - span(rows)) + 1;
    }

    /** The corners of the cells, in perspective, and drawn towards the nearby tiles so as to follow bent paper. */
    Optional<Mesh> mesh() {
        double[] view = perspective();
        List<Point> misses = members.stream()
                .map(member -> member.tile.centre().minus(project(view, member.place())))
                .toList();
        Point[][] corners = new Point[span(rows) + 2 * spareRows() + 1][span(columns) + 2 * spareColumns() + 1];
        for (int row = 0; row < corners.length; row++) {
            for (int column = 0; column < corners[row].length; column++) {
                Point place = new Point(columns.getMin() - spareColumns() + column, rows.getMin() - spareRows() + row);
                double depth = depth(view, place);
                if (!(depth > 0.35 && depth < 3)) {
                    return Optional.empty();
                }
                corners[row][column] = project(view, place).plus(bend(place, misses));
            }
        }
        return Optional.of(new Mesh(corners));
    }

    private Point bend(Point place, List<Point> misses) {
        Point sum = Point.ZERO;
        double total = 0.02;
        for (int index = 0; index < members.size(); index++) {
            Point apart = members.get(index).place().minus(place);
            double weight = Math.exp(-apart.dot(apart) / 2);
            sum = sum.plus(misses.get(index).times(weight));
            total += weight;
        }
        return sum.times(1 / total);
    }

    /** The eight numbers of the projection that best takes the tiles' places to their centres. */
    private double[] perspective() {
        DMatrixRMaj terms = new DMatrixRMaj(2 * members.size(), 8);
        DMatrixRMaj targets = new DMatrixRMaj(2 * members.size(), 1);
        for (int index = 0; index < members.size(); index++) {
            double u = members.get(index).place().x();
            double v = members.get(index).place().y();
            double x = members.get(index).tile.centre().x();
            double y = members.get(index).tile.centre().y();
            double[] pair = {u, v, 1, 0, 0, 0, -u * x, -v * x, 0, 0, 0, u, v, 1, -u * y, -v * y};
            System.arraycopy(pair, 0, terms.data, index * pair.length, pair.length);
            targets.data[2 * index] = x;
            targets.data[2 * index + 1] = y;
        }
        DMatrixRMaj view = new DMatrixRMaj(8, 1);
        if (!CommonOps_DDRM.solve(terms, targets, view)) {
            CommonOps_DDRM.fill(view, Double.NaN);
        }
        return view.data;
    }

    private static Point project(double[] view, Point place) {
        return new Point(
                        view[0] * place.x() + view[1] * place.y() + view[2],
                        view[3] * place.x() + view[4] * place.y() + view[5])
                .times(1 / depth(view, place));
    }

    private static double depth(double[] view, Point place) {
        return view[6] * place.x() + view[7] * place.y() + 1;
    }
}
