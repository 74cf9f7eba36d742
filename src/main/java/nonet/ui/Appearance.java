package nonet.ui;

import com.formdev.flatlaf.FlatLaf;
import nonet.render.BoardStyle;
import nonet.ui.board.BoardLook;
import nonet.ui.kit.Theme;
import nonet.ui.kit.Worker;
import nonet.ui.model.Preferences;
import nonet.ui.model.Settings;

/** Keeps the look of all windows in step with the settings and, if they say so, with the desktop. */
final class Appearance {

    private static final float LARGE_ZOOM = 1.2f;

    private record Look(Theme theme, BoardStyle board, boolean motion) {}

    private final Environment environment;
    private final Preferences preferences;
    private final Worker worker;
    private Look installed;

    Appearance(Environment environment, Preferences preferences, Worker worker) {
        this.environment = environment;
        this.preferences = preferences;
        this.worker = worker;
        installed = look();
        install(installed);
    }

    /** Installs the look that the settings ask for, if it is another; true if sizes have changed with it. */
    boolean apply() {
        Look old = installed;
        installed = look();
        if (!installed.equals(old)) {
            install(installed);
            followDesktop();
        }
        return installed.board.large() != old.board.large();
    }

    /** Asks the desktop for its look, unless the player has chosen their own. */
    void followDesktop() {
        if (preferences.get(Settings.THEME) == Theme.SYSTEM) {
            worker.run(environment.systemTheme(), theme -> preferences.set(Settings.SYSTEM_THEME, theme));
        }
    }

    private Look look() {
        Theme chosen = preferences.get(Settings.THEME);
        Theme theme = chosen == Theme.SYSTEM ? preferences.get(Settings.SYSTEM_THEME) : chosen;
        boolean textures = preferences.get(Settings.TEXTURES) || theme == Theme.HIGH_CONTRAST;
        return new Look(
                theme,
                new BoardStyle(preferences.get(Settings.LARGE), textures, preferences.get(Settings.LETTERS)),
                preferences.get(Settings.MOTION));
    }

    private static void install(Look look) {
        // The theme comes first: touching Swing's defaults before it would load Swing's own look, and slow the start.
        look.theme.install(look.board.large() ? LARGE_ZOOM : 1);
        BoardLook.set(look.board, look.motion);
        FlatLaf.updateUI();
    }
}
