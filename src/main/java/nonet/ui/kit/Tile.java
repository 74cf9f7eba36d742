package nonet.ui.kit;

import java.awt.Dimension;
import javax.swing.JButton;
import net.miginfocom.swing.MigLayout;

/** A large button that holds labels of its own. */
public class Tile extends JButton {
    /** {@code spoken} is what a screen reader says of it. */
    public Tile(String name, String spoken, String tip, Runnable action) {
        setName(name);
        setToolTipText(tip);
        getAccessibleContext().setAccessibleName(spoken);
        setLayout(new MigLayout("insets 2 12 2 12, gap 6 1, aligny center, hidemode 3", "[0:0, grow, fill][]"));
        Widgets.styled("tile", this);
        addActionListener(event -> action.run());
    }

    @Override
    public Dimension getPreferredSize() {
        return getLayout().preferredLayoutSize(this);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    public Dimension getMaximumSize() {
        return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }
}
