package nonet.picture;

import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayU8;
import java.util.List;
import nonet.engine.cell.Cell;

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

    List<CellColours> looks() {
        return Cell.CLASSIC.stream().map(cell -> CellColours.of(this, cell)).toList();
    }

    Patch patch(Cell cell) {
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
