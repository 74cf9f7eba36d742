package nonet.ui.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Desktop;
import java.awt.desktop.UserSessionEvent;
import java.awt.desktop.UserSessionListener;
import java.util.function.Consumer;

/** Tells when the desktop is locked or handed to another user, and when it comes back. */
final class DesktopLock {
    private DesktopLock() {}

    /** The listener hears true for locked, on any thread. Linux has no such event, and asking there would load GTK. */
    static void watch(Consumer<Boolean> listener) {
        if (SystemInfo.isLinux || !Desktop.isDesktopSupported()) {
            return;
        }
        Desktop.getDesktop().addAppEventListener(new UserSessionListener() {
            @Override
            public void userSessionDeactivated(UserSessionEvent event) {
                listener.accept(true);
            }

            @Override
            public void userSessionActivated(UserSessionEvent event) {
                listener.accept(false);
            }
        });
    }
}
