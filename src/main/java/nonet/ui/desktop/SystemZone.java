package nonet.ui.desktop;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.TimeZone;

/** The time zone that the computer is in now. Java looks once and remembers, which is wrong after a journey. */
final class SystemZone {
    private static final String PROPERTY = "user.timezone";

    /** Whether the zone was given on Java's command line. Java sets the same property itself at its first look. */
    private final boolean chosen = !System.getProperty(PROPERTY, "").isEmpty();

    ZonedDateTime now() {
        if (!chosen) {
            System.clearProperty(PROPERTY);
            TimeZone.setDefault(null);
        }
        return ZonedDateTime.now(ZoneId.systemDefault());
    }
}
