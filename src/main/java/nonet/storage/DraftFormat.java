package nonet.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Preset;
import nonet.engine.grid.PuzzleLine;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.game.DraftBoard;

/** A board of the editor as one line of the settings: its {@link PuzzleLine} in the general form. */
public final class DraftFormat {
    private DraftFormat() {}

    public static String write(DraftBoard board) {
        return new PuzzleLine(board.design(), board.position().givens()).toString();
    }

    /** A text that is no draft gives an empty classic board. */
    public static DraftBoard read(String text) {
        try {
            List<String> parts = List.of(text.split(" ", -1));
            PuzzleLine line = PuzzleLine.parse(text.contains(":") ? parts.get(0) : "classic:" + text);
            return new DraftBoard(
                    withShapes(line.design(), parts.subList(1, parts.size())), line.digits(), CellSet.NONE);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unusable) {
            return DraftBoard.empty(Preset.CLASSIC.blank());
        }
    }

    /** Up to version 1.1 a short line came first, and then after spaces each region as "index,cell,…" or each cage as "sum,cell,…". */
    private static Design withShapes(Design design, List<String> shapes) {
        List<Clue> cages = new ArrayList<>();
        for (String shape : shapes) {
            List<Integer> numbers =
                    Stream.of(shape.split(",", -1)).map(Integer::valueOf).toList();
            cages.add(new Clue(
                    RuleType.CAGE,
                    CellSet.copyOf(
                            numbers.stream().skip(1).map(Cell.CLASSIC::get).toList()),
                    numbers.get(0)));
        }
        return design.layout().jigsaw() && shapes.size() == design.size()
                ? design.with(Layout.jigsaw(
                        design.size(), cages.stream().map(Clue::area).toList()))
                : design.with(cages);
    }
}
