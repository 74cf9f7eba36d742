package nonet.engine.rule;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.CellSet;

/** Square windows, one line in from the edge and one line apart, hold every digit: four on a 9×9, nine on a 16×16 and one on a 4×4. */
record WindokuRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        windows(design.size()).forEach(statement::house);
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return windows(design.size()).stream()
                .map(window -> Figure.area(Figure.Style.TINT_AND_OUTLINE, window, ""))
                .toList();
    }

    @Override
    public boolean suits(int size) {
        return side(size) * side(size) == size;
    }

    private static List<CellSet> windows(int size) {
        int side = side(size);
        List<CellSet> windows = new ArrayList<>();
        for (int top = 1; top + side < size; top += side + 1) {
            for (int left = 1; left + side < size; left += side + 1) {
                windows.add(CellSet.rectangle(top, left, side, side));
            }
        }
        return windows;
    }

    private static int side(int size) {
        return (int) Math.sqrt(size);
    }
}
