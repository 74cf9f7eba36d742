package nonet.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.rule.Design;

/** A painted board, to be asked about its pixels in ways that hold for any font. */
record Picture(BufferedImage image, BoardGeometry geometry) {
    static final Palette PALETTE = Palette.paper();
    static final BoardGeometry GEOMETRY = new BoardGeometry(BoardGeometry.Form.of(Design.of(9)), 0, 0, 100, 2, 6);
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

    static Picture of(Scene scene) {
        return of(scene, BoardStyle.PLAIN);
    }

    static Picture of(Scene scene, BoardStyle style) {
        BoardGeometry geometry = new BoardGeometry(
                BoardGeometry.Form.of(scene.design()), 0, 0, GEOMETRY.cell(), GEOMETRY.thin(), GEOMETRY.thick());
        int side = geometry.bounds().width;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        new BoardPainter(PALETTE, FONT, style).paint(g, geometry, scene);
        g.dispose();
        return new Picture(image, geometry);
    }

    Color at(int x, int y) {
        return new Color(image.getRGB(x, y));
    }

    /** The colour near a corner of the cell, inside any frame and outside any note. */
    Color background(Cell cell) {
        Rectangle box = geometry.bounds(cell);
        return at(box.x + 35, box.y + 6);
    }

    List<Color> in(Cell cell) {
        return in(geometry.bounds(cell));
    }

    /** The pixels of a note's fixed place. */
    List<Color> in(Cell cell, int digit) {
        Point2D centre = geometry.centre(cell, digit);
        return in(new Rectangle((int) centre.getX() - 13, (int) centre.getY() - 13, 26, 26));
    }

    List<Color> in(Rectangle box) {
        return IntStream.of(image.getRGB(box.x, box.y, box.width, box.height, null, 0, box.width))
                .mapToObj(Color::new)
                .toList();
    }

    /** How many pixels of an unshaded cell are drawn on. */
    long ink(Cell cell) {
        return in(cell).size() - count(cell, PALETTE.cell());
    }

    long count(Cell cell, Color colour) {
        return in(cell).stream().filter(colour::equals).count();
    }
}
