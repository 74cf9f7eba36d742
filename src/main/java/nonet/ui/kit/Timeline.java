package nonet.ui.kit;

import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.text.Messages;

/** A slider through a numbered series, with buttons to either side and room for marks along it. */
public final class Timeline extends JPanel {
    private final Messages text;
    private final String captionKey;
    private final IntConsumer moved;
    private final JSlider slider = new JSlider(0, 0, 0);
    private final MarkStrip marks = new MarkStrip(slider);
    private final JLabel caption = Widgets.label("quiet", " ");
    private final JButton previous;
    private final JButton next;

    /** The caption's text takes the place and the length; {@code moved} hears the index, counted from 0. */
    public Timeline(Messages text, String captionKey, IntConsumer moved) {
        super(new MigLayout("insets 0, gap 0", "[][0:0, grow, fill][]"));
        this.text = text;
        this.captionKey = captionKey;
        this.moved = moved;
        this.previous = Widgets.iconButton(text, "previous", Glyph.PREVIOUS, () -> moveTo(index() - 1));
        this.next = Widgets.iconButton(text, "next", Glyph.NEXT, () -> moveTo(index() + 1));
        setOpaque(false);
        slider.setOpaque(false);
        slider.setRequestFocusEnabled(false);
        slider.addChangeListener(event -> changed());
        caption.setName(captionKey);
        add(previous, "top");
        add(Widgets.named(text, "timeline", slider));
        add(next, "top, wrap");
        add(marks, "span, growx");
        caption.setHorizontalAlignment(SwingConstants.CENTER);
        add(caption, "span, growx, w 0:0");
    }

    public void bindKeys(JComponent scope) {
        Widgets.bind(scope, "LEFT", () -> moveTo(index() - 1));
        Widgets.bind(scope, "RIGHT", () -> moveTo(index() + 1));
        Widgets.bind(scope, "HOME", () -> moveTo(0));
        Widgets.bind(scope, "END", () -> moveTo(slider.getMaximum()));
    }

    public void setLength(int length) {
        slider.setMaximum(length - 1);
        changed();
    }

    public void mark(List<MarkStrip.Lane> lanes) {
        marks.show(lanes);
    }

    public int index() {
        return slider.getValue();
    }

    public void moveTo(int index) {
        slider.setValue(index);
    }

    private void changed() {
        previous.setEnabled(index() > 0);
        next.setEnabled(index() < slider.getMaximum());
        caption.setText(text.get(captionKey, index() + 1, slider.getMaximum() + 1));
        moved.accept(index());
    }
}
