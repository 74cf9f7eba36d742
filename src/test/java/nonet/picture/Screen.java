package nonet.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/** Draws a board as some other program might. A test sets the fields that it cares about. */
final class Screen {
    enum Ruled {
        LINES,
        /** Each cell is a rounded tile on the page. */
        TILES,
        /** The thin lines stop short of the crossings. */
        DASHES,
        /** Only the boxes have lines. */
        BOXES
    }

    Grid givens;
    Grid entries = Grid.EMPTY;
    CellSet noted = CellSet.NONE;
    int cells = 9;
    int side = 36;
    int margin = 14;
    int thin = 1;
    int thick = 3;
    int boxGap;
    boolean border = true;
    boolean keypad;
    Ruled ruled = Ruled.LINES;
    double digitSize = 0.68;
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    Color page = new Color(0xF1F3F6);
    Color paper = Color.WHITE;
    Color thinLine = new Color(0xC0C6D0);
    Color thickLine = new Color(0x303848);
    Color ink = new Color(0x181C24);
    Color entryInk = new Color(0x2458C8);
    Color noteInk = new Color(0x687080);
    final Map<Cell, Color> papers = new HashMap<>();
    final Map<Cell, Color> inks = new HashMap<>();

    /** From a row and a column to the number of their box. */
    IntBinaryOperator box = (row, column) -> row / 3 * 3 + column / 3;

    /** Draws more, with the origin at the board's top left corner. */
    Consumer<Graphics2D> extra = pen -> {};

    Screen(Grid givens) {
        this.givens = givens;
    }

    Screen dark() {
        page = new Color(0x101216);
        paper = new Color(0x22262E);
        thinLine = new Color(0x424854);
        thickLine = new Color(0x9CA4B4);
        ink = new Color(0xE8EAF0);
        entryInk = new Color(0x70A8FF);
        noteInk = new Color(0x949CAC);
        return this;
    }

    BufferedImage draw() {
        int length = at(cells - 1) + side;
        BufferedImage image = new BufferedImage(
                length + 2 * margin, length + 2 * margin + (keypad ? 3 * side : 0), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(page);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(margin, margin + (keypad ? side : 0));
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int index = 0; index < cells * cells; index++) {
            drawCell(pen, index / cells, index % cells);
        }
        if (ruled != Ruled.TILES) {
            drawLines(pen, false);
            drawLines(pen, true);
        }
        if (keypad) {
            write(pen, "Puzzle 2468 · Hard · 13:57", length / 2.0, -side / 2.0, 0.5, ink);
            for (int key = 0; key < cells; key++) {
                write(pen, String.valueOf(key + 1), at(key) + side / 2.0, length + side * 0.75, digitSize, entryInk);
                pen.setColor(thinLine);
                pen.drawRect(at(key) + 1, length + side / 4, side - 2, side);
            }
        }
        pen.setStroke(new BasicStroke(1));
        extra.accept(pen);
        pen.dispose();
        return image;
    }

    int at(int number) {
        return number * side + number / 3 * boxGap;
    }

    private void drawCell(Graphics2D pen, int row, int column) {
        Cell cell = Cell.at(row % 9, column % 9);
        int x = at(column);
        int y = at(row);
        pen.setColor(papers.getOrDefault(cell, paper));
        if (ruled == Ruled.TILES) {
            pen.fillRoundRect(x + thin, y + thin, side - 2 * thin, side - 2 * thin, side / 4, side / 4);
        } else {
            pen.fillRect(x, y, side, side);
        }
        int digit = Math.max(givens.get(cell), entries.get(cell));
        if (digit > 0) {
            Color colour = inks.getOrDefault(cell, givens.get(cell) > 0 ? ink : entryInk);
            write(pen, String.valueOf(digit), x + side / 2.0, y + side / 2.0, digitSize, colour);
        } else if (noted.contains(cell)) {
            for (int note = 0; note < 9; note++) {
                if (!givens.seenFrom(cell).contains(note + 1)) {
                    int noteRow = note / 3;
                    write(
                            pen,
                            String.valueOf(note + 1),
                            x + side * (0.21 + note % 3 * 0.29),
                            y + side * (0.21 + noteRow * 0.29),
                            0.28,
                            noteInk);
                }
            }
        }
    }

    private void drawLines(Graphics2D pen, boolean ofBoxes) {
        pen.setColor(ofBoxes ? thickLine : thinLine);
        for (int index = 0; index < cells * cells; index++) {
            int row = index / cells;
            int column = index % cells;
            for (int way : new int[] {-1, 1}) {
                int shift = way > 0 ? side : 0;
                if (isDrawn(ofBoxes, row, column, row, column + way)) {
                    drawLine(pen, ofBoxes, true, at(column) + shift, at(row));
                }
                if (isDrawn(ofBoxes, row, column, row + way, column)) {
                    drawLine(pen, ofBoxes, false, at(row) + shift, at(column));
                }
            }
        }
    }

    private boolean isDrawn(boolean ofBoxes, int row, int column, int nextRow, int nextColumn) {
        if (Math.min(nextRow, nextColumn) < 0 || Math.max(nextRow, nextColumn) == cells) {
            return ofBoxes && border;
        }
        boolean sameBox = box.applyAsInt(row, column) == box.applyAsInt(nextRow, nextColumn);
        return ofBoxes ? !sameBox : sameBox && ruled != Ruled.BOXES;
    }

    private void drawLine(Graphics2D pen, boolean ofBox, boolean vertical, int across, int along) {
        int width = ofBox ? thick : thin;
        int inset = !ofBox && ruled == Ruled.DASHES ? side / 6 : -width / 2;
        if (vertical) {
            pen.fillRect(across - width / 2, along + inset, width, side - 2 * inset);
        } else {
            pen.fillRect(along + inset, across - width / 2, side - 2 * inset, width);
        }
    }

    /** Writes around a centre, in a font whose size is a share of a cell. */
    void write(Graphics2D pen, String text, double x, double y, double size, Color colour) {
        Font sized = font.deriveFont((float) (side * size));
        Shape outline =
                sized.createGlyphVector(pen.getFontRenderContext(), text).getOutline();
        Rectangle2D bounds = outline.getBounds2D();
        Graphics2D moved = (Graphics2D) pen.create();
        moved.translate(x - bounds.getCenterX(), y - bounds.getCenterY());
        moved.setColor(colour);
        moved.fill(outline);
        moved.dispose();
    }
}
