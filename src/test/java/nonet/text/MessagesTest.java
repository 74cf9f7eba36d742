package nonet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private final Messages english = new Messages(Language.ENGLISH);
    private final Messages russian = new Messages(Language.RUSSIAN);

    @ParameterizedTest
    @ValueSource(strings = {"ui", "step", "guide", "format", "cli", "analyse", "swing"})
    void bothLanguagesHaveTheSameKeysAndArguments(String name) {
        ResourceBundle first = english.bundle(name);
        ResourceBundle second = russian.bundle(name);
        Set<String> expected = new HashSet<>(first.keySet());
        first.keySet().stream()
                .filter(key -> key.endsWith(".one"))
                .forEach(key -> expected.add(key.replaceFirst("one$", "few")));

        assertThat(second.keySet()).isEqualTo(expected);
        for (String key : first.keySet()) {
            if (!key.endsWith(".one")) {
                assertThat(arguments(second.getString(key))).as(key).isEqualTo(arguments(first.getString(key)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1,1 открытая цифра",
        "11,11 открытых цифр",
        "21,21 открытая цифра",
        "24,24 открытые цифры",
        "112,112 открытых цифр",
        "30,30 открытых цифр"
    })
    void russianPluralsAgreeWithTheNumber(int count, String expected) {
        assertThat(russian.plural("givens", count)).isEqualTo(expected);
    }

    @Test
    void listsTimesAndArgumentsReadNaturally() {
        assertThat(english.all(List.of(1, 2, 3))).isEqualTo("1, 2 and 3");
        assertThat(russian.any(List.of(1, 2))).isEqualTo("1 или 2");
        assertThat(Messages.time(247_900)).isEqualTo("4:07");
        assertThat(Messages.time(3_847_000)).isEqualTo("1:04:07");
        assertThat(russian.date(LocalDate.of(2026, 12, 25))).isEqualTo("25 декабря");
        assertThat(english.get("list.and", "{1}", "b")).isEqualTo("{1} and b");
    }

    private static Set<String> arguments(String template) {
        return Pattern.compile("\\{\\d}")
                .matcher(template)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aPresetHasItsNameAndItsRule(Preset preset) {
        assertThat(RulesText.name(russian, preset.blank())).isNotBlank();
        assertThat(RulesText.sentence(russian, preset)).endsWith(".");
    }

    @Test
    void aMixIsToldRuleByRuleAndLargeDigitsMayBeLetters() {
        Design mix = Design.of(12, RuleType.ANTI_KNIGHT, RuleType.RISING_DIAGONAL);
        Messages letters = new Messages(Language.ENGLISH, true);

        assertThat(RulesText.name(english, mix)).isEqualTo("12×12 + Rising diagonal + Anti-knight");
        assertThat(RulesText.sentences(english, mix)).contains("1 to 12", "bottom left", "knight");
        assertThat(RulesText.sentences(letters, mix)).contains("letters up to C");
        assertThat(letters.any(DigitSet.of(9, 10, 16))).isEqualTo("9, A or G");
        assertThat(english.any(DigitSet.of(9, 10, 16))).isEqualTo("9, 10 or 16");
    }
}
