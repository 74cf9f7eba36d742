package nonet.ui.theme;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Toolkit;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/** Asks the desktop for its look. Java has no call for this, so it runs the desktop's own tool: keep off the event thread. */
public final class SystemTheme {
    /** The toolkit's desktop property that tells whether Windows is in high contrast. */
    public static final String HIGH_CONTRAST = "win.highContrast.on";

    private SystemTheme() {}

    public static Theme detect() {
        if (SystemInfo.isWindows) {
            if (Boolean.TRUE.equals(Toolkit.getDefaultToolkit().getDesktopProperty(HIGH_CONTRAST))) {
                return Theme.HIGH_CONTRAST;
            }
            String key = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";
            String reg = System.getenv("SystemRoot") + "\\System32\\reg.exe";
            return darkIfSays("0x0", reg, "query", key, "/v", "AppsUseLightTheme");
        }
        return SystemInfo.isMacOS
                ? darkIfSays("Dark", "defaults", "read", "-g", "AppleInterfaceStyle")
                : darkIfSays("dark", "gsettings", "get", "org.gnome.desktop.interface", "color-scheme");
    }

    private static Theme darkIfSays(String word, String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream output = process.getInputStream()) {
                boolean answered = process.waitFor(2, TimeUnit.SECONDS);
                return answered && new String(output.readAllBytes(), UTF_8).contains(word) ? Theme.DARK : Theme.LIGHT;
            } finally {
                process.destroy();
            }
        } catch (IOException noSuchTool) {
            return Theme.LIGHT;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return Theme.LIGHT;
        }
    }
}
