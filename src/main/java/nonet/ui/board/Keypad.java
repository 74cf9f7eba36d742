package nonet.ui.board;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.CellState;
import nonet.game.Mode;
import nonet.render.BoardPainter;
import nonet.render.Chips;
import nonet.render.Digits;
import nonet.render.Palette;
import nonet.render.Tints;
import nonet.text.Messages;
import nonet.ui.kit.Widgets;

/** The keys of the board's digits. Each shows how many of its digit are left to place or, in colour mode, its colour. */
public final class Keypad extends JPanel {
    private final Messages text;
    private final List<Key> keys = new ArrayList<>();
    private Mode mode = Mode.DIGIT;
    private int armed;
    private int digits = 9;
    private int mostRows = 3;
    private boolean chips;

    public Keypad(Messages text, IntConsumer pressed) {
        this.text = text;
        setOpaque(false);
        for (int digit = 1; digit <= Cell.MOST_ROWS; digit++) {
            Key key = new Key(digit);
            key.addActionListener(event -> {
                // Entering a digit again takes it out, so a double click would write nothing.
                if (!Widgets.isRepeatedClick()) {
                    pressed.accept(key.digit);
                }
            });
            keys.add(key);
        }
        arrange();
    }

    /** Runs the action once a click of either button has done its work. */
    public void afterEachKey(Runnable action) {
        keys.forEach(key -> key.addActionListener(event -> SwingUtilities.invokeLater(action)));
        onRightClick(digit -> SwingUtilities.invokeLater(action));
    }

    public void onRightClick(IntConsumer clicked) {
        for (Key key : keys) {
            key.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    if (SwingUtilities.isRightMouseButton(event) && key.isEnabled()) {
                        clicked.accept(key.digit);
                    }
                }
            });
        }
    }

    /** Fewer rows than three, for a low place. */
    public void setMostRows(int rows) {
        mostRows = rows;
        arrange();
    }

    /** Whether the colours are those of candidates rather than cells. */
    public void setChips(boolean on) {
        chips = on;
    }

    /** The keys take the same room however many there are. */
    private void arrange() {
        int rows = digits <= 9 ? Math.min(mostRows, digits == 9 ? 3 : 2) : mostRows < 3 ? 2 : (digits + 3) / 4;
        boolean compact = rows == 1;
        int gap = UIScale.scale(compact || digits > 9 ? 3 : 7);
        if (!(getLayout() instanceof GridLayout grid) || grid.getRows() != rows || getComponentCount() != digits) {
            removeAll();
            keys.subList(0, digits).forEach(this::add);
            setLayout(new GridLayout(rows, 0, gap, gap));
            setMinimumSize(UIScale.scale(new Dimension(0, compact ? 40 : 130)));
            setPreferredSize(UIScale.scale(new Dimension(0, compact ? 40 : 150)));
            revalidate();
        }
    }

    /** Shows the counts of the grid; {@code armedDigit} is the key that shows as down, or 0. */
    public void show(Grid grid, Mode newMode, int armedDigit, boolean enabled) {
        mode = newMode;
        armed = armedDigit;
        digits = Math.min(grid.rules().size(), mode == Mode.COLOUR ? CellState.COLOURS : Cell.MOST_ROWS);
        arrange();
        for (Key key : keys.subList(0, digits)) {
            key.left = Math.max(0, digits - grid.cellsWith(key.digit).size());
            key.setEnabled(enabled);
            key.setSelected(key.digit == armed);
            String name = mode == Mode.COLOUR
                    ? text.get("colour." + key.digit)
                    : text.get("keypad.key", text.digit(key.digit), key.left);
            key.getAccessibleContext().setAccessibleName(name);
            key.setToolTipText(mode == Mode.COLOUR && chips ? text.get("tip.mark.colour", name, key.digit) : name);
        }
        repaint();
    }

    /** Shows these keys as down, and no others. */
    public void showDown(DigitSet down) {
        keys.forEach(key -> key.setSelected(down.contains(key.digit)));
    }

    /** A key that is off the pad misses a change of theme. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (keys != null) {
            keys.subList(digits, keys.size()).forEach(Key::updateUI);
        }
    }

    private final class Key extends JButton {
        private final int digit;
        private int left;

        Key(int digit) {
            this.digit = digit;
            setName("key." + digit);
            setRequestFocusEnabled(false);
            setMargin(new Insets(0, 0, 0, 0));
            putClientProperty(FlatClientProperties.STYLE, "selectedBackground: $Board.same");
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            Graphics2D g = BoardPainter.smooth(graphics);
            Palette palette = Palette.read(UIManager::getColor);
            int inset = UIScale.scale(4);
            if (mode == Mode.COLOUR && isEnabled() && chips) {
                paintChip(g, palette);
                g.dispose();
                return;
            }
            if (mode == Mode.COLOUR && isEnabled()) {
                Tints.paint(
                        g,
                        new Rectangle(inset, inset, getWidth() - 2 * inset, getHeight() - 2 * inset),
                        digit,
                        palette,
                        BoardLook.style());
            }
            // Close above its digit a count would look like a power, so on a small key it stands below or level with
            // it.
            boolean wide = digits <= 9 ? mostRows > 1 : getWidth() >= UIScale.scale(56);
            boolean roomy = mostRows > 2 && digits <= 9;
            boolean counted = wide || getHeight() >= UIScale.scale(36);
            boolean spent = !isEnabled() || (left == 0 && mode != Mode.COLOUR);
            Color colour = spent ? UIManager.getColor("Label.disabledForeground") : palette.entry();
            float size = (roomy ? 25 : wide && digits <= 9 ? 22 : 18) * (mode == Mode.DIGIT ? 1 : roomy ? 0.62f : 0.8f);
            double x = getWidth() * (mode == Mode.CORNER && wide ? 0.2 : wide && !roomy ? 0.4 : 0.5);
            double y = getHeight() * (!wide && counted ? 0.38 : wide && mode == Mode.CORNER ? 0.3 : 0.5);
            new Digits(getFont().deriveFont(UIScale.scale(size)), text.hasLetters(), 2)
                    .draw(g, digit, new Point2D.Double(x, y), colour);
            if (counted && left > 0 && mode != Mode.COLOUR && isEnabled()) {
                double countY = roomy ? 3.4 * inset : getHeight() * (wide ? 0.5 : 0.78);
                draw(g, left, roomy ? 11 : 10, wide ? getWidth() - 3.2 * inset : x, countY, palette.note());
            }
            g.dispose();
        }

        /** The colour in hand has a frame as well as a background. */
        private void paintChip(Graphics2D g, Palette palette) {
            double side = Math.min(UIScale.scale(28), getWidth() * 0.68);
            double x = getWidth() / 2.0;
            double y = getHeight() / 2.0;
            Chips.paint(
                    g,
                    new Rectangle2D.Double(x - side / 2, y - side / 2, side, side),
                    digit,
                    palette,
                    BoardLook.style());
            draw(g, digit, 14, x, y, palette.chipInk());
            if (isSelected()) {
                int line = UIScale.scale(2);
                g.setColor(palette.entry());
                g.setStroke(new BasicStroke(line));
                g.drawRoundRect(line / 2, line / 2, getWidth() - line, getHeight() - line, 5 * line, 5 * line);
            }
        }

        private void draw(Graphics2D g, int number, float size, double x, double y, Color colour) {
            new Digits(getFont().deriveFont(UIScale.scale(size))).draw(g, number, new Point2D.Double(x, y), colour);
        }
    }
}
