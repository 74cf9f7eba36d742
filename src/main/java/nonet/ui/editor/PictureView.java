package nonet.ui.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import javax.swing.JPanel;
import javax.swing.UIManager;
import nonet.engine.cell.Cell;
import nonet.game.DraftBoard;
import nonet.render.BoardPainter;
import nonet.render.Palette;
import nonet.text.Messages;
import nonet.ui.kit.Widgets;
import nonet.ui.model.PictureDraft;

/**
 * The straightened picture, with the doubtful cells and the selected one marked as they are on the board. Where the whole
 * would be too small to read, it shows the part around the cursor.
 */
final class PictureView extends JPanel {
    /** The least size of a cell in which a digit can be read, and a cage's sum. */
    private static final int CELL_FOR_DIGIT = 22;

    private static final int CELL_FOR_SUM = 32;

    private final PictureDraft model;

    PictureView(Messages text, PictureDraft model) {
        this.model = model;
        Widgets.named(text, "picture.view", this);
        setOpaque(false);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                model.draft().board().digits().rules().cells().toList().stream()
                        .filter(cell -> bounds(cell).contains(event.getPoint()))
                        .findFirst()
                        .ifPresent(model.draft().selection()::select);
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = BoardPainter.smooth(graphics);
        Rectangle square = square();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        g.drawImage(model.picture(), square.x, square.y, square.width, square.height, null);
        Palette palette = Palette.read(UIManager::getColor);
        model.doubtful().forEach(cell -> mark(g, cell, palette.pattern(), palette.cell()));
        model.draft().selection().cells().forEach(cell -> mark(g, cell, palette.entry(), palette.cell()));
        g.dispose();
    }

    /** The halo makes the frame show on a picture of any colour. */
    private void mark(Graphics2D g, Cell cell, Color colour, Color halo) {
        // The frame lies outside the cell, and so leaves a cage's sum in view.
        Rectangle frame = bounds(cell).getBounds();
        frame.grow(UIScale.scale(2), UIScale.scale(2));
        g.setColor(halo);
        g.setStroke(new BasicStroke(UIScale.scale(4f)));
        g.draw(frame);
        g.setColor(colour);
        g.setStroke(new BasicStroke(UIScale.scale(2f)));
        g.draw(frame);
    }

    private Rectangle square() {
        DraftBoard board = model.draft().board();
        int least = board.size() * UIScale.scale(board.takesSums() ? CELL_FOR_SUM : CELL_FOR_DIGIT);
        int side = Math.max(least, Math.min(getWidth(), getHeight()) - UIScale.scale(4));
        Cell cursor = model.draft().selection().cursor();
        return new Rectangle(
                offset(getWidth(), side, (cursor.column() + 0.5) / board.size()),
                offset(getHeight(), side, (cursor.row() + 0.5) / board.size()),
                side,
                side);
    }

    /** Centres a picture that fits the room. Of a larger one it centres the point at this share, as far as the edges allow. */
    private static int offset(int room, int side, double share) {
        return side <= room ? (room - side) / 2 : (int) Math.max(room - side, Math.min(0, room / 2.0 - share * side));
    }

    private Rectangle2D bounds(Cell cell) {
        Rectangle square = square();
        double side = (double) square.width / model.draft().board().size();
        return new Rectangle2D.Double(square.x + cell.column() * side, square.y + cell.row() * side, side, side);
    }
}
