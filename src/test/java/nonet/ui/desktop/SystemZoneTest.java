package nonet.ui.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class SystemZoneTest {
    @Test
    void theZoneThatJavaRemembersGivesWayToTheComputers() {
        System.clearProperty("user.timezone");
        SystemZone system = new SystemZone();
        ZoneId here = system.now().getZone();
        // This is what Java holds after the computer has left the Chatham Islands.
        TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
        System.setProperty("user.timezone", "Pacific/Chatham");
        assertThat(system.now().getZone()).isEqualTo(here);
    }
}
