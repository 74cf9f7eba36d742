package nonet.ui.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.RenderingHints;
import java.util.concurrent.CompletableFuture;
import javax.swing.UIManager;

/** The looks that the player can choose. Their colours are in the properties files of this package. */
public enum Theme {
    SYSTEM,
    LIGHT,
    DARK,
    HIGH_CONTRAST;

    /** Call once, before the first {@link #install}. The font starts loading at once, on another thread. */
    public static void prepare() {
        CompletableFuture<Void> font = CompletableFuture.runAsync(() -> {
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
        });
        FontUtils.registerFontFamilyLoader(FlatInterFont.FAMILY, font::join);
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.registerCustomDefaultsSource("nonet.ui.theme");
        // FlatLaf installs itself again when the desktop's smoothing changes.
        UIManager.addPropertyChangeListener(event -> smoothSmallText());
    }

    /** Windows with ClearType off smooths only the sizes that a font asks for, which leaves Inter's small text jagged. */
    private static void smoothSmallText() {
        UIManager.getLookAndFeelDefaults()
                .replace(
                        RenderingHints.KEY_TEXT_ANTIALIASING,
                        RenderingHints.VALUE_TEXT_ANTIALIAS_GASP,
                        RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    /** Makes this the look of new components, at this multiple of the usual size. {@code SYSTEM} must be resolved first, or it counts as light. */
    public void install(float zoom) {
        FlatLaf look =
                this == HIGH_CONTRAST ? new HighContrastLaf() : this == DARK ? new FlatDarkLaf() : new FlatLightLaf();
        FlatLaf.setup(look);
        UIScale.setZoomFactor(zoom);
    }
}
