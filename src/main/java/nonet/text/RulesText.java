package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;

/** A board's rules in words. A preset has a name and a sentence of its own, and any other mix is told rule by rule. */
public final class RulesText {
    private RulesText() {}

    /** The name of a design's rules, such as "Killer", or "6×6 + Cages + Anti-knight". */
    public static String name(Messages text, Design design) {
        Preset preset = Preset.of(design);
        if (!Preset.of(design).isMix()) {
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
            if (!named.isMix()
                    && named.blank().types().size() > 1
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
        return String.join(" ", eachRule(text, design));
    }

    /** The same, rule by rule. */
    public static List<String> eachRule(Messages text, Design design) {
        Preset preset = Preset.of(design);
        if (!Preset.of(design).isMix() && design.types().equals(preset.blank().types()) && !hasOwnNumbers(design)) {
            return List.of(sentence(text, preset));
        }
        Stream<String> clues = design.types().stream().map(type -> sentence(text, type, design));
        return Stream.concat(Stream.of(basic(text, design)), clues).toList();
    }

    /** One rule as it holds on the design's board. If some of its clues have numbers that need a word, that comes too. */
    public static String sentence(Messages text, RuleType type, Design design) {
        String numbered = Messages.key("clue.numbered", type);
        boolean explains = text.has(numbered) && design.drawn(type).stream().anyMatch(clue -> clue.value() != 0);
        return text.of("clue.rule", type, type.rule().usualValue(design.size()), design.size())
                + (explains ? " " + text.get(numbered) : "");
    }

    private static boolean hasOwnNumbers(Design design) {
        return design.clues().stream()
                .anyMatch(clue -> clue.value() != 0 && clue.type().gesture() != Gesture.CELLS_AND_SUM);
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
