package nonet.ui.play;

import static java.util.stream.Collectors.joining;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Sum;
import nonet.text.Messages;

/** The table in which any sum of any number of cells can be looked up. It opens beside the board, and the game goes on. */
final class SumTable {
    private SumTable() {}

    static void show(Messages text, DigitSet digits, JComponent owner) {
        JPopupMenu sizes = new JPopupMenu();
        for (int count = 2; count < digits.size(); count++) {
            JMenu sums = new JMenu(text.plural("cage.cells", count));
            sums.setName("sums." + count);
            for (int total = 1; total <= digits.sum(); total++) {
                List<DigitSet> combinations = Sum.combinations(count, total, digits);
                if (!combinations.isEmpty()) {
                    JMenuItem row = sums.add(total + ":   "
                            + combinations.stream().map(DigitSet::toString).collect(joining("   ")));
                    row.setName("sums." + count + "." + total);
                }
            }
            sizes.add(sums);
        }
        sizes.show(owner, 0, owner.getHeight());
    }
}
