package nonet.ui.home;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.UIManager;
import nonet.render.BoardPainter;
import nonet.ui.kit.Glyph;

/** One day of the calendar: ticked if solved, dotted if under way, ringed if it is today, and filled if chosen. */
final class DayButton extends JButton {
    record Look(int number, boolean today, boolean solved, boolean started, boolean chosen) {}

    private Look look = new Look(0, false, false, false, false);

    DayButton() {
        setBorder(BorderFactory.createEmptyBorder());
        setContentAreaFilled(false);
        setRolloverEnabled(true);
    }

    void show(Look newLook, String words) {
        look = newLook;
        setToolTipText(words);
        getAccessibleContext().setAccessibleName(words);
        setForeground(UIManager.getColor("Success.foreground"));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = BoardPainter.smooth(graphics);
        float line = UIScale.scale(2f);
        float size = Math.min(UIScale.scale(38f), Math.min(getWidth(), getHeight()) - line);
        Shape disc = new Ellipse2D.Float((getWidth() - size) / 2, (getHeight() - size) / 2, size, size);
        boolean hovered = isEnabled() && getModel().isRollover();
        if (look.solved || look.chosen || hovered) {
            g.setColor(
                    UIManager.getColor(look.solved ? "Success.background" : look.chosen ? "Board.same" : "Board.peer"));
            g.fill(disc);
        }
        if (look.today || look.chosen) {
            float[] dashes = look.chosen ? null : new float[] {line, 1.5f * line};
            g.setStroke(new BasicStroke(
                    look.chosen ? line : line * 0.75f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            g.setColor(UIManager.getColor(hasFocus() ? "Board.given" : "Board.entry"));
            g.draw(disc);
        }
        paintNumber(g, size);
        if (look.solved) {
            g.translate(getWidth() / 2f + size * 0.16f, getHeight() / 2f + size * 0.14f);
            g.scale(0.7, 0.7);
            Glyph.TICK.paintIcon(this, g, 0, 0);
        }
        g.dispose();
    }

    private void paintNumber(Graphics2D g, float size) {
        g.setFont(getFont().deriveFont(look.today ? Font.BOLD : Font.PLAIN, UIScale.scale(13f)));
        FontMetrics metrics = g.getFontMetrics();
        String number = Integer.toString(look.number);
        g.setColor(UIManager.getColor(
                look.solved ? "Success.foreground" : isEnabled() ? "Board.given" : "Label.disabledForeground"));
        FlatUIUtils.drawString(
                this,
                g,
                number,
                (getWidth() - metrics.stringWidth(number)) / 2,
                (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent());
        if (look.started && !look.solved) {
            float dot = UIScale.scale(4f);
            g.setColor(UIManager.getColor("Board.entry"));
            g.fill(new Ellipse2D.Float((getWidth() - dot) / 2, getHeight() / 2f + size * 0.25f, dot, dot));
        }
    }
}
