package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import nonet.ui.kit.Theme;
import org.junit.jupiter.api.Test;

class PreferencesTest extends ModelTest {
    @Test
    void valuesAreStoredInTheReleasedWords() {
        preferences.set(Settings.THEME, Theme.HIGH_CONTRAST);
        preferences.set(Settings.LANGUAGE, Settings.LanguageChoice.RUSSIAN);
        preferences.toggle(Settings.SHOW_CLOCK);
        assertThat(store.settings().join())
                .isEqualTo(Map.of("theme", "high-contrast", "language", "russian", "show-clock", "false"));
    }

    @Test
    void aValueFromALaterVersionReadsAsUsual() {
        Preferences read = new Preferences(Map.of("theme", "sepia", "checking", "nothing"), store);
        assertThat(read.get(Settings.THEME)).isEqualTo(Theme.SYSTEM);
        assertThat(read.get(Settings.CHECKING)).isEqualTo(Settings.Checking.NOTHING);
    }
}
