package nonet.ui.editor;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Clue;
import nonet.ui.kit.Widgets;

/** Keys for a clue's number: the sums that a cage of one size can have, or else the ten figures. */
final class NumberPad extends JPanel {
    /** Cages of four and of five cells have this many sums, and no cage has more. */
    private static final int KEYS = 21;

    private static final int FIGURES = 10;

    private final GridLayout grid = new GridLayout(1, 0, UIScale.scale(4), UIScale.scale(4));
    private final List<JButton> keys = new ArrayList<>();
    private int lowest;
    private int current;

    /** The key of a cage's own sum gives 0, which takes that sum away again. */
    NumberPad(IntConsumer chosen) {
        setLayout(grid);
        setOpaque(false);
        for (int index = 0; index < KEYS; index++) {
            int offset = index;
            keys.add(Widgets.styled(
                    "tight",
                    Widgets.blankButton(
                            "",
                            () -> chosen.accept(
                                    lowest + offset == current && !Widgets.isRepeatedClick() ? 0 : lowest + offset))));
        }
    }

    void showSums(Clue cage, int digits) {
        arrange(KEYS, 3);
        current = cage.value();
        int size = cage.cells().size();
        lowest = size * (size + 1) / 2;
        for (int index = 0; index < KEYS; index++) {
            int sum = lowest + index;
            boolean possible = size > 0
                    && digits <= Sum.LARGEST_BOARD
                    && !Sum.combinations(size, sum, DigitSet.upTo(digits)).isEmpty();
            JButton key = keys.get(index);
            key.setName("sum." + sum);
            key.setText(possible ? Integer.toString(sum) : "");
            key.setEnabled(possible);
            key.setSelected(possible && sum == current);
        }
    }

    void showFigures(boolean enabled) {
        arrange(FIGURES, 2);
        current = -1;
        lowest = 0;
        for (int figure = 0; figure < FIGURES; figure++) {
            JButton key = keys.get(figure);
            key.setName("figure." + figure);
            key.setText(Integer.toString(figure));
            key.setEnabled(enabled);
            key.setSelected(false);
        }
    }

    private void arrange(int count, int rows) {
        if (getComponentCount() != count) {
            removeAll();
            grid.setRows(rows);
            keys.subList(0, count).forEach(this::add);
            revalidate();
            repaint();
        }
    }
}
