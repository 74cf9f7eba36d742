package nonet.ui.home;

import com.formdev.flatlaf.util.HiDPIUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JComponent;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.Highlights;
import nonet.render.Scene;
import nonet.ui.board.BoardLook;

/** A small picture of a kind of board, as large as there is room for. */
final class BoardIcon extends JComponent {
    /** A whole board of cages, lines or dots would be a blur at this size, so its picture shows this many cells each way. */
    private static final int ZOOM = 3;

    private final Scene scene;
    private final int zoom;

    BoardIcon(Preset preset) {
        Grid sample = preset.sample();
        Rules rules = sample.rules();
        // A rule that has no drawing shows as the cells that it makes the given see.
        CellSet reached =
                rules.design().figures().isEmpty() && !rules.partialHouses().isEmpty()
                        ? rules.peers(sample.filled().first())
                                .minus(Rules.CLASSIC.peers(sample.filled().first()))
                        : CellSet.NONE;
        this.scene = Scene.of(Position.start(sample)).with(Highlights.selecting(reached, CellSet.NONE));
        this.zoom = !reached.isEmpty() ? 5 : rules.hasArithmetic() ? ZOOM : 0;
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
        if (zoom > 0) {
            Rectangle frame = geometry.bounds();
            int cell = (frame.width - zoom - 1) / zoom;
            geometry = new BoardGeometry(geometry.form(), frame.x, frame.y, cell, 1, 1);
            g.clipRect(frame.x, frame.y, zoom * (cell + 1) + 1, zoom * (cell + 1) + 1);
        }
        BoardLook.painter().paint(g, geometry, scene);
        g.dispose();
    }
}
