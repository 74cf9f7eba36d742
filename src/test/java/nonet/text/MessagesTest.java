package nonet.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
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
    @EnumSource(Variant.class)
    void aBoardHasItsNameItsRuleAndTheWordsForItsHouses(Variant variant) {
        Set<String> keys = new TreeSet<>(List.of(Messages.key("variant", variant), Messages.key("rule", variant)));
        for (House house : Rules.of(variant).houses()) {
            keys.add(Messages.key("step.house", house.kind()));
            keys.add(Messages.key("step.houses", house.kind()));
            if (house.index() >= 3 * variant.size()) {
                keys.add(Messages.key("cell", house.kind()) + "." + house.number());
            }
        }
        for (String term : List.of("houses", "in-houses", "all-houses")) {
            keys.add(Messages.key("step.term." + term, BoardTerms.specialKind(variant)));
        }

        assertThat(keys).allMatch(new Messages(Language.ENGLISH)::has);
    }
}
