package nonet.ui.window;

import com.formdev.flatlaf.FlatLaf;
import nonet.render.BoardStyle;
import nonet.ui.board.BoardLook;
import nonet.ui.desktop.Environment;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Worker;
import nonet.ui.theme.Theme;

/** Keeps the look of all windows in step with the settings and, if they say so, with the desktop. */
public final class Appearance {

    private static final float LARGE_ZOOM = 1.2f;

    private record Look(Theme theme, BoardStyle board, boolean motion) {}

    private final Environment environment;
    private final Settings settings;
    private final Worker worker;
    private Look installed;

    public Appearance(Environment environment, Settings settings, Worker worker) {
        this.environment = environment;
        this.settings = settings;
        this.worker = worker;
        installed = look();
        install(installed);
    }

    /** Installs the look that the settings ask for, if it is another; true if sizes have changed with it. */
    public boolean apply() {
        Look old = installed;
        installed = look();
        if (!installed.equals(old)) {
            install(installed);
            followDesktop();
        }
        return installed.board.large() != old.board.large();
    }

    /** Asks the desktop for its look, unless the player has chosen their own. */
    public void followDesktop() {
        if (settings.get(Setting.THEME) == Theme.SYSTEM) {
            worker.run(environment.systemTheme(), theme -> settings.set(Setting.SYSTEM_THEME, theme));
        }
    }

    private Look look() {
        Theme chosen = settings.get(Setting.THEME);
        Theme theme = chosen == Theme.SYSTEM ? settings.get(Setting.SYSTEM_THEME) : chosen;
        boolean textures = settings.get(Setting.TEXTURES) || theme == Theme.HIGH_CONTRAST;
        return new Look(
                theme,
                new BoardStyle(settings.get(Setting.LARGE), textures, settings.get(Setting.LETTERS)),
                settings.get(Setting.MOTION));
    }

    private static void install(Look look) {
        // The theme comes first: touching Swing's defaults before it would load Swing's own look, and slow the start.
        look.theme.install(look.board.large() ? LARGE_ZOOM : 1);
        BoardLook.set(look.board, look.motion);
        FlatLaf.updateUI();
    }
}
