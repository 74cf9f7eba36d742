package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;

/** The clues of a board in words, for a player who cannot see them. */
public final class ClueText {
    private ClueText() {}

    /** A phrase for each clue that is drawn on the cell, or that points at it from the margin. */
    public static List<String> onCell(Messages text, Design design, Cell cell) {
        List<String> phrases = new ArrayList<>();
        for (Clue clue : design.clues()) {
            if (clue.type().isSwitch()) {
                clue.type().rule().figures(clue, design).stream()
                        .filter(figure -> figure.cells().contains(cell))
                        .forEach(figure -> phrases.add(text.of(
                                "cell", clue.type(), "", "", figure.cells().first())));
            } else if (clue.cells().contains(cell)) {
                phrases.add(phrase(text, clue, cell));
            }
        }
        return phrases;
    }

    /** A text is given the clue's value, its other cells, its first cell, this cell's place on it, and all its cells in order. */
    private static String phrase(Messages text, Clue clue, Cell cell) {
        CellSet others = clue.area().without(cell);
        String key = Messages.key("cell", clue.type());
        String special = key + (clue.value() == 0 ? ".bare" : others.isEmpty() ? ".alone" : "");
        String value = Integer.toString(clue.value());
        return text.get(
                text.has(special) ? special : key,
                clue.type().gesture() == Gesture.CORNER
                        ? text.all(List.of(value.replace("0", "").split("")))
                        : value,
                text.all(others),
                clue.cells().get(0),
                clue.cells().indexOf(cell) + 1,
                text.all(clue.cells()));
    }
}
