package nonet.ui.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import nonet.text.Messages;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Notices;

/** The message that shows. It lies over the screen, in the place that the screen names, so nothing has to make room. */
public final class NoticeView extends JPanel {
    private static final int PAD = 10;

    private final JTextArea words = Prose.wrapping();
    private final JLabel sign = new JLabel(Glyph.TICK);
    private final JProgressBar activity;
    private final JButton close;
    private final Optional<JButton> offer;

    public NoticeView(Messages text, Notices.Notice notice, Runnable dismiss) {
        super(null);
        boolean good = notice.kind() == Notices.Kind.GOOD_NEWS;
        Widgets.styled(good ? "goodNotice" : "notice", this);
        setOpaque(false);
        // With a listener of its own it keeps clicks from whatever lies beneath.
        addMouseListener(new MouseAdapter() {});
        Widgets.styled(good ? "good" : "small", Widgets.named(text, "notice", words))
                .setText(notice.words());
        Widgets.styled("good", sign).setVisible(good);
        close = Widgets.iconButton(text, "notice.close", Glyph.CLOSE, dismiss);
        offer = notice.offer()
                .map(offered -> Widgets.button(text, offered.key(), () -> {
                    dismiss.run();
                    offered.action().run();
                }));
        activity = Widgets.bar(text, "working");
        activity.setVisible(notice.kind() == Notices.Kind.WORKING);
        activity.setIndeterminate(activity.isVisible());
        add(activity);
        add(sign);
        add(words);
        offer.ifPresent(this::add);
        add(close);
    }

    /** Takes the area's width, and as much of its height, from the bottom, as the words need. */
    void placeIn(Rectangle area) {
        int pad = UIScale.scale(PAD);
        Dimension closeSize = close.getPreferredSize();
        int left = pad + (sign.isVisible() ? sign.getPreferredSize().width + pad / 2 : pad / 4);
        int width = Math.max(1, area.width - left - closeSize.width - pad / 2);
        words.setSize(width, Short.MAX_VALUE);
        int offerHeight =
                offer.map(button -> button.getPreferredSize().height + pad / 2).orElse(0);
        int wordsHeight = Math.min(words.getPreferredSize().height, area.height - offerHeight - 2 * pad);
        int height = wordsHeight + offerHeight + 2 * pad;
        words.setBounds(left, pad, width, wordsHeight);
        sign.setBounds(new Rectangle(new Point(pad, pad), sign.getPreferredSize()));
        close.setBounds(new Rectangle(new Point(area.width - closeSize.width - pad / 2, pad * 2 / 3), closeSize));
        offer.ifPresent(button ->
                button.setBounds(new Rectangle(new Point(left, wordsHeight + pad * 3 / 2), button.getPreferredSize())));
        offer.map(JButton::getBounds).ifPresent(button -> {
            int start = button.x + button.width + pad;
            int thickness = activity.getPreferredSize().height;
            activity.setBounds(
                    start, button.y + (button.height - thickness) / 2, area.width - start - 2 * pad, thickness);
        });
        setBounds(area.x, area.y + area.height - height, area.width, height);
    }
}
