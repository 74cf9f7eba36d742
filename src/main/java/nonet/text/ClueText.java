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

        return text.get(
                text.has(special) ? special : key,
                number(text, clue, clue.value()),
                text.all(others),
                clue.cells().get(0),
                clue.cells().indexOf(cell) + 1,
                text.all(clue.cells()));
    }

    /** A clue's number in words. That of a clue on a corner is a list of digits, in which a 0 stands for nothing. */
    static String number(Messages text, Clue clue, int number) {
        String figures = Integer.toString(number);
        return clue.type().gesture() == Gesture.CORNER
                ? text.all(List.of(figures.replace("0", "").split("")))
                : figures;
    }
}
