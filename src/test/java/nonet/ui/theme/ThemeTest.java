package nonet.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.UIDefaults;
import javax.swing.UIManager;
import nonet.render.Palette;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeTest {
    @ParameterizedTest
    @CsvSource({"LIGHT,4.5", "DARK,4.5", "HIGH_CONTRAST,6.5"})
    void everyInkStandsOutOnEveryBackground(Theme theme, double least) {
        Palette palette = GuiActionRunner.execute(() -> {
            Theme.prepare();
            theme.install(1);
            return Palette.read(UIManager::getColor);
        });
        List<Color> backgrounds = new ArrayList<>(palette.tints());
        backgrounds.addAll(List.of(
                palette.cell(),
                palette.peer(),
                palette.same(),
                palette.selected(),
                palette.house(),
                palette.pairCell()));

        for (Color ink :
                List.of(palette.given(), palette.entry(), palette.note(), palette.error(), palette.pattern())) {
            for (Color background : backgrounds) {
                assertContrast(ink, background, least);
            }
        }
        palette.chips().forEach(chip -> assertContrast(palette.chipInk(), chip, least));
        for (Color line : List.of(palette.link(), palette.pair())) {
            backgrounds.forEach(background -> assertContrast(line, background, 3));
        }
    }

    @ParameterizedTest
    @CsvSource({"LIGHT", "DARK", "HIGH_CONTRAST"})
    void goodNewsStandsOutToo(Theme theme) {
        GuiActionRunner.execute(() -> {
            Theme.prepare();
            theme.install(1);
        });
        for (String background : List.of("Success.background", "Board.cell")) {
            assertContrast(UIManager.getColor("Success.foreground"), UIManager.getColor(background), 4.5);
        }
    }

    @Test
    void textIsSmoothedAtEverySizeWhereWindowsHasClearTypeOff() {
        assertThat(smoothingOnADesktopWith(RenderingHints.VALUE_TEXT_ANTIALIAS_GASP))
                .isEqualTo(RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        assertThat(smoothingOnADesktopWith(RenderingHints.VALUE_TEXT_ANTIALIAS_LCD_HRGB))
                .isEqualTo(RenderingHints.VALUE_TEXT_ANTIALIAS_LCD_HRGB);
    }

    private static Object smoothingOnADesktopWith(Object hint) {
        return GuiActionRunner.execute(() -> {
            Theme.prepare();
            FlatLaf.setup(new FlatLightLaf() {
                @Override
                public UIDefaults getDefaults() {
                    UIDefaults defaults = super.getDefaults();
                    defaults.put(RenderingHints.KEY_TEXT_ANTIALIASING, hint);
                    return defaults;
                }
            });
            return new JLabel().getClientProperty(RenderingHints.KEY_TEXT_ANTIALIASING);
        });
    }

    private static void assertContrast(Color ink, Color background, double least) {
        double ratio = (luminance(ink) + 0.05) / (luminance(background) + 0.05);
        assertThat(Math.max(ratio, 1 / ratio)).as("%s on %s", ink, background).isGreaterThanOrEqualTo(least);
    }

    /** As WCAG 2 defines it. */
    private static double luminance(Color colour) {
        double[] weights = {0.2126, 0.7152, 0.0722};
        float[] channels = colour.getRGBColorComponents(null);
        return IntStream.range(0, 3)
                .mapToDouble(i -> weights[i]
                        * (channels[i] <= 0.04045 ? channels[i] / 12.92 : Math.pow((channels[i] + 0.055) / 1.055, 2.4)))
                .sum();
    }
}
