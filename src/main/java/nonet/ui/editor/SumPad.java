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

/** Keys for the sums that a cage of one size can have. The key of its own sum takes that sum away again. */
final class SumPad extends JPanel {
    /** Cages of four and of five cells have this many sums, and no cage has more. */
    private static final int KEYS = 21;

    private static final int ROWS = 3;

    private final List<JButton> keys = new ArrayList<>();
    private int lowest;
    private int current;

    SumPad(IntConsumer chosen) {
        super(new GridLayout(ROWS, KEYS / ROWS, UIScale.scale(4), UIScale.scale(4)));
        setOpaque(false);
        for (int index = 0; index < KEYS; index++) {
            int offset = index;
            JButton key = Widgets.styled(
                    "tight",
                    Widgets.blankButton(
                            "",
                            () -> chosen.accept(
                                    lowest + offset == current && !Widgets.isRepeatedClick() ? 0 : lowest + offset)));
            keys.add(key);
            add(key);
        }
    }

    void show(Clue cage, int digits) {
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
}
