package nonet.picture;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.alg.interpolate.impl.ImplBilinearPixel_U8;
import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayU8;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** The straightened picture of a board, in colour and in grey. */
record Board(Planes colours, GrayU8 grey) {
    /** The side of a cell, in pixels. */
    static final int SIDE = 2 * Patch.SIDE;

    static Board of(Planes picture, Mesh mesh) {
        Planes colours = new Planes(
                mesh.straighten(picture.red(), SIDE),
                mesh.straighten(picture.green(), SIDE),
                mesh.straighten(picture.blue(), SIDE));
        return new Board(colours, colours.grey());
    }

    /** The board after so many quarter turns clockwise. */
    Board turned(int turns) {
        if (turns == 0) {
            return this;
        }
        Planes turned = new Planes(turned(colours.red()), turned(colours.green()), turned(colours.blue()));
        return new Board(turned, turned(grey)).turned(turns - 1);
    }

    private static GrayU8 turned(GrayU8 plane) {
        GrayU8 turned = plane.createSameShape();
        ImageMiscOps.rotateCW(plane, turned);
        return turned;
    }

    int size() {
        return grey.width / SIDE;
    }

    CellSet cells() {
        return CellSet.rectangle(0, 0, size(), size());
    }

    Map<Cell, CellColours> looks() {
        Map<Cell, CellColours> looks = new LinkedHashMap<>();
        cells().forEach(cell -> looks.put(cell, CellColours.of(this, cell)));
        return looks;
    }

    /** The cell's top left corner, where a cage has its sum. */
    Patch corner(Cell cell) {
        double lead = (double) Patch.CORNER_LEAD / Patch.CLOSE_CELL;
        return closeUp(cell.column() - lead, cell.row() - lead, Patch.CLOSE_CELL, false);
    }

    /** The middle of the edge between two cells, turned so that the edge stands upright. */
    Patch edge(List<Cell> cells) {
        Cell first = cells.get(0);
        Cell second = cells.get(1);
        double lead = Patch.SIDE / 2.0 / Patch.CLOSE_CELL;
        return closeUp(
                (first.column() + second.column() + 1) / 2.0 - lead,
                (first.row() + second.row() + 1) / 2.0 - lead,
                Patch.CLOSE_CELL,
                first.row() != second.row());
    }

    /** From a place that is measured in cells, at so many pixels to a cell. */
    private Patch closeUp(double left, double top, double scale, boolean transposed) {
        InterpolatePixelS<GrayU8> levels = new ImplBilinearPixel_U8(grey);
        float[] pixels = new float[Patch.SIDE * Patch.SIDE];
        for (int y = 0; y < Patch.SIDE; y++) {
            for (int x = 0; x < Patch.SIDE; x++) {
                pixels[transposed ? x * Patch.SIDE + y : y * Patch.SIDE + x] =
                        levels.get_fast(pixel(left + (x + 0.5) / scale), pixel(top + (y + 0.5) / scale));
            }
        }
        return new Patch(pixels);
    }

    private float pixel(double cells) {
        return (float) Math.max(0, Math.min(grey.width - 1.01, cells * SIDE - 0.5));
    }

    /** The middle of a cell, enlarged so many times. */
    Patch patch(Cell cell, double zoom) {
        if (zoom > 1) {
            double lead = (1 - 1 / zoom) / 2;
            return closeUp(cell.column() + lead, cell.row() + lead, Patch.SIDE * zoom, false);
        }
        float[] pixels = new float[Patch.SIDE * Patch.SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                pixels[y / 2 * Patch.SIDE + x / 2] +=
                        grey.unsafe_get(cell.column() * SIDE + x, cell.row() * SIDE + y) / 4f;
            }
        }
        return new Patch(pixels);
    }
}
