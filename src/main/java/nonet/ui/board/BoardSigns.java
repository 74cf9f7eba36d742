package nonet.ui.board;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.Palette;

/** Draws the words that the window lays on a board, such as "Paused". */
final class BoardSigns {
    private BoardSigns() {}

    /** A tab in the margin above the board. */
    static void paintBanner(Graphics2D graphics, BoardGeometry geometry, Palette palette, String words) {
        Graphics2D g = BoardPainter.smooth(graphics);
        Rectangle box = geometry.outerBounds();
        int height = (int) (box.y * 0.92);
        g.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, height * 0.68f));
        int width = g.getFontMetrics().stringWidth(words);
        int left = box.x + (box.width - width) / 2;
        g.setColor(palette.pattern());
        g.fillRoundRect(
                left - height, box.y - height, width + 2 * height, height + geometry.thick(), height / 2, height / 2);
        g.setColor(palette.cell());
        g.drawString(words, left, box.y - height / 5);
        g.dispose();
    }

    /** A quiet line in the margin above the board. */
    static void paintTitle(Graphics2D graphics, BoardGeometry geometry, Palette palette, String words) {
        Graphics2D g = BoardPainter.smooth(graphics);
        Rectangle box = geometry.outerBounds();
        g.setFont(UIManager.getFont("Label.font").deriveFont(Math.max(box.y * 0.54f, Math.min(box.y * 0.8f, 12))));
        g.setColor(palette.note());
        g.drawString(
                BasicGraphicsUtils.getClippedString(null, g.getFontMetrics(), words, box.width), box.x, box.y * 0.72f);
        g.dispose();
    }

    /** A sheet over the whole board. Each line of the words is half the size of the one above. */
    static void paintCover(Graphics2D graphics, BoardGeometry geometry, Palette palette, String words) {
        Graphics2D g = BoardPainter.smooth(graphics);
        Rectangle box = geometry.bounds();
        g.setColor(Palette.fade(palette.cell(), 0.92));
        g.fill(box);
        g.setColor(palette.given());
        double y = box.getCenterY() - box.height * 0.011;
        float size = box.height * 0.054f;
        for (String line : words.lines().toList()) {
            g.setFont(UIManager.getFont("Label.font").deriveFont(size));
            g.drawString(line, (float) (box.getCenterX() - g.getFontMetrics().stringWidth(line) / 2.0), (float) y);
            y += size * 1.2;
            size *= 0.5f;
        }
        g.dispose();
    }

    static void paintTyping(Graphics2D graphics, Rectangle cell, Palette palette) {
        Graphics2D g = BoardPainter.smooth(graphics);
        g.setColor(palette.entry());
        g.fill(cell);
        g.setColor(palette.cell());
        g.setFont(UIManager.getFont("Label.font").deriveFont(cell.height * 0.58f));
        g.drawString("1_", cell.x + cell.width * 0.18f, cell.y + cell.height * 0.7f);
        g.dispose();
    }
}
