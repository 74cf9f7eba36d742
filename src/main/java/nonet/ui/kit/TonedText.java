package nonet.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JTextPane;
import javax.swing.UIManager;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;
import nonet.text.Span;
import nonet.text.Tone;
import org.jspecify.annotations.Nullable;

/** Wrapping text whose key words have the colour of what they name on the board. */
public final class TonedText extends JTextPane {
    private static final float PARAGRAPH_GAP = 8;

    private final boolean bold;

    /** Null only while the superclass is being built. */
    private @Nullable List<List<Span>> paragraphs;

    public TonedText(boolean bold) {
        this.bold = bold;
        Prose.forReading(this);
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }

    public void show(List<List<Span>> newParagraphs) {
        paragraphs = newParagraphs;
        write(newParagraphs);
    }

    /** The height that the text needs at this width. */
    public int heightAt(int width) {
        setSize(Math.max(1, width), Short.MAX_VALUE);
        return getDocument().getLength() == 0 ? 0 : getPreferredSize().height;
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
    protected void processMouseEvent(MouseEvent event) {}

    private void write(List<List<Span>> all) {
        StyledDocument document = new DefaultStyledDocument();
        SimpleAttributeSet spacing = new SimpleAttributeSet();
        StyleConstants.setLineSpacing(spacing, 0.12f);
        try {
            for (List<Span> paragraph : all) {
                if (document.getLength() > 0) {
                    document.insertString(document.getLength(), "\n", null);
                    StyleConstants.setSpaceAbove(spacing, UIScale.scale(PARAGRAPH_GAP));
                }
                document.setParagraphAttributes(document.getLength(), 0, spacing, false);
                for (Span span : paragraph) {
                    document.insertString(document.getLength(), span.words(), style(span.tone()));
                }
            }
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
        setDocument(document);
    }

    private AttributeSet style(Tone tone) {
        SimpleAttributeSet style = new SimpleAttributeSet();
        StyleConstants.setBold(style, bold || tone != Tone.PLAIN);
        StyleConstants.setForeground(
                style,
                UIManager.getColor(
                        switch (tone) {
                            case PLAIN -> "Board.given";
                            case HOUSE, PATTERN -> "Board.pattern";
                            case TRUE -> "Board.entry";
                            case REMOVED -> "Board.error";
                        }));
        if (tone == Tone.HOUSE) {
            StyleConstants.setBackground(style, UIManager.getColor("Board.house"));
        }
        return style;
    }
}
