package nonet.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JPanel;
import nonet.text.Messages;

/** A page of cards with no board. It fills a small window, and keeps to the middle of a large one. */
public abstract class CardScreen extends Screen {
    private static final Dimension LARGEST = new Dimension(1180, 760);

    /** The subclass gives it a layout. */
    protected final JPanel content = new JPanel();

    protected CardScreen(Messages text) {
        super(text);
        add(content);
    }

    @Override
    public void doLayout() {
        int edge = UIScale.scale(getHeight() < UIScale.scale(600) ? 12 : 20);
        int width = Math.min(getWidth() - 2 * edge, UIScale.scale(LARGEST.width));
        int height = Math.min(getHeight() - 2 * edge, UIScale.scale(LARGEST.height));
        content.setBounds((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }
}
