package nonet.ui.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import nonet.render.Illustration;
import nonet.render.Overlay;
import nonet.text.ChainLine;
import nonet.text.Messages;
import nonet.text.Span;
import nonet.text.Span.Tone;
import nonet.text.StepText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.TonedText;
import nonet.ui.kit.TonedText.Paragraph;
import nonet.ui.kit.TonedText.Weight;
import nonet.ui.kit.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * A step in words: its reason, which scrolls if it must, and below it the conclusion, which is always in view. A chain
 * or a proof is also a numbered list, to go through with clicks, buttons or keys.
 */
public final class StepView extends JPanel {
    private static final int GAP = 8;

    /** From this size on, which takes a large window, the words are larger. */
    private static final Dimension ROOMY = new Dimension(360, 320);

    private final Messages text;
    private final StepText words;
    private final boolean plain;
    private final Runnable changed;
    private final TonedText reason = new TonedText(false);
    private final TonedText conclusion = new TonedText(true);
    private final JScrollPane scroller = Widgets.scrolling(new JScrollPane(), reason);
    private final JPanel stepper = Widgets.panel("gap 0, hidemode 3", "[][0:0, grow, fill][]", "");
    private final Caption place = new Caption("quiet", "").centred();
    private final JButton previous;
    private final JButton next;
    private final JButton branch;
    private Hint.@Nullable Deduction shown;

    /** The words above the numbered lines and the conclusion, with every cell named. */
    private String spoken = "";

    /** The paragraphs above the numbered lines. */
    private List<Paragraph> opening = List.of();

    private ChainCursor cursor = new ChainCursor(List.of());

    /** {@code changed} is called when the player steps to another link, and the drawing must follow. */
    public StepView(Messages text, Runnable changed) {
        this(text, true, changed);
    }

    /** With {@code plain}, a step that has plain words points at the drawing, and otherwise it names its cells. */
    public StepView(Messages text, boolean plain, Runnable changed) {
        super(null);
        this.plain = plain;
        this.text = text;
        this.words = new StepText(text);
        this.changed = changed;
        this.previous = Widgets.iconButton(text, "link.previous", Glyph.PREVIOUS, () -> step(-1));
        this.next = Widgets.iconButton(text, "link.next", Glyph.NEXT, () -> step(1));
        this.branch = Widgets.link(text, "link.open", this::toggleBranch);
        reason.onClick(this::clicked);
        Widgets.named(text, "explanation", reason);
        Widgets.named(text, "conclusion", conclusion);
        setOpaque(false);
        place.setName("link.place");
        stepper.add(previous);
        stepper.add(place);
        stepper.add(branch);
        stepper.add(next);
        add(scroller);
        add(conclusion);
        add(stepper);
        say();
    }

    /** Lets Page Up and Page Down go through the links, and Shift+Page Down open or close a branch. */
    public void bindKeys(JComponent scope) {
        Widgets.bind(scope, "PAGE_UP", () -> step(-1));
        Widgets.bind(scope, "PAGE_DOWN", () -> step(1));
        Widgets.bind(scope, "shift PAGE_DOWN", this::toggleBranch);
    }

    /** Shows words alone. */
    public void say(String... paragraphs) {
        showWithoutStep(plain(List.of(paragraphs)));
        speak(paragraphs, "");
    }

    /** Says where to look for the step, roughly or exactly, after some paragraphs of introduction. */
    public void point(Step step, boolean exactly, String... paragraphs) {
        List<Paragraph> all = plain(List.of(paragraphs));
        all.add(Paragraph.of(voice(step)
                .spans(
                        step,
                        exactly ? voice(step).whereExactly(step) : voice(step).where(step))));
        showWithoutStep(all);
        speak(paragraphs, exactly ? words.whereExactly(step) : words.where(step));
    }

    /** Shows a step, after some paragraphs of introduction. */
    public void explain(Hint.Deduction deduction, String... paragraphs) {
        Step step = deduction.step();
        shown = deduction;
        opening = plain(List.of(paragraphs));
        opening.add(Paragraph.of(voice(step).spans(step, voice(step).reason(step, deduction.before()))));
        speak(paragraphs, words.reason(step, deduction.before()) + " " + words.conclusion(step));
        cursor = new ChainCursor(words.lines(step));
        update(step);
    }

    public Overlay overlay() {
        return shown == null ? Overlay.NONE : Illustration.of(shown.step(), shown.before(), cursor.current());
    }

    /** What a screen reader should say: the line in hand, or else everything but the lines. */
    public String words() {
        return cursor.current() == Illustration.WHOLE
                ? spoken
                : item(cursor.current()).words();
    }

    private void speak(String[] paragraphs, String rest) {
        spoken = (String.join("\n", paragraphs) + "\n" + rest).strip();
        reason.getAccessibleContext().setAccessibleDescription(spoken);
    }

    private StepText voice(Step step) {
        return plain ? words.plainly(step) : words;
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

    private void showWithoutStep(List<Paragraph> paragraphs) {
        shown = null;
        cursor = new ChainCursor(List.of());
        stepper.setVisible(false);
        show(paragraphs, List.of());
    }

    private void step(int by) {
        if (cursor.canStep(by)) {
            cursor.step(by);
            moved();
        }
    }

    private void toggleBranch() {
        cursor.branch().ifPresent(index -> {
            cursor.choose(index);
            moved();
        });
    }

    private void clicked(int paragraph) {
        int line = paragraph - opening.size();
        if (shown != null && line >= 0 && line < cursor.shown().size()) {
            cursor.choose(cursor.shown().get(line));
            moved();
        }
    }

    private void moved() {
        Point scrolled = scroller.getViewport().getViewPosition();
        update(Objects.requireNonNull(shown).step());
        if (cursor.current() != Illustration.WHOLE) {
            doLayout();
            scroller.validate();
            scroller.getViewport().setViewPosition(scrolled);
            reason.reveal(opening.size() + cursor.shown().indexOf(cursor.current()));
        }
        changed.run();
    }

    private void update(Step step) {
        stepper.setVisible(!cursor.lines().isEmpty());
        previous.setEnabled(cursor.canStep(-1));
        next.setEnabled(cursor.canStep(1));
        branch.setVisible(cursor.branch().isPresent());
        place.setVisible(!branch.isVisible());
        cursor.branch()
                .ifPresent(index -> Widgets.reword(branch, text, cursor.isOpen(index) ? "link.close" : "link.open"));
        place.setText(place());
        List<Paragraph> paragraphs = new ArrayList<>(opening);
        cursor.shown().forEach(index -> paragraphs.add(item(index)));
        show(
                paragraphs,
                List.of(Paragraph.of(voice(step).spans(step, voice(step).conclusion(step)))));
    }

    private Paragraph item(int index) {
        ChainLine line = cursor.lines().get(index);
        String mark = !line.opensBranch() ? "•" : cursor.isOpen(index) ? "▼" : "▶";
        Weight others = cursor.current() == Illustration.WHOLE ? Weight.USUAL : Weight.FAINT;
        return new Paragraph(
                line.number() == 0 ? mark : line.number() + ".",
                line.depth(),
                index == cursor.current() ? Weight.STRONG : others,
                line.spans());
    }

    private String place() {
        if (cursor.current() == Illustration.WHOLE) {
            return text.plural("link.count", cursor.linkCount());
        }
        int number = cursor.lines().get(cursor.current()).number();
        return number == 0 ? text.get("link.start") : text.get("link.place", number, cursor.linkCount());
    }

    private void show(List<Paragraph> paragraphs, List<Paragraph> end) {
        reason.show(paragraphs);
        conclusion.show(end);
        conclusion.setVisible(!end.isEmpty());
        scroller.getViewport().setViewPosition(new Point());
        revalidate();
        repaint();
    }

    private static List<Paragraph> plain(List<String> paragraphs) {
        return paragraphs.stream()
                .filter(paragraph -> !paragraph.isEmpty())
                .map(paragraph -> Paragraph.of(List.of(new Span(paragraph, Tone.PLAIN))))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
