package nonet.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javax.swing.text.BadLocationException;
import javax.swing.text.Utilities;
import nonet.text.Span;
import nonet.text.Span.Tone;
import nonet.ui.theme.Theme;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class TonedTextTest {
    private static final TonedText.Paragraph SUM = TonedText.Paragraph.of(List.of(
            new Span("The cages 15 + 6 + 17", Tone.HOUSE),
            new Span(" make 38. The rest is 45 − 38 = 7, so ", Tone.PLAIN),
            new Span("7 goes in row 3, column 8", Tone.TRUE),
            new Span(".", Tone.PLAIN)));

    @Test
    void noLineEndsWithinASumOrBeforeTheNumberOfARow() {
        GuiActionRunner.execute(() -> {
            Theme.prepare();
            Theme.LIGHT.install(1);
            TonedText text = new TonedText(false);
            text.show(List.of(SUM));
            assertThat(text.getText()).isEqualTo(SUM.words());
            for (int width = 160; width <= 400; width += 5) {
                List<String> lines = lines(text, width);
                assertThat(lines).hasSizeGreaterThan(1);
                for (String together : List.of("+ 17", "45 − 38 = 7", "so 7", "row 3", "column 8.")) {
                    assertThat(lines).as("at width %d", width).anyMatch(line -> line.contains(together));
                }
            }
        });
    }

    private static List<String> lines(TonedText text, int width) throws BadLocationException {
        text.heightAt(width);
        String words = text.getText();
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < words.length()) {
            int end = Math.min(words.length(), Utilities.getRowEnd(text, start) + 1);
            lines.add(words.substring(start, end));
            start = end;
        }
        return lines;
    }
}
