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
import nonet.render.BoardPainter;
import nonet.render.Palette;
import nonet.text.Messages;
import nonet.ui.kit.Widgets;
import nonet.ui.model.PictureDraft;

/** The straightened picture, with the doubtful cells and the selected one marked as they are on the board. */
final class PictureView extends JPanel {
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
        g.setColor(halo);
        g.setStroke(new BasicStroke(UIScale.scale(4f)));
        g.draw(bounds(cell));
        g.setColor(colour);
        g.setStroke(new BasicStroke(UIScale.scale(2f)));
        g.draw(bounds(cell));
    }

    private Rectangle square() {
        int side = Math.min(getWidth(), getHeight()) - UIScale.scale(4);
        return new Rectangle((getWidth() - side) / 2, (getHeight() - side) / 2, side, side);
    }

    private Rectangle2D bounds(Cell cell) {
        Rectangle square = square();
        double side = (double) square.width / model.draft().board().size();
        return new Rectangle2D.Double(square.x + cell.column() * side, square.y + cell.row() * side, side, side);
    }
}
