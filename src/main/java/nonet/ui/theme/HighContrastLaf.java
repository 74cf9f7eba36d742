package nonet.ui.theme;

import com.formdev.flatlaf.FlatDarkLaf;

/** FlatLaf finds a theme's colours by the name of its class. */
final class HighContrastLaf extends FlatDarkLaf {
    private static final long serialVersionUID = 1;

    @Override
    public String getName() {
        return "Nonet high contrast";
    }
}
