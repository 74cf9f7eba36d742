package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.font.TextAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Sum;
import nonet.game.CageSelection;
import nonet.game.Move;
import nonet.game.Position;
import nonet.text.CageText;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Session;

/** A Killer's part of the card: a line on the selected cages, and one cage's combinations, which a click crosses off. */
final class CagePanel extends JPanel {
    /** No sum has more combinations. */
    private static final int MOST = 12;

    private static final int PER_ROW = 6;
    private static final int ROW_HEIGHT = 22;

    private final Messages text;
    private final Session session;
    private final Caption line = new Caption("small", "");
    private final Caption lines = new Caption("small", 3, "");
    private final JButton lookUp;
    private final List<JButton> keys = new ArrayList<>();
    private List<Combination> shown = List.of();

    CagePanel(Messages text, Session session) {
        super(null);
        this.text = text;
        this.session = session;
        lookUp = Widgets.link(text, "cage.look-up", this::lookUp);
        line.setName("cage.line");
        lines.setName("cage.lines");
        setOpaque(false);
        setPreferredSize(new Dimension(0, UIScale.scale(3 * ROW_HEIGHT + 2)));
        for (int index = 0; index < MOST; index++) {
            int place = index;
            keys.add(Widgets.styled("tight", Widgets.blankButton("", () -> toggle(shown.get(place)))));
        }
        Stream.concat(Stream.of(line, lines, lookUp), keys.stream()).forEach(this::add);
    }

    void refresh() {
        Position position = session.game().position();
        CellSet selected =
                session.isPaused() ? CellSet.NONE : session.selection().cells();
        List<Sum> cages = CageSelection.of(position.rules(), selected).cages();
        shown = cages.size() != 1
                ? List.of()
                : CageSelection.possible(cages.get(0), position).stream()
                        .map(digits -> new Combination(cages.get(0).cells(), digits))
                        .toList();
        String words = CageText.of(text, position, selected).orElseGet(() -> text.get("cage.how"));
        line.setText(words);
        lines.setText(words);
        line.setVisible(!shown.isEmpty());
        lines.setVisible(shown.isEmpty());
        for (int index = 0; index < MOST; index++) {
            keys.get(index).setVisible(index < shown.size());
            if (index < shown.size()) {
                show(
                        keys.get(index),
                        shown.get(index).digits(),
                        position.crossedOff().contains(shown.get(index)));
            }
        }
        doLayout();
    }

    @Override
    public void doLayout() {
        int row = UIScale.scale(ROW_HEIGHT);
        int gap = UIScale.scale(2);
        int link = lookUp.getPreferredSize().width;
        lookUp.setBounds(getWidth() - link, 0, link, row - gap);
        line.setBounds(0, 0, getWidth() - link - gap, row - gap);
        lines.setBounds(0, 0, getWidth() - link - 3 * gap, getHeight());
        int perRow = Math.max(PER_ROW / 2, (shown.size() + 1) / 2);
        int width = (getWidth() + gap) / perRow;
        for (int index = 0; index < shown.size(); index++) {
            keys.get(index).setBounds(index % perRow * width, (1 + index / perRow) * (row + 1), width - gap, row - 1);
        }
    }

    private void show(JButton key, DigitSet digits, boolean crossed) {
        boolean roomy = shown.size() <= PER_ROW && digits.size() <= 5;
        key.setName("combination." + digits);
        key.setText(roomy ? CageText.combination(digits) : digits.toString());
        key.setFont(line.getFont().deriveFont(Map.of(TextAttribute.STRIKETHROUGH, crossed)));
        key.setContentAreaFilled(!crossed);
        key.setBorderPainted(!crossed);
        key.setEnabled(session.isPlayable());
        key.setToolTipText(text.get(crossed ? "cage.put-back" : "cage.cross-off", CageText.combination(digits)));
        key.getAccessibleContext().setAccessibleName(key.getToolTipText());
    }

    private void toggle(Combination combination) {
        session.play(new Move.CrossOff(
                combination, !session.game().position().crossedOff().contains(combination)));
    }

    private void lookUp() {
        SumTable.show(text, session.game().position().rules().digits(), lookUp);
    }
}
