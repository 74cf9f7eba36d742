package nonet.ui;

import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import nonet.ui.kit.Theme;
import nonet.ui.kit.Worker;
import nonet.ui.model.Preferences;
import nonet.ui.model.Settings;

/** Keeps the look of all windows in step with the settings and, if they say so, with the desktop. */
final class Appearance {
    /** Asking the desktop starts a program, reg.exe on Windows, so it is done seldom. */
    private static final long ASK_INTERVAL_MILLIS = TimeUnit.MINUTES.toMillis(30);

    private final Environment environment;
    private final Preferences preferences;
    private final Worker worker;
    private Theme installed;
    private OptionalLong asked = OptionalLong.empty();

    Appearance(Environment environment, Preferences preferences, Worker worker) {
        this.environment = environment;
        this.preferences = preferences;
        this.worker = worker;
        installed = theme();
        installed.install();
    }

    /** Installs the look that the settings ask for, if it is another. */
    void apply() {
        if (theme() != installed) {
            installed = theme();
            installed.install();
            followDesktop();
        }
    }

    /** Asks the desktop for its look, unless the player has chosen their own or it was asked lately. */
    void followDesktop() {
        long now = environment.millis().getAsLong();
        boolean due = asked.isEmpty() || now - asked.getAsLong() >= ASK_INTERVAL_MILLIS;
        if (due && preferences.get(Settings.THEME) == Theme.SYSTEM) {
            asked = OptionalLong.of(now);
            worker.run(environment.systemTheme(), theme -> preferences.set(Settings.SYSTEM_THEME, theme));
        }
    }

    private Theme theme() {
        Theme chosen = preferences.get(Settings.THEME);
        return chosen == Theme.SYSTEM ? preferences.get(Settings.SYSTEM_THEME) : chosen;
    }
}
