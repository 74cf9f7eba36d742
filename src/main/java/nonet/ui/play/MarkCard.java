package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.engine.cell.Candidate;
import nonet.game.Position;
import nonet.text.CageText;
import nonet.text.MarkText;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Marker;
import nonet.ui.model.Marker.Tool;
import nonet.ui.model.PairViews;
import nonet.ui.model.Session;

/** The card of the colour mode: the marking tools, what to do next with the one in hand, and the two views. */
final class MarkCard extends JPanel {
    private final Messages text;
    private final Session session;
    private final Marker marker;
    private final PairViews views;
    private final Map<Tool, JToggleButton> tools = new EnumMap<>(Tool.class);
    private final List<JToggleButton> digits = new ArrayList<>();
    private final Caption advice = new Caption("quiet", 3, "");
    private final JCheckBox twoCandidates;
    private final JCheckBox conjugates;
    private final JButton clearLinks;
    private final JButton clearAll;
    private final JPanel clearRow;
    private final JButton more;

    /** What a player who only wants to colour a cell is spared, until they ask for it or use its keys. */
    private final List<JComponent> advanced;

    private boolean expanded;

    MarkCard(Messages text, Session session, PairViews views, MarkCommands commands) {
        this.text = text;
        this.session = session;
        this.marker = session.marker();
        this.views = views;
        twoCandidates = Widgets.checkBox(text, "mark.two", commands::toggleCells);
        conjugates = Widgets.checkBox(text, "mark.pairs", commands::toggleConjugates);
        clearLinks = Widgets.styled("tight", Widgets.button(text, "mark.clear-links", marker::clearLinks));
        clearAll = Widgets.styled("tight", Widgets.button(text, "mark.clear", marker::clearAll));
        clearRow = Widgets.row(clearLinks, clearAll);
        advice.setName("mark.advice");
        setLayout(new MigLayout(
                "insets 6 16 12 16, wrap", "[0:0, grow, fill]", "[46!, fill]3[]2[]0[]2[26!, fill]5:push[34!, fill]"));
        Widgets.styled("card", this);
        more = Widgets.link(text, "mark.more", () -> {
            expanded = true;
            refresh();
        });
        JPanel toolRow = toolRow();
        JPanel digitRow = digitRow(commands);
        advanced = List.of(toolRow, twoCandidates, conjugates, digitRow, clearLinks);
        add(toolRow, "cell 0 0, hidemode 3");
        add(more, "cell 0 0, hidemode 3, growx 0");
        add(advice, "cell 0 1, hmin 34");
        add(twoCandidates, "cell 0 2, growx 0");
        add(conjugates, "cell 0 3, growx 0");
        add(digitRow, "cell 0 4");
        add(clearRow, "cell 0 5");
    }

    void refresh() {
        Position position = session.position();
        boolean playable = session.isPlayable();
        expanded |= marker.tool() != Tool.CELL
                || views.showsCells()
                || views.digit() != 0
                || !position.marks().isEmpty();
        advanced.forEach(part -> part.setVisible(expanded));
        more.setVisible(!expanded);
        tools.forEach((tool, button) -> button.setSelected(tool == marker.tool()));
        for (int digit = 1; digit <= digits.size(); digit++) {
            show(digits.get(digit - 1), digit == views.digit(), playable);
            digits.get(digit - 1).setVisible(digit <= position.rules().size());
        }
        show(twoCandidates, views.showsCells(), playable);
        show(conjugates, views.digit() != 0, playable);
        clearLinks.setEnabled(playable && !position.marks().links().isEmpty());
        clearAll.setEnabled(
                playable && !(position.marked().isEmpty() && position.marks().isEmpty()));
        // A Killer's sums are on the card that this one hides.
        Optional<String> cages = playable && marker.tool() == Tool.CELL
                ? CageText.of(text, position, session.selection().cells())
                : Optional.empty();
        advice.setText(cages.orElseGet(this::advice));
    }

    /** What to do next with the tool in hand. */
    String advice() {
        Optional<Candidate> start = marker.start();
        if (start.isPresent()) {
            return text.get(
                    marker.isStrong() ? "mark.from.strong" : "mark.from.weak", new MarkText(text).name(start.get()));
        }
        boolean needsNotes = marker.tool() != Tool.CELL || views.showsCells() || views.digit() != 0;
        return needsNotes && !session.position().hasPencilMarks()
                ? text.get("mark.no-notes")
                : text.of("mark.how", marker.tool(), text.get("colour." + marker.colour()));
    }

    /** The part of the card above its last buttons. */
    Rectangle noticeArea() {
        return new Rectangle(clearRow.getX(), 0, clearRow.getWidth(), clearRow.getY() - UIScale.scale(8));
    }

    private JPanel toolRow() {
        JPanel row = Widgets.panel("gap 2, fill", "", "");
        for (Tool tool : Tool.values()) {
            JToggleButton button = Widgets.toggle(text, Messages.key("mark.tool", tool), () -> marker.take(tool));
            Widgets.setGlyph(Widgets.styled("markTool", button), glyph(tool));
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            tools.put(tool, button);
            row.add(button, "grow, pushx");
        }
        return row;
    }

    private JPanel digitRow(MarkCommands commands) {
        JPanel row = Widgets.panel("gap 2, fill", "", "");
        for (int each = 1; each <= 9; each++) {
            int digit = each;
            JToggleButton button = Widgets.toggle(text, "mark.digit", () -> commands.chooseDigit(digit));
            button.setName("mark.digit." + digit);
            button.setText(Integer.toString(digit));
            button.getAccessibleContext().setAccessibleName(text.get("mark.pairs.of", digit));
            digits.add(Widgets.styled("markDigit", button));
            row.add(button, "sgx, grow, pushx, w 0:0, hmin 0");
        }
        return row;
    }

    private static Glyph glyph(Tool tool) {
        return switch (tool) {
            case CELL -> Glyph.SPLIT_CELL;
            case CANDIDATE -> Glyph.CHIP;
            case STRONG -> Glyph.STRONG_LINK;
            case WEAK -> Glyph.WEAK_LINK;
            case CHAIN -> Glyph.CHAIN;
        };
    }

    private static void show(AbstractButton button, boolean selected, boolean enabled) {
        button.setSelected(selected);
        button.setEnabled(enabled);
    }
}
