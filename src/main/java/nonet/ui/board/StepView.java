package nonet.ui.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import nonet.render.Illustration;
import nonet.render.Overlay;
import nonet.text.Messages;
import nonet.text.Span;
import nonet.text.StepText;
import nonet.text.Tone;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.TonedText;
import nonet.ui.kit.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * A step in words: its reason, which scrolls if it must, and below it the conclusion, which is always in view. A chain
 * also has buttons that go through it link by link.
 */
public final class StepView extends JPanel {
    private static final int GAP = 8;

    /** From this size on, which takes a large window, the words are larger. */
    private static final Dimension ROOMY = new Dimension(360, 320);

    private final Messages text;
    private final StepText words;
    private final Runnable changed;
    private final TonedText reason = new TonedText(false);
    private final TonedText conclusion = new TonedText(true);
    private final JScrollPane scroller = Widgets.scrolling(new JScrollPane(), reason);
    private final JPanel stepper = Widgets.panel("gap 0", "[][0:0, grow, fill][]", "");
    private final Caption place = new Caption("quiet", "").centred();
    private final JButton previous;
    private final JButton next;
    private Hint.@Nullable Deduction shown;
    private List<String> introduction = List.of();
    private int link = Illustration.WHOLE;

    /** {@code changed} is called when the player steps to another link, and the drawing must follow. */
    public StepView(Messages text, Runnable changed) {
        super(null);
        this.text = text;
        this.words = new StepText(text);
        this.changed = changed;
        this.previous = Widgets.iconButton(text, "link.previous", Glyph.PREVIOUS, () -> step(-1));
        this.next = Widgets.iconButton(text, "link.next", Glyph.NEXT, () -> step(1));
        Widgets.named(text, "explanation", reason);
        Widgets.named(text, "conclusion", conclusion);
        setOpaque(false);
        place.setName("link.place");
        stepper.add(previous);
        stepper.add(place);
        stepper.add(next);
        add(scroller);
        add(conclusion);
        add(stepper);
        say();
    }

    /** Lets Page Up and Page Down go through the links. */
    public void bindKeys(JComponent scope) {
        Widgets.bind(scope, "PAGE_UP", () -> step(-1));
        Widgets.bind(scope, "PAGE_DOWN", () -> step(1));
    }

    /** Shows words alone. */
    public void say(String... paragraphs) {
        showWithoutStep(plain(List.of(paragraphs)));
    }

    /** Says where to look for the step, after a paragraph that may be empty. */
    public void point(String first, Step step) {
        List<List<Span>> paragraphs = plain(List.of(first));
        paragraphs.add(words.spans(step, words.where(step)));
        showWithoutStep(paragraphs);
    }

    /** Shows a step, after some paragraphs of introduction. */
    public void explain(Hint.Deduction deduction, String... paragraphs) {
        shown = deduction;
        introduction = List.of(paragraphs);
        link = Illustration.WHOLE;
        update(deduction);
    }

    public Overlay overlay() {
        return shown == null ? Overlay.NONE : Illustration.of(shown.step(), shown.before(), link);
    }

    public String words() {
        return (reason.getText() + " " + conclusion.getText()).strip();
    }

    @Override
    public void doLayout() {
        int width = getWidth();
        boolean roomy = width >= UIScale.scale(ROOMY.width) && getHeight() >= UIScale.scale(ROOMY.height);
        List.of(reason, conclusion).forEach(part -> Widgets.styled(roomy ? "roomy" : "snug", part));
        int stepperHeight = stepper.isVisible() ? stepper.getPreferredSize().height : 0;
        int conclusionHeight = conclusion.heightAt(width);
        int gap = conclusionHeight == 0 ? 0 : UIScale.scale(GAP);
        int reasonHeight =
                Math.max(0, Math.min(reason.heightAt(width), getHeight() - stepperHeight - conclusionHeight - gap));
        scroller.setBounds(0, 0, width, reasonHeight);
        scroller.getViewport().invalidate();
        conclusion.setBounds(0, reasonHeight + gap, width, conclusionHeight);
        stepper.setBounds(0, getHeight() - stepperHeight, width, stepperHeight);
    }

    private void showWithoutStep(List<List<Span>> paragraphs) {
        shown = null;
        stepper.setVisible(false);
        show(paragraphs, List.of());
    }

    private void step(int by) {
        if (shown != null && (by < 0 ? previous : next).isEnabled()) {
            link += by;
            update(shown);
            changed.run();
        }
    }

    private void update(Hint.Deduction deduction) {
        Step step = deduction.step();
        List<String> links = words.links(step);
        boolean whole = link == Illustration.WHOLE;
        stepper.setVisible(!links.isEmpty());
        previous.setEnabled(!whole);
        next.setEnabled(link < links.size() - 1);
        place.setText(whole ? text.plural("link.count", words.linkCount(step)) : placeOfLink(step));
        List<List<Span>> paragraphs = plain(whole ? introduction : List.of());
        paragraphs.add(words.spans(step, whole ? words.reason(step, deduction.before()) : links.get(link)));
        show(paragraphs, List.of(words.spans(step, words.conclusion(step))));
    }

    private String placeOfLink(Step step) {
        int number = words.linkNumber(step, link);
        return number == 0 ? text.get("link.start") : text.get("link.place", number, words.linkCount(step));
    }

    private void show(List<List<Span>> paragraphs, List<List<Span>> end) {
        reason.show(paragraphs);
        conclusion.show(end);
        conclusion.setVisible(!end.isEmpty());
        scroller.getViewport().setViewPosition(new Point());
        revalidate();
        repaint();
    }

    private static List<List<Span>> plain(List<String> paragraphs) {
        return paragraphs.stream()
                .filter(paragraph -> !paragraph.isEmpty())
                .map(paragraph -> List.of(new Span(paragraph, Tone.PLAIN)))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
