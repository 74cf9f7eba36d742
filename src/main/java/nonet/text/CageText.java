package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.game.CageSelection;
import nonet.game.Position;

/** What the selected cages of a Killer come to. */
public final class CageText {
    private CageText() {}

    /** A line on one cage, the innies and outies of whole houses, or the sum of several cages. Empty if no cage is selected. */
    public static Optional<String> of(Messages text, Position position, CellSet selected) {
        Rules rules = position.rules();
        CageSelection selection = CageSelection.of(rules, selected);
        if (selection.cages().isEmpty()) {
            return Optional.empty();
        }
        String cells = text.plural("cage.cells", selection.cells().size());
        if (selection.cages().size() == 1) {
            return Optional.of(text.get(state(selection.cages().get(0), position), selection.sum(), cells));
        }
        String parts = Stream.concat(
                        selection.innies(rules, selected).map(part -> part(text, "cage.innies", part)).stream(),
                        selection.outies(rules, selected).map(part -> part(text, "cage.outies", part)).stream())
                .collect(joining(" "));
        return Optional.of(
                !parts.isEmpty()
                        ? parts
                        : text.get(
                                "cage.total",
                                text.plural("cage.count", selection.cages().size()),
                                cells,
                                selection.sum()));
    }

    /** A combination as its digits added up, such as "1+2+4". */
    public static String combination(DigitSet digits) {
        return Phrases.plus(digits);
    }

    private static String state(Sum cage, Position position) {
        CellSet filled = cage.cells().intersect(position.grid().filled());
        if (position.grid().digitsIn(filled).size() < filled.size()) {
            return "cage.repeat";
        }
        return CageSelection.possible(cage, position).isEmpty() ? "cage.impossible" : "cage.combinations";
    }

    private static String part(Messages text, String key, CageSelection.Part part) {
        return text.get(key, text.plural("cage.cells", part.cells().size()), part.total());
    }
}
