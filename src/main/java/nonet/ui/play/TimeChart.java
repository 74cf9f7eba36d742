package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.UIManager;
import nonet.engine.logic.Difficulty;
import nonet.progress.Result;
import nonet.render.BoardPainter;
import nonet.render.Palette;
import nonet.text.Messages;
import nonet.ui.kit.Widgets;

/** Recent winning times as bars, the oldest on the left. Games won with help are hollow. */
final class TimeChart extends JPanel {
    private static final int BARS = 20;

    private final Messages text;
    private List<Result> wins = List.of();
    private String caption = "";

    TimeChart(Messages text) {
        this.text = text;
        setName("statistics.chart");
        Widgets.styled("card", this);
    }

    void show(Difficulty level, List<Result> all) {
        wins = all.subList(Math.max(0, all.size() - BARS), all.size());
        caption = text.get(wins.isEmpty() ? "statistics.no-wins" : "statistics.recent", text.of("level", level));
        getAccessibleContext().setAccessibleName(caption);
        getAccessibleContext()
                .setAccessibleDescription(text.all(
                        wins.stream().map(win -> Messages.time(win.millis())).toList()));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = BoardPainter.smooth(graphics);
        Palette palette = Palette.read(UIManager::getColor);
        int pad = UIScale.scale(12);
        g.setColor(palette.note());
        g.drawString(caption, pad, pad + g.getFontMetrics().getAscent());
        if (!wins.isEmpty()) {
            paintBars(g, palette, new Rectangle(5 * pad, 4 * pad, getWidth() - 6 * pad, getHeight() - 5 * pad));
        }
        g.dispose();
    }

    private void paintBars(Graphics2D g, Palette palette, Rectangle area) {
        long longest = wins.stream().mapToLong(Result::millis).max().orElse(0);
        long top = (longest / 60_000 + 1) * 60_000;
        for (int half = 0; half <= 2; half++) {
            int y = area.y + area.height * half / 2;
            String label = Messages.time(top * (2 - half) / 2);
            g.setColor(palette.thinLine());
            g.fillRect(area.x, y, area.width, 1);
            g.setColor(palette.note());
            g.drawString(label, area.x - g.getFontMetrics().stringWidth(label + "  "), y + UIScale.scale(4));
        }
        double pitch = area.getWidth() / BARS;
        g.setColor(palette.entry());
        for (int index = 0; index < wins.size(); index++) {
            double height = area.getHeight() * wins.get(index).millis() / top;
            Shape bar = new Rectangle2D.Double(
                    area.x + (index + 0.2) * pitch, area.getMaxY() - height, pitch * 0.6, height);
            g.draw(bar);
            if (!wins.get(index).helped()) {
                g.fill(bar);
            }
        }
    }
}
