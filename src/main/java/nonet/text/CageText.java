package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.game.CageSelection;
import nonet.game.Position;

/** What the selected cages of a Killer come to. */
public final class CageText {
    /** More digits than this are written without their plus signs, so that they fit on two lines. */
    private static final int MOST_SPELLED_OUT = 24;

    private CageText() {}

    /** The combinations that one cage has left, or the sum of several. Empty if no cage is selected. */
    public static Optional<String> of(Messages text, Position position, CellSet selected) {
        CageSelection selection = CageSelection.of(position.rules(), selected);
        if (selection.cages().isEmpty()) {
            return Optional.empty();
        }
        String cells = text.plural("cage.cells", selection.cells().size());
        if (selection.cages().size() > 1) {
            return Optional.of(text.get(
                    "cage.total", text.plural("cage.count", selection.cages().size()), cells, selection.sum()));
        }
        List<DigitSet> possible = CageSelection.possible(selection.cages().get(0), position);
        if (possible.isEmpty()) {
            return Optional.of(text.get("cage.impossible", selection.sum(), cells));
        }
        boolean brief = possible.size() * selection.cells().size() > MOST_SPELLED_OUT;
        String list = possible.stream()
                .map(digits -> brief ? digits.toString() : Phrases.plus(digits))
                .collect(joining(", "));
        return Optional.of(text.get("cage.combinations", selection.sum(), cells, list));
    }
}
