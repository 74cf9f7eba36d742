package nonet.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.JTextPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.Element;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import javax.swing.text.TabSet;
import javax.swing.text.TabStop;
import nonet.text.Span;
import nonet.text.Span.Tone;
import org.jspecify.annotations.Nullable;

/** Wrapping text whose key words have the colour of what they name on the board. */
public final class TonedText extends JTextPane {
    private static final float PARAGRAPH_GAP = 8;

    private static final float LINE_GAP = 3;
    private static final float INDENT = 9;
    private static final float LABEL_WIDTH = 26;

    /** Deeper lines are indented no further, or they would have no room. */
    private static final int MOST_INDENTS = 7;

    private static final String NO_BREAK = "\u00a0";

    /** Spaces where a line must not end: before the number of "row 4" or "+ 4", and within the end of a sum. */
    private static final Pattern BOUND = Pattern.compile("(?<=[\\p{L}+−=]) (?=−?\\d)|(?<=\\d) (?=([+−] \\d+ ){0,2}= )");

    /** How a paragraph stands among the others. */
    public enum Weight {
        USUAL,
        STRONG,
        FAINT
    }

    /** With a label, a paragraph is an item of a list. */
    public record Paragraph(String label, int depth, Weight weight, List<Span> spans) {
        public static Paragraph of(List<Span> spans) {
            return new Paragraph("", 0, Weight.USUAL, spans);
        }

        public String words() {
            return spans.stream().map(Span::words).collect(Collectors.joining());
        }
    }

    private final boolean bold;
    private IntConsumer clicked = index -> {};

    /** Null only while the superclass is being built. */
    private @Nullable List<Paragraph> paragraphs;

    public TonedText(boolean bold) {
        this.bold = bold;
        Prose.forReading(this);
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }

    /** The listener gets the index of a paragraph that is clicked. */
    public void onClick(IntConsumer listener) {
        clicked = listener;
    }

    /** Scrolls so that a paragraph is in view, with a little of those around it. */
    public void reveal(int index) {
        Element paragraph = getDocument().getDefaultRootElement().getElement(index);
        try {
            Rectangle area = modelToView2D(paragraph.getStartOffset())
                    .createUnion(modelToView2D(paragraph.getEndOffset() - 1))
                    .getBounds();
            area.grow(0, Math.max(0, (getVisibleRect().height - area.height) / 3));
            scrollRectToVisible(area);
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public void show(List<Paragraph> newParagraphs) {
        paragraphs = newParagraphs;
        write(newParagraphs);
    }

    /** The height that the text needs at this width. */
    public int heightAt(int width) {
        setSize(Math.max(1, width), Short.MAX_VALUE);
        return getDocument().getLength() == 0 ? 0 : getPreferredSize().height;
    }

    /** The words as they were given, with ordinary spaces. */
    @Override
    public String getText() {
        return super.getText().replace(NO_BREAK, " ");
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (paragraphs != null) {
            write(paragraphs);
        }
    }

    /** A click would take the focus, and the keys would stop reaching the board. */
    @Override
    protected void processMouseEvent(MouseEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED && SwingUtilities.isLeftMouseButton(event)) {
            clicked.accept(getDocument().getDefaultRootElement().getElementIndex(viewToModel2D(event.getPoint())));
        }
    }

    private void write(List<Paragraph> all) {
        StyledDocument document = new DefaultStyledDocument();
        try {
            for (Paragraph paragraph : all) {
                boolean first = document.getLength() == 0;
                if (!first) {
                    document.insertString(document.getLength(), "\n", null);
                }
                document.setParagraphAttributes(document.getLength(), 0, shape(paragraph, first), false);
                if (!paragraph.label.isEmpty()) {
                    document.insertString(
                            document.getLength(),
                            paragraph.label + "\t",
                            style(new Span(paragraph.label, Tone.PLAIN), paragraph.weight));
                }
                String words = BOUND.matcher(paragraph.words()).replaceAll(NO_BREAK);
                int start = 0;
                for (Span span : paragraph.spans) {
                    int end = start + span.words().length();
                    document.insertString(
                            document.getLength(), words.substring(start, end), style(span, paragraph.weight));
                    start = end;
                }
            }
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
        setDocument(document);
    }

    private static AttributeSet shape(Paragraph paragraph, boolean first) {
        SimpleAttributeSet shape = new SimpleAttributeSet();
        boolean item = !paragraph.label.isEmpty();
        StyleConstants.setLineSpacing(shape, 0.12f);
        StyleConstants.setSpaceAbove(shape, first ? 0 : UIScale.scale(item ? LINE_GAP : PARAGRAPH_GAP));
        if (item) {
            float label = UIScale.scale(Math.max(LABEL_WIDTH, 9f * paragraph.label.length()));
            StyleConstants.setLeftIndent(
                    shape, label + UIScale.scale(INDENT * Math.min(paragraph.depth, MOST_INDENTS)));
            StyleConstants.setFirstLineIndent(shape, -label);
            StyleConstants.setTabSet(shape, new TabSet(new TabStop[] {new TabStop(0)}));
        }
        return shape;
    }

    private AttributeSet style(Span span, Weight weight) {
        Tone tone = span.tone();
        SimpleAttributeSet style = new SimpleAttributeSet();
        if (weight == Weight.FAINT) {
            StyleConstants.setForeground(style, UIManager.getColor("Board.note"));
            return style;
        }
        StyleConstants.setBold(style, bold || weight == Weight.STRONG || tone != Tone.PLAIN);
        StyleConstants.setForeground(
                style,
                UIManager.getColor(
                        switch (tone) {
                            case PLAIN -> "Board.given";
                            case HOUSE, PATTERN -> "Board.pattern";
                            case TRUE -> "Board.entry";
                            case REMOVED -> "Board.error";
                        }));
        if (span.set() != Span.NO_SET) {
            StyleConstants.setForeground(style, UIManager.getColor("Board.given"));
            StyleConstants.setBackground(style, UIManager.getColor("Board.tint" + (span.set() + 1)));
        } else if (tone == Tone.HOUSE) {
            StyleConstants.setBackground(style, UIManager.getColor("Board.house"));
        }
        return style;
    }
}
