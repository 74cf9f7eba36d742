package nonet.ui.desktop;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import nonet.storage.DataFolder;
import nonet.ui.model.Sound;
import nonet.ui.theme.SystemTheme;
import nonet.ui.theme.Theme;

/**
 * All that the program takes from outside.
 *
 * @param calendar the date and time where the computer is
 * @param millis a steady clock, for timing games
 * @param systemTheme asks the desktop for its look; it may be slow
 * @param lockWatch has a listener told whether the desktop is locked, whenever that changes
 * @param speaker plays a sound, and returns at once
 */
public record Environment(
        Path dataFolder,
        Locale locale,
        Supplier<ZonedDateTime> calendar,
        LongSupplier millis,
        Random random,
        Supplier<Theme> systemTheme,
        Consumer<Consumer<Boolean>> lockWatch,
        Consumer<Sound> speaker) {
    public static Environment system() {
        Path home = Path.of(System.getProperty("user.home"));
        return new Environment(
                DataFolder.locate(System.getenv(), System.getProperty("os.name"), home),
                Locale.getDefault(Locale.Category.DISPLAY),
                new SystemZone()::now,
                () -> System.nanoTime() / 1_000_000,
                new Random(),
                SystemTheme::detect,
                DesktopLock::watch,
                new Speaker()::play);
    }

    public LocalDate today() {
        return calendar.get().toLocalDate();
    }
}
