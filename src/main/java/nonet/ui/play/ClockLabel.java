package nonet.ui.play;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.FontMetrics;
import java.awt.Graphics;
import javax.swing.JLabel;
import nonet.ui.kit.Widgets;

/** The time, against the right edge. Each digit has the same width, so that nothing wobbles as it runs. */
final class ClockLabel extends JLabel {
    ClockLabel() {
        setName("clock");
        Widgets.styled("clock", this);
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        int baseline = (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent();
        int right = getWidth();
        g.setColor(getForeground());
        for (int index = getText().length() - 1; index >= 0; index--) {
            char sign = getText().charAt(index);
            int room = metrics.charWidth(Character.isDigit(sign) ? '0' : sign);
            right -= room;
            FlatUIUtils.drawString(
                    this, g, String.valueOf(sign), right + (room - metrics.charWidth(sign)) / 2, baseline);
        }
    }
}
