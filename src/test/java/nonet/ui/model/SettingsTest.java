package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import nonet.ui.theme.Theme;
import org.junit.jupiter.api.Test;

class SettingsTest extends ModelTest {
    @Test
    void valuesAreStoredInTheReleasedWords() {
        settings.set(Setting.THEME, Theme.HIGH_CONTRAST);
        settings.set(Setting.LANGUAGE, Setting.LanguageChoice.RUSSIAN);
        settings.toggle(Setting.SHOW_CLOCK);
        assertThat(store.settings().join())
                .isEqualTo(Map.of("theme", "high-contrast", "language", "russian", "show-clock", "false"));
    }

    @Test
    void aValueFromALaterVersionReadsAsUsual() {
        Settings read = new Settings(Map.of("theme", "sepia", "checking", "nothing"), store);
        assertThat(read.get(Setting.THEME)).isEqualTo(Theme.SYSTEM);
        assertThat(read.get(Setting.CHECKING)).isEqualTo(Setting.Checking.NOTHING);
    }
}
