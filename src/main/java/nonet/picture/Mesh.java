package nonet.picture;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.alg.interpolate.impl.ImplBilinearPixel_U8;
import boofcv.struct.image.GrayU8;

/** Where the corners of a grid's cells lie in a picture. */
final class Mesh {
    /** In cells: how near to its place a corner is on flat paper, and how far from it on a wavy line. */
    private static final double FLAT = 0.04;

    private static final double WAVY = 0.07;

    private final Point[][] corners;

    /** Takes the corners row by row. */
    Mesh(Point[][] corners) {
        this.corners = corners;
    }

    int columns() {
        return corners[0].length - 1;
    }

    int rows() {
        return corners.length - 1;
    }

    /** The point of the picture that is so many cells from the left and the top. */
    Point at(double across, double down) {
        int column = Math.max(0, Math.min(columns() - 1, (int) across));
        int row = Math.max(0, Math.min(rows() - 1, (int) down));
        Point top = corners[row][column].towards(corners[row][column + 1], across - column);
        Point bottom = corners[row + 1][column].towards(corners[row + 1][column + 1], across - column);
        return top.towards(bottom, down - row);
    }

    boolean isInside(GrayU8 picture, double across, double down) {
        Point point = at(across, down);
        return point.x() >= 0 && point.y() >= 0 && point.x() <= picture.width && point.y() <= picture.height;
    }

    /** This square mesh, for the board after so many quarter turns clockwise. */
    Mesh turned(int turns) {
        Point[][] turned = new Point[corners.length][corners.length];
        for (int row = 0; row <= rows(); row++) {
            for (int column = 0; column <= rows(); column++) {
                turned[row][column] = corners[rows() - column][row];
            }
        }
        return turns == 0 ? this : new Mesh(turned).turned(turns - 1);
    }

    /**
     * This mesh or, if it is wavy though the corners of its nine boxes lie as on flat paper, an even one. Paper that bends
     * moves the boxes too, so such waves come from the outlines of cages, where those are stronger than the cells' lines.
     */
    Mesh evenedOut() {
        if (rows() != 9 || columns() != 9) {
            return this;
        }
        Mesh frame = new Mesh(new Point[][] {{at(0, 0), at(9, 0)}, {at(0, 9), at(9, 9)}});
        double cell = Math.sqrt(area()) / 9;
        Point[][] even = new Point[10][10];
        boolean wavy = false;
        for (int row = 0; row <= 9; row++) {
            for (int column = 0; column <= 9; column++) {
                even[row][column] = frame.at(column / 9.0, row / 9.0);
                Point corner = corners[row][column];
                if (row % 3 == 0
                        && column % 3 == 0
                        && corner.minus(even[row][column]).length() > FLAT * cell) {
                    return this;
                }
                Point onStraightLines = corners[0][column].plus(corners[row][0]).minus(corners[0][0]);
                wavy |= corner.minus(onStraightLines).length() > WAVY * cell;
            }
        }
        return wavy ? new Mesh(even) : this;
    }

    double area() {
        return at(columns(), rows()).minus(at(0, 0)).cross(at(0, rows()).minus(at(columns(), 0))) / 2;
    }

    /** Whether two meshes of a board have about the same centre and size. */
    boolean isAt(Mesh other) {
        return cellsFrom(other) < 0.2 && Math.abs(Math.log(area() / other.area())) < 0.05;
    }

    /** How many of this board's cells lie between its centre and the other's. */
    double cellsFrom(Mesh other) {
        return centre().minus(other.centre()).length() / Math.sqrt(cellArea());
    }

    Point centre() {
        return at(columns() / 2.0, rows() / 2.0);
    }

    /** The area of the middle cell. */
    double cellArea() {
        Point middle = at(columns() / 2.0, rows() / 2.0);
        return at(columns() / 2.0 + 1, rows() / 2.0)
                .minus(middle)
                .cross(at(columns() / 2.0, rows() / 2.0 + 1).minus(middle));
    }

    /** The mesh's part of the picture, with each cell a square of this side. */
    GrayU8 straighten(GrayU8 picture, int side) {
        // A large cell is sampled several times for each pixel, or its thin lines would fall between the samples.
        int samples = Math.max(1, Math.min(6, (int) Math.ceil(Math.sqrt(cellArea()) / side - 0.4)));
        InterpolatePixelS<GrayU8> source = new ImplBilinearPixel_U8(picture);
        GrayU8 straight = new GrayU8(columns() * side, rows() * side);
        for (int y = 0; y < straight.height; y++) {
            float[] sums = new float[straight.width];
            for (int sample = 0; sample < samples; sample++) {
                double down = (y + (sample + 0.5) / samples) / side;
                for (int column = 0; column < columns(); column++) {
                    addRun(source, at(column, down), at(column + 1, down), sums, column * side, side, samples);
                }
            }
            for (int x = 0; x < sums.length; x++) {
                straight.data[y * sums.length + x] = (byte) (sums[x] / (samples * samples) + 0.5f);
            }
        }
        return straight;
    }

    private static void addRun(
            InterpolatePixelS<GrayU8> source, Point from, Point to, float[] sums, int start, int side, int samples) {
        float right = source.getImage().width - 1.01f;
        float bottom = source.getImage().height - 1.01f;
        float stepX = (float) (to.x() - from.x()) / (side * samples);
        float stepY = (float) (to.y() - from.y()) / (side * samples);
        float x = (float) from.x() + stepX / 2 - 0.5f;
        float y = (float) from.y() + stepY / 2 - 0.5f;
        for (int pixel = start; pixel < start + side; pixel++) {
            for (int sample = 0; sample < samples; sample++, x += stepX, y += stepY) {
                sums[pixel] += source.get_fast(x < 0 ? 0 : x > right ? right : x, y < 0 ? 0 : y > bottom ? bottom : y);
            }
        }
    }
}
