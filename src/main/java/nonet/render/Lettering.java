package nonet.render;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.text.AttributedString;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Writes a line of a book. What the book's own font lacks is drawn with the system's fonts. */
final class Lettering {
    /** More characters than any line has room for, so that a very long title is not measured whole. */
    private static final int LONGEST_LINE = 300;

    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private final Font font;
    private final Map<Integer, Font> fallbacks = new ConcurrentHashMap<>();

    Lettering(Font font) {
        this.font = font;
    }

    /** Writes the words from {@code x} on the baseline {@code y}, shortened to fit the room. */
    void write(Graphics2D g, String words, float size, double x, double y, double room) {
        String line = words.codePoints()
                .limit(LONGEST_LINE)
                .map(each -> Character.isISOControl(each) ? ' ' : each)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        if (line.isEmpty()) {
            return;
        }
        TextLayout layout = layout(line, size);
        for (String kept = line; layout.getAdvance() > room && !kept.isEmpty(); layout = layout(line, size)) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
            line = kept + "…";
        }
        String head = layout.isLeftToRight() ? plainWords(line) : "";
        Font sized = font.deriveFont(size);
        if (!head.isEmpty()) {
            g.setFont(sized);
            g.drawString(head, (float) x, (float) y);
        }
        if (head.length() < line.length()) {
            // A PDF embeds one font and neither joins nor reorders letters, so the rest goes into it as shapes.
            double start = x + sized.getStringBounds(head, CONTEXT).getWidth();
            g.fill(layout(line.substring(head.length()), size)
                    .getOutline(AffineTransform.getTranslateInstance(start, y)));
        }
    }

    /** Writes the words in the middle of the room. */
    void writeCentred(Graphics2D g, String words, float size, double x, double y, double room) {
        double width = words.isEmpty() || words.length() > LONGEST_LINE
                ? room
                : Math.min(room, layout(words, size).getAdvance());
        write(g, words, size, x + (room - width) / 2, y, room);
    }

    /** The line up to its first word that needs another font, or letters that are joined or reordered. */
    private String plainWords(String line) {
        char[] letters = line.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            if (!font.canDisplay(letters[at]) || Font.textRequiresLayout(letters, at, at + 1)) {
                return line.substring(0, line.lastIndexOf(' ', at) + 1);
            }
        }
        return line;
    }

    private TextLayout layout(String line, float size) {
        AttributedString styled = new AttributedString(line);
        Font current = font;
        for (int start = 0, end; start < line.length(); start = end) {
            int character = line.codePointAt(start);
            end = start + Character.charCount(character);
            // Joiners and accents stay in the font of the letter before them, or the word would fall apart.
            if (Character.UnicodeScript.of(character) != Character.UnicodeScript.INHERITED) {
                current = font.canDisplay(character) ? font : fallbacks.computeIfAbsent(character, Lettering::fontFor);
            }
            styled.addAttribute(TextAttribute.FONT, current.deriveFont(size), start, end);
        }
        return new TextLayout(styled.getIterator(), CONTEXT);
    }

    private static Font fontFor(int character) {
        Font usual = new Font(Font.DIALOG, Font.PLAIN, 1);
        return usual.canDisplay(character)
                ? usual
                : Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getAllFonts())
                        .filter(each -> each.canDisplay(character))
                        .findFirst()
                        .orElse(usual);
    }
}
