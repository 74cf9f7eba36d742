package nonet.ui.analyse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.engine.cell.Cell;
import nonet.learn.StepList;
import nonet.text.Messages;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;

/** A key for each digit, and a button that shows and drops the cell, which is chosen on the board. */
final class Filters extends JPanel {
    private final Messages text;
    private final StepList list;
    private final List<JToggleButton> digits = new ArrayList<>();
    private final JButton cell;

    /** {@code askForCell} runs when the button is clicked with no cell chosen. */
    Filters(Messages text, StepList list, int size, Runnable changed, Runnable askForCell) {
        super(new MigLayout("insets 0, gap 6", "[0:0, grow, fill][90!, fill]", "[grow, fill]"));
        this.text = text;
        this.list = list;
        setOpaque(false);
        JPanel keys = Widgets.styled("segments", new JPanel(new MigLayout("insets 3, gap 0, fill")));
        IntStream.rangeClosed(1, size).forEach(digit -> {
            JToggleButton key = Widgets.styled("segment", new JToggleButton(text.digit(digit)));
            key.setName("analyse.digit." + digit);
            key.setToolTipText(text.get("analyse.digit", text.digit(digit)));
            key.getAccessibleContext().setAccessibleName(key.getToolTipText());
            key.setRequestFocusEnabled(false);
            key.addActionListener(event -> {
                list.toggleDigit(digit);
                changed.run();
            });
            digits.add(key);
            keys.add(key, "sgx, grow, push, w 0:0, hmin 0");
        });
        cell = Widgets.styled("tight", Widgets.button(text, "analyse.cell", () -> {
            if (list.cell().isEmpty()) {
                askForCell.run();
            } else {
                list.cell().ifPresent(list::toggleCell);
                changed.run();
            }
        }));
        cell.setHorizontalTextPosition(SwingConstants.LEADING);
        add(keys, "hmin 0");
        add(cell, "hmin 0");
    }

    void refresh() {
        for (int digit = 1; digit <= digits.size(); digit++) {
            digits.get(digit - 1).setSelected(digit == list.digit());
        }
        Widgets.reword(
                cell,
                text,
                list.cell().isPresent() ? "analyse.cell.chosen" : "analyse.cell",
                list.cell().map(Cell::toString).orElse(""));
        cell.setIcon(list.cell().isPresent() ? Glyph.CLOSE : null);
    }
}
