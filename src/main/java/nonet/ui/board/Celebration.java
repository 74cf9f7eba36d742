package nonet.ui.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import javax.swing.Timer;
import javax.swing.UIManager;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.Palette;

/** A short wave of light through some cells and, for a win, confetti. Its timer runs only while it does. */
final class Celebration {
    private static final int FRAME_MILLIS = 16;
    private static final double MILLIS_PER_CELL = 45;
    private static final double GLOW_MILLIS = 380;
    private static final double RIPPLE_MILLIS = 12 * MILLIS_PER_CELL + GLOW_MILLIS;
    private static final double CONFETTI_MILLIS = 2600;
    private static final int PIECES = 110;
    private static final int COLOURS = 4;

    private final Timer timer;
    private CellSet cells = CellSet.NONE;
    private Cell origin = Cell.of(0);
    private boolean confetti;
    private long startNanos;

    Celebration(Runnable repaint) {
        timer = new Timer(FRAME_MILLIS, event -> {
            if (millis() > (confetti ? CONFETTI_MILLIS : RIPPLE_MILLIS)) {
                stop();
            }
            repaint.run();
        });
    }

    void start(CellSet through, Cell from, boolean withConfetti) {
        cells = through;
        origin = from;
        confetti = withConfetti;
        startNanos = System.nanoTime();
        timer.restart();
    }

    void stop() {
        timer.stop();
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    void paint(Graphics2D g, BoardGeometry geometry, Color colour) {
        if (!isRunning()) {
            return;
        }
        double millis = millis();
        for (Cell cell : cells) {
            double distance = Math.hypot(cell.row() - origin.row(), cell.column() - origin.column());
            double phase = (millis - distance * MILLIS_PER_CELL) / GLOW_MILLIS;
            if (phase > 0 && phase < 1) {
                g.setColor(Palette.fade(colour, 0.28 * Math.sin(Math.PI * phase)));
                g.fill(geometry.bounds(cell));
            }
        }
        if (confetti) {
            paintConfetti(g, geometry, Math.min(1, millis / CONFETTI_MILLIS));
        }
    }

    /** Each frame draws the same random pieces, further on their way. {@code time} runs from 0 to 1. */
    private void paintConfetti(Graphics2D graphics, BoardGeometry geometry, double time) {
        Graphics2D g = BoardPainter.smooth(graphics);
        Rectangle board = geometry.bounds();
        g.clip(board);
        AffineTransform plain = g.getTransform();
        Random random = new Random(startNanos);
        double size = board.width * 0.0076;
        for (int piece = 0; piece < PIECES; piece++) {
            double sway = 0.03 * Math.sin(time * 9 + random.nextDouble() * 6);
            double x = random.nextDouble() + sway;
            double y = time * (1 + random.nextDouble() * 0.8) - random.nextDouble() * 0.55;
            g.translate(board.x + x * board.width, board.y + y * board.height);
            g.rotate(piece + time * (random.nextDouble() * 24 - 12));
            g.setColor(Palette.fade(
                    UIManager.getColor("Confetti.colour" + (piece % COLOURS + 1)), Math.min(1, 4 * (1 - time))));
            g.fill(new Rectangle2D.Double(-size, -size / 2, 2 * size, size));
            g.setTransform(plain);
        }
        g.dispose();
    }

    private double millis() {
        return (System.nanoTime() - startNanos) / 1e6;
    }
}
