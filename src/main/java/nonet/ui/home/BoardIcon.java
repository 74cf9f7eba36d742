package nonet.ui.home;

import com.formdev.flatlaf.util.HiDPIUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JComponent;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.Scene;
import nonet.ui.board.BoardLook;

/** A small picture of a kind of board, as large as there is room for. */
final class BoardIcon extends JComponent {
    /** A whole Killer would be a blur at this size, so its picture shows one box. */
    private static final int KILLER_ZOOM = 3;

    private final Scene scene;

    BoardIcon(Variant variant) {
        this.scene = Scene.of(Position.start(sample(variant)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        int side = Math.min(getWidth(), getHeight());
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics,
                (getWidth() - side) / 2,
                (getHeight() - side) / 2,
                side,
                side,
                (g, x, y, width, height, scale) -> paintBoard((Graphics2D) g.create(), x, y, width));
    }

    private void paintBoard(Graphics2D g, int x, int y, int side) {
        BoardGeometry geometry = BoardGeometry.fit(scene.variant(), x, y, side);
        if (scene.variant() == Variant.KILLER) {
            Rectangle frame = geometry.bounds();
            int cell = (frame.width - 4) / KILLER_ZOOM;
            geometry = new BoardGeometry(Variant.KILLER, frame.x, frame.y, cell, 1, 1);
            g.clipRect(frame.x, frame.y, KILLER_ZOOM * cell + 4, KILLER_ZOOM * cell + 4);
        }
        BoardLook.painter().paint(g, geometry, scene);
        g.dispose();
    }

    /** These only show what a board looks like; they are no puzzles. */
    private static Grid sample(Variant variant) {
        String blank = ".".repeat(Cell.COUNT);
        return switch (variant) {
            case CLASSIC ->
                Grid.parse("5..2....7" + "..8..4.1." + ".3...7..." + "7..5..3.." + ".1.....6." + "..4..8..2"
                        + "...1...9." + ".6.3..5.." + "2....9..4");
            case KILLER -> Grid.parse("killer:" + blank + ":AAB......CDB......CDD" + ".".repeat(60) + ":7,12,9,17");
            case JIGSAW ->
                Grid.parse("jigsaw:" + blank + ":" + "111222333112222334111122334" + "566666334555566444755566444"
                        + "758889999777888999777788899");
            case SIX_BY_SIX -> Grid.parse("6x6:5....1" + "..16.." + ".4.5.." + "..5.4." + "..61.." + "3....4");
            case FOUR_BY_FOUR -> Grid.parse("4x4:..4." + ".12." + ".21." + ".4..");
            case DIAGONAL, WINDOKU -> Grid.empty(Rules.of(variant));
        };
    }
}
