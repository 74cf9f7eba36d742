package nonet.ui.analyse;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import nonet.engine.logic.Step;
import nonet.learn.Analysis;
import nonet.learn.ListRow;
import nonet.render.BoardPainter;
import nonet.text.Messages;
import nonet.text.Notation;
import nonet.text.Shorthand;
import nonet.text.StepText;
import nonet.ui.kit.Glyph;
import org.jspecify.annotations.Nullable;

/** Draws a row of either list: a sign or a number, the main words, more in a quiet colour, and a figure at the end. */
final class RowView extends JLabel implements ListCellRenderer<ListRow> {
    static final int HEIGHT = 24;

    private static final int GAP = 8;
    private static final int START = 28;
    private static final int SIGN = 9;

    private final Messages text;
    private final StepText words;
    private final Analysis analysis;
    private @Nullable ListRow row;
    private String main = "";
    private String more = "";
    private String figure = "";
    private boolean selected;
    private boolean focused;

    RowView(Messages text, Analysis analysis) {
        this.text = text;
        this.words = new StepText(text);
        this.analysis = analysis;
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends ListRow> list, ListRow shown, int index, boolean isSelected, boolean hasFocus) {
        Step step = shown.step();
        row = shown;
        selected = isSelected;
        focused = hasFocus;
        setFont(list.getFont().deriveFont(list.getFont().getSize2D() * 13 / 14));
        figure = step.rating().toString();
        String spoken;
        if (shown instanceof ListRow.Group group) {
            main = words.name(step.technique());
            more = "×" + group.size();
            spoken = text.get(
                    group.open() ? "analyse.row.open" : "analyse.row.closed",
                    main,
                    text.plural("analyse.count", group.size()));
        } else if (shown instanceof ListRow.OnPath onPath) {
            main = words.name(step);
            more = Shorthand.of(analysis.search().candidates()).result(step);
            spoken = text.get(
                    onPath.hard() ? "analyse.row.hard" : "analyse.row.path",
                    onPath.number(),
                    main,
                    figure,
                    words.conclusion(step));
        } else {
            main = Shorthand.of(analysis.search().candidates()).result(step);
            more = Notation.of(step.pattern(), analysis.search().candidates());
            spoken = text.get("analyse.row.step", words.name(step), figure, words.conclusion(step));
        }
        getAccessibleContext().setAccessibleName(spoken);
        setToolTipText(shown instanceof ListRow.Member ? null : main + " " + more);
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = BoardPainter.smooth(graphics);
        int gap = UIScale.scale(GAP);
        int start = UIScale.scale(START);
        boolean hard = row instanceof ListRow.OnPath onPath && onPath.hard();
        Color strong = UIManager.getColor("Board.given");
        Color quiet = selected || hard ? strong : UIManager.getColor("Board.note");
        paintBackground(g, hard);

        Font font = hard || row instanceof ListRow.Group ? getFont().deriveFont(Font.BOLD) : getFont();
        int end = getWidth() - gap - getFontMetrics(font).stringWidth(figure);
        write(g, figure, hard ? font : getFont(), quiet, end, getWidth());
        if (row instanceof ListRow.OnPath onPath) {
            String number = "" + onPath.number();
            write(g, number, getFont(), quiet, start - getFontMetrics(getFont()).stringWidth(number), start);
            start += gap;
        } else if (row instanceof ListRow.Group group) {
            setForeground(strong);
            Glyph arrow = group.open() ? Glyph.DOWN : Glyph.NEXT;
            arrow.paintIcon(this, g, (start - arrow.getIconWidth()) / 2, (getHeight() - arrow.getIconHeight()) / 2);
        }
        if (hard) {
            end -= UIScale.scale(SIGN) + gap / 2;
            paintPeak(g, end);
        }
        int count = row instanceof ListRow.Group ? getFontMetrics(getFont()).stringWidth(more) + gap : 0;
        int next = write(g, main, font, strong, start, end - gap - count);
        write(g, more, getFont(), quiet, next + gap, end - gap);
        g.dispose();
    }

    private void paintBackground(Graphics2D g, boolean hard) {
        int arc = UIScale.scale(GAP);
        if (selected || hard) {
            g.setColor(UIManager.getColor(selected ? "Board.selected" : "Board.house"));
            g.fillRoundRect(0, 1, getWidth(), getHeight() - 2, arc, arc);
        }
        if (focused) {
            g.setColor(UIManager.getColor("Board.entry"));
            g.drawRoundRect(0, 1, getWidth() - 1, getHeight() - 3, arc, arc);
        }
    }

    /** The triangle that marks a hard step. */
    private void paintPeak(Graphics2D g, int left) {
        int size = UIScale.scale(SIGN);
        int bottom = (getHeight() + size) / 2;
        g.setColor(UIManager.getColor("Board.pattern"));
        g.fillPolygon(new int[] {left, left + size / 2, left + size}, new int[] {bottom, bottom - size, bottom}, 3);
    }

    /** Writes as much as fits between the two places, if that is worth reading, and returns where it ends. */
    private int write(Graphics2D g, String whole, Font font, Color colour, int from, int to) {
        FontMetrics metrics = getFontMetrics(font);
        String shown = BasicGraphicsUtils.getClippedString(this, metrics, whole, to - from);
        if (shown.equals(whole) || shown.length() > "-1 r1...".length()) {
            g.setFont(font);
            g.setColor(colour);
            FlatUIUtils.drawString(this, g, shown, from, (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent());
        }
        return from + metrics.stringWidth(shown);
    }
}
