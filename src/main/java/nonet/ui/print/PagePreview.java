package nonet.ui.print;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import javax.swing.UIManager;
import nonet.render.Book;
import nonet.render.Palette;
import org.jspecify.annotations.Nullable;

/** One page of a book, as it will be printed. */
final class PagePreview extends JPanel {
    private @Nullable Book book;
    private int page;

    void show(@Nullable Book shown, int index) {
        book = shown;
        page = index;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (book == null) {
            return;
        }
        Book.Paper paper = book.layout().paper();
        double scale = Math.min((getWidth() - 2) / paper.width, (getHeight() - 2) / paper.height);
        // Drawn large and then reduced, since thin lines would fall between the pixels of so small a page.
        double detail = 3 * scale * UIScale.getSystemScaleFactor(getGraphicsConfiguration());
        BufferedImage sheet = new BufferedImage(
                (int) (paper.width * detail), (int) (paper.height * detail), BufferedImage.TYPE_INT_RGB);
        Graphics2D ink = sheet.createGraphics();
        ink.setColor(Palette.paper().cell());
        ink.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        ink.scale(detail, detail);
        book.paintPage(ink, page);
        ink.dispose();
        int width = (int) (paper.width * scale);
        int height = (int) (paper.height * scale);
        int left = (getWidth() - width) / 2;
        Image reduced =
                sheet.getScaledInstance(sheet.getWidth() / 3, sheet.getHeight() / 3, Image.SCALE_AREA_AVERAGING);
        graphics.drawImage(reduced, left, 1, width, height, null);
        graphics.setColor(UIManager.getColor("Card.border"));
        graphics.drawRect(left - 1, 0, width + 1, height + 1);
    }
}
