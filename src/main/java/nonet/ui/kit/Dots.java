package nonet.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import javax.swing.JPanel;
import javax.swing.UIManager;
import nonet.render.BoardPainter;

/** A row of dots of which the first few are filled: a level among the six, or a stage among a hint's. */
public final class Dots extends JPanel {
    private final int size;
    private int filled;
    private int count;

    /** Keeps room for so many dots of this size. */
    public Dots(int most, int size) {
        this.size = size;
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(most * size * 4 / 3, size + 2)));
        setMinimumSize(getPreferredSize());
    }

    public Dots show(int newFilled, int newCount) {
        filled = newFilled;
        count = newCount;
        repaint();
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = BoardPainter.smooth(graphics);
        float side = UIScale.scale((float) size);
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        for (int index = 0; index < count; index++) {
            Shape dot = new Ellipse2D.Float(
                    getWidth() - (count - index) * side * 4 / 3 + 1,
                    (getHeight() - side) / 2 + 0.5f,
                    side - 1,
                    side - 1);
            g.setColor(UIManager.getColor(index < filled ? "Board.entry" : "Label.disabledForeground"));
            g.draw(dot);
            if (index < filled) {
                g.fill(dot);
            }
        }
        g.dispose();
    }
}
