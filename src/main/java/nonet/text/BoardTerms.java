package nonet.text;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.rule.RuleType;

/** Fills in the words of a reason that depend on the board, such as "row, column or region" for {@code [houses]}. */
final class BoardTerms {
    private BoardTerms() {}

    /** With the houses of all the board's clues. */
    static String fill(Messages text, String sentence, Rules rules) {
        return fillAt(text, sentence, rules, rules.cells());
    }

    /** With the houses of those clues that reach one of the cells. */
    static String fillAt(Messages text, String sentence, Rules rules, CellSet cells) {
        Set<RuleType> types = EnumSet.noneOf(RuleType.class);
        Stream.concat(rules.houses().stream(), rules.partialHouses().stream())
                .filter(house -> house.cells().intersects(cells))
                .flatMap(house -> Stream.ofNullable(house.clue()))
                .forEach(clue -> types.add(clue.type()));
        return fill(text, sentence, rules, types);
    }

    /** With rows, columns and boxes or regions alone. */
    static String fillBasic(Messages text, String sentence, Rules rules) {
        return fill(text, sentence, rules, Set.of());
    }

    private static String fill(Messages text, String sentence, Rules rules, Set<RuleType> types) {
        if (sentence.indexOf('[') < 0) {
            return sentence;
        }
        String region = rules.regions().get(0).noun();
        List<String> nouns = Stream.concat(
                        Stream.of("row", "column", region), types.stream().map(RuleType::noun))
                .distinct()
                .toList();
        List<String> shared =
                nouns.stream().map(noun -> text.get("step.term.shared." + noun)).toList();
        List<String> within =
                nouns.stream().map(noun -> text.get("step.term.within." + noun)).toList();
        boolean moreBlocks = rules.houses().stream().anyMatch(house -> house.kind() == House.Kind.EXTRA_BLOCK);
        return sentence.replace("[houses]", text.any(shared))
                .replace("[in-houses]", text.any(within))
                .replace("[all-houses]", text.all(within))
                .replace("[fin-box]", text.get("step.term.fin-box." + region))
                .replace("[group]", text.get("step.term.group." + (moreBlocks ? "other" : region)));
    }
}
