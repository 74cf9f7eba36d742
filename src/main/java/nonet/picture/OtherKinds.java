package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Looks on a 9×9 board for the signs of other rules: cages, jigsaw regions, diagonals and windows. */
final class OtherKinds {
    private static final int SIDE = Board.SIDE;
    private static final int REACH = 16;

    /** A cage's sum is looked for in a square of this side, which lies this far inside its cell. */
    private static final int CORNER = 14;

    private static final int INSET = 6;

    /**
     * What lies between two cells.
     *
     * @param ofBox whether a classic board has a box's border here
     * @param weight the width of the line times its contrast
     * @param flanks the contrast of the lines that run beside it, on both sides
     */
    private record Wall(boolean ofBox, double weight, double flanks) {}

    private final GrayU8 grey;
    private final List<CellColours> looks;
    private final List<Wall> walls = new ArrayList<>();

    OtherKinds(Board board) {
        this.grey = board.grey();
        this.looks = board.looks();
        for (int line = 1; line < 9; line++) {
            for (int cell = 0; cell < 9; cell++) {
                for (boolean vertical : new boolean[] {true, false}) {
                    float[] profile =
                            Stroke.profile(grey, vertical, line * SIDE, REACH, cell * SIDE + SIDE / 4, SIDE / 2);
                    double flanks = Math.min(
                            strongestRidge(profile, 2, REACH - 3), strongestRidge(profile, REACH + 2, 2 * REACH - 2));
                    walls.add(new Wall(line % 3 == 0, weight(profile), flanks));
                }
            }
        }
    }

    /** Whether the board's lines or shading belong to other rules. */
    boolean areSeen() {
        return hasCages()
                || hasJigsaw()
                || (hasDiagonalLine(false) && hasDiagonalLine(true))
                || isShaded(cell -> cell.row() == cell.column() || cell.row() + cell.column() == 8)
                || isShaded(cell -> cell.row() % 4 != 0 && cell.column() % 4 != 0);
    }

    /** Between two cages, a line runs on each side of the grid's own. */
    private boolean hasCages() {
        double[] flanks = walls.stream()
                .filter(wall -> !wall.ofBox)
                .mapToDouble(Wall::flanks)
                .toArray();
        double caged = Ranks.at(0.65, Arrays.stream(flanks));
        return caged > 8 && Ranks.at(0.12, Arrays.stream(flanks)) < caged / 2;
    }

    private static double strongestRidge(float[] profile, int from, int to) {
        double paper = Ranks.median(IntStream.range(0, profile.length).mapToDouble(at -> profile[at]));
        double strongest = 0;
        for (int at = from; at <= to; at++) {
            strongest = Math.max(strongest, Math.min(Stroke.ridge(profile, at, 2), Math.abs(profile[at] - paper)));
        }
        return strongest;
    }

    /** Many cells have small print in one corner alone, and it is the same corner, whichever way up the board is. */
    boolean hasSums() {
        int[] counts = new int[4];
        for (Cell cell : Cell.CLASSIC) {
            double[] print = IntStream.range(0, counts.length)
                    .mapToDouble(corner -> print(cell, corner))
                    .toArray();
            double second = Ranks.at(0.5, Arrays.stream(print));
            for (int corner = 0; corner < counts.length; corner++) {
                counts[corner] += print[corner] > 3 + 1.7 * second ? 1 : 0;
            }
        }
        Arrays.sort(counts);
        return counts[3] >= 15 && counts[3] > 3 * counts[2];
    }

    /** How much a corner changes both across and down, as print does and a straight line does not. */
    private double print(Cell cell, int corner) {
        int left = cell.column() * SIDE + (corner % 2 == 0 ? INSET : SIDE - INSET - CORNER);
        int top = cell.row() * SIDE + (corner < 2 ? INSET : SIDE - INSET - CORNER);
        double sum = 0;
        for (int y = top; y < top + CORNER; y++) {
            for (int x = left; x < left + CORNER; x++) {
                sum += Math.abs(grey.get(x - 2, y - 2)
                        - grey.get(x + 1, y - 2)
                        - grey.get(x - 2, y + 1)
                        + grey.get(x + 1, y + 1));
            }
        }
        return sum / (CORNER * CORNER);
    }

    /** Thick lines run inside the classic boxes, and thin ones between them. */
    private boolean hasJigsaw() {
        double thin = Ranks.at(0.25, walls.stream().mapToDouble(Wall::weight));
        double thick = Ranks.at(0.85, walls.stream().mapToDouble(Wall::weight));
        double between = (thin + thick) / 2;
        return thick > 1.6 * thin
                && walls.stream()
                                .filter(wall -> !wall.ofBox && wall.weight > between)
                                .count()
                        >= 14
                && walls.stream()
                                .filter(wall -> wall.ofBox && wall.weight < between)
                                .count()
                        >= 6;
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
        for (int cell = 0; cell < 9; cell++) {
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
        return found >= 13;
    }

    /** Whether the cells of a pattern nearly all differ in shade from their neighbours outside it, and the others not. */
    private boolean isShaded(Predicate<Cell> pattern) {
        CellSet inside = CellSet.CLASSIC.filter(pattern);
        List<Double> across = new ArrayList<>();
        List<Double> within = new ArrayList<>();
        for (Cell cell : Cell.CLASSIC) {
            for (Cell next : Cell.CLASSIC) {
                if (next.index() > cell.index()
                        && Math.abs(next.row() - cell.row()) + Math.abs(next.column() - cell.column()) == 1) {
                    double difference = looks.get(cell.index())
                            .paper()
                            .distance(looks.get(next.index()).paper());
                    (inside.contains(cell) == inside.contains(next) ? within : across).add(difference);
                }
            }
        }
        return Ranks.at(0.25, across.stream().mapToDouble(each -> each))
                > 4 + 2 * Ranks.at(0.6, within.stream().mapToDouble(each -> each));
    }
}
