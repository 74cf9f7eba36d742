package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.picture.Lines.Span;
import nonet.picture.PictureException.Problem;

/** Follows the lines in and around a lattice, to learn how far the grid really goes and whether it is a 9×9 board. */
final class LineTracer {
    private record Block(Span columns, Span rows) {}

    private static final int KEPT = 2;

    private final GrayU8 picture;
    private final Mesh mesh;
    private final Lines vertical;
    private final Lines horizontal;

    /** The best-ruled block of any size. */
    private final Block extent;

    /** The block that the lattice's own tiles span. */
    private final Block tiled;

    private final List<Block> nines;

    LineTracer(GrayU8 picture, Mesh mesh, int spareColumns, int spareRows) {
        this.picture = picture;
        this.mesh = mesh;
        Span columns = new Span(spareColumns, mesh.columns() - 2 * spareColumns);
        Span rows = new Span(spareRows, mesh.rows() - 2 * spareRows);
        GrayU8 straight = mesh.straighten(picture, Stroke.SIDE);
        vertical = new Lines(picture, mesh, straight, true, columns, rows);
        horizontal = new Lines(picture, mesh, straight, false, rows, columns);
        tiled = new Block(columns, rows);
        extent = best(3, Integer.MAX_VALUE, this::score).get(0);
        // Where another grid or a keypad goes on from the board, the thick lines say which nine are the board's.
        nines = best(9, 9, block -> score(block) + 4 * boxes(block));
    }

    /** The area of the picture that the grid takes. */
    double area() {
        return mesh.cellArea() * extent.columns.length() * extent.rows.length();
    }

    /** The best block of 9×9, if it has all its lines and is not just a part of a larger board. */
    Optional<Mesh> board() {
        Block best = nines.get(0);
        boolean partOfLarger = Math.min(extent.columns.length(), extent.rows.length()) > 10 && boxes(best) < 1;
        return isWhole(best) && !partOfLarger ? Optional.of(fitted(best)) : Optional.empty();
    }

    /** The whole grid, if that is 4×4 or 6×6. It may as well be what is left of a larger one, so only its digits can tell. */
    Optional<Mesh> smallBoard() {
        return Stream.of(extent, tiled)
                .filter(block -> block.columns.length() == block.rows.length()
                        && (block.rows.length() == 4 || block.rows.length() == 6))
                .findFirst()
                .map(this::fitted);
    }

    /** Every block of 9×9 that has all its lines and plain boxes. A Samurai has five. */
    List<Mesh> boxedBoards() {
        return spans(mesh.columns(), 9, 9).stream()
                .flatMap(columns -> spans(mesh.rows(), 9, 9).stream().map(rows -> new Block(columns, rows)))
                .filter(block -> isWhole(block) && boxes(block) > 0)
                .map(this::fitted)
                .toList();
    }

    /** The best blocks of 9×9 that have at least the borders of their boxes. */
    List<Mesh> guesses() {
        return nines.stream()
                .filter(block -> vertical.haveBoxBorders(block.columns, block.rows)
                        && horizontal.haveBoxBorders(block.rows, block.columns))
                .map(this::fitted)
                .toList();
    }

    /** A block's mesh, with its corners moved on to the lines. */
    private Mesh fitted(Block board) {
        Point[][] corners = new Point[board.rows.length() + 1][board.columns.length() + 1];
        for (int row = board.rows.from(); row <= board.rows.to(); row++) {
            for (int column = board.columns.from(); column <= board.columns.to(); column++) {
                corners[row - board.rows.from()][column - board.columns.from()] = mesh.at(
                        column + vertical.offset(column, row, board.rows),
                        row + horizontal.offset(row, column, board.columns));
            }
        }
        return new Mesh(corners).evenedOut();
    }

    /** Why there is no board here. */
    Problem problem() {
        int shorter = Math.min(extent.columns.length(), extent.rows.length());
        int longer = Math.max(extent.columns.length(), extent.rows.length());
        if (!isWhole(extent) || longer < 4) {
            return Problem.NO_GRID;
        }
        if (shorter > 9) {
            return longer - shorter <= 1 && longer <= 25 ? Problem.OTHER_SIZE : Problem.NO_GRID;
        }
        boolean smallBoxes = Math.max(
                        vertical.boxes(2, extent.columns, extent.rows),
                        horizontal.boxes(2, extent.rows, extent.columns))
                > 0.3;
        if (shorter == longer && (smallBoxes || !touchesEdge())) {
            return Problem.OTHER_SIZE;
        }
        return longer == 9 || (shorter >= 4 && touchesEdge()) ? Problem.CUT_OFF : Problem.NO_GRID;
    }

    private boolean touchesEdge() {
        double across = extent.columns.from() + extent.columns.length() / 2.0;
        double down = extent.rows.from() + extent.rows.length() / 2.0;
        return IntStream.of(-1, 1)
                .anyMatch(way -> !mesh.isInside(picture, across + way * (extent.columns.length() / 2.0 + 0.7), down)
                        || !mesh.isInside(picture, across, down + way * (extent.rows.length() / 2.0 + 0.7)));
    }

    private boolean isWhole(Block block) {
        return vertical.areWhole(block.columns, block.rows) && horizontal.areWhole(block.rows, block.columns);
    }

    private double score(Block block) {
        return vertical.score(block.columns, block.rows) + horizontal.score(block.rows, block.columns);
    }

    private double boxes(Block block) {
        return vertical.boxes(3, block.columns, block.rows) + horizontal.boxes(3, block.rows, block.columns);
    }

    /** The few best of the blocks whose sides are within these lengths, the best first. */
    private List<Block> best(int least, int most, ToDoubleFunction<Block> measure) {
        record Scored(Block block, double score) {}
        List<Span> allRows = spans(mesh.rows(), least, most);
        List<Scored> best = new ArrayList<>();
        for (Span columns : spans(mesh.columns(), least, most)) {
            for (Span rows : allRows) {
                Block block = new Block(columns, rows);
                double score = measure.applyAsDouble(block);
                if (best.size() < KEPT || score > best.get(KEPT - 1).score) {
                    best.add(new Scored(block, score));
                    best.sort(Comparator.comparingDouble(Scored::score).reversed());
                    best.subList(Math.min(KEPT, best.size()), best.size()).clear();
                }
            }
        }
        return best.stream().map(Scored::block).toList();
    }

    private static List<Span> spans(int cells, int least, int most) {
        List<Span> spans = new ArrayList<>();
        for (int length = least; length <= Math.min(most, cells); length++) {
            for (int from = 0; from + length <= cells; from++) {
                spans.add(new Span(from, length));
            }
        }
        return spans;
    }
}
