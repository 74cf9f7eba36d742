package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;

/** A board's rules in words. A preset has a name and a sentence of its own, and any other mix is told rule by rule. */
public final class RulesText {
    private RulesText() {}

    /** The name of a design's rules, such as "Killer", or "6×6 + Cages + Anti-knight". */
    public static String name(Messages text, Design design) {
        Preset preset = Preset.of(design);
        if (preset != Preset.OTHER) {
            return text.of("variant", preset);
        }
        List<String> parts = new ArrayList<>();
        if (design.size() != 9) {
            parts.add(design.size() + "×" + design.size());
        }
        if (design.layout().jigsaw()) {
            parts.add(text.get("clue.regions"));
        }
        Set<RuleType> types = design.types();
        for (Preset named : Preset.OFFERED) {
            // Rules that together have a name, as the two diagonals do, go by that.
            if (named.blank().types().size() > 1
                    && types.containsAll(named.blank().types())) {
                types.removeAll(named.blank().types());
                parts.add(text.of("variant", named));
            }
        }
        types.forEach(type -> parts.add(text.of("clue", type)));
        return String.join(" + ", parts);
    }

    /** All that a player needs to know to solve a puzzle of the design. */
    public static String sentences(Messages text, Design design) {
        Preset preset = Preset.of(design);
        if (preset != Preset.OTHER) {
            return sentence(text, preset);
        }
        Stream<String> clues = design.types().stream().map(type -> text.of("clue.rule", type));
        return Stream.concat(Stream.of(basic(text, design)), clues).collect(Collectors.joining(" "));
    }

    public static String sentence(Messages text, Preset preset) {
        return text.has(Messages.key("rule", preset)) ? text.of("rule", preset) : basic(text, preset.blank());
    }

    private static String basic(Messages text, Design design) {
        String key = design.size() > 9 && text.hasLetters() ? "rule.letters" : "rule.digits";
        return text.get(
                key, text.digit(design.size()), text.get(design.layout().jigsaw() ? "rule.in-region" : "rule.in-box"));
    }
}
