package nonet.ui.home;

import com.formdev.flatlaf.util.HiDPIUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JComponent;
import nonet.engine.grid.Preset;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.Scene;
import nonet.ui.board.BoardLook;

/** A small picture of a kind of board, as large as there is room for. */
final class BoardIcon extends JComponent {
    /** A whole board of cages would be a blur at this size, so its picture shows this many cells each way. */
    private static final int ZOOM = 3;

    private final Scene scene;

    BoardIcon(Preset preset) {
        this.scene = Scene.of(Position.start(preset.sample()));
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
        BoardGeometry geometry = BoardGeometry.fit(scene.design(), x, y, side);
        if (geometry.form().fenced()) {
            Rectangle frame = geometry.bounds();
            int cell = (frame.width - 4) / ZOOM;
            geometry = new BoardGeometry(geometry.form(), frame.x, frame.y, cell, 1, 1);
            g.clipRect(frame.x, frame.y, ZOOM * cell + 4, ZOOM * cell + 4);
        }
        BoardLook.painter().paint(g, geometry, scene);
        g.dispose();
    }
}
