package nonet.ui.editor;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import nonet.game.Draft;
import nonet.game.DraftBoard;
import nonet.game.DraftTool;
import nonet.text.Messages;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Segments;
import org.jspecify.annotations.Nullable;

/** The editor's tools and the one in hand: side by side if they are few, and otherwise in a menu. */
final class ToolChooser extends JPanel {
    private static final int MOST_SIDE_BY_SIDE = 4;

    private final Messages text;
    private final Draft draft;
    private final Runnable changed;
    private List<DraftTool> tools = List.of();
    private int inHand;
    private @Nullable Segments<Integer> segments;
    private final JButton more;

    ToolChooser(Messages text, Draft draft, Runnable changed) {
        super(new BorderLayout());
        this.text = text;
        this.draft = draft;
        this.changed = changed;
        more = Popups.button(text, "editor.tools", this::menu);
        setOpaque(false);
    }

    DraftTool tool() {
        return tools.get(inHand);
    }

    int count() {
        return tools.size();
    }

    void next() {
        take((inHand + 1) % tools.size());
    }

    /** Takes the tool for digits, or else the first, before anything shows. */
    void takeLast(boolean digits) {
        inHand = digits ? tools.size() - 1 : 0;
        showChoice();
    }

    /** When the rules call for other tools, the first that is new is taken in hand, unless the board is drawn already. */
    void followRules() {
        List<DraftTool> needed = DraftTool.of(draft);
        List<String> before = tools.stream().map(DraftTool::id).toList();
        List<String> ids = needed.stream().map(DraftTool::id).toList();
        if (ids.equals(before)) {
            return;
        }
        DraftBoard typed = draft.board();
        boolean drawn = before.isEmpty()
                && !typed.isEmpty()
                && typed.outsideRegions().isEmpty()
                && !(typed.takesSums() && !typed.outsideSums().isEmpty());
        tools = needed;
        inHand = IntStream.range(0, ids.size())
                .filter(index -> !drawn && !before.contains(ids.get(index)))
                .findFirst()
                .orElse(ids.size() - 1);
        segments = ids.size() > MOST_SIDE_BY_SIDE
                ? null
                : new Segments<>(text, IntStream.range(0, ids.size()).boxed().toList(), this::key, this::take);
        removeAll();
        add(segments == null ? more : segments);
        setVisible(ids.size() > 1);
        showChoice();
        revalidate();
        repaint();
    }

    private void take(int tool) {
        inHand = tool;
        showChoice();
        changed.run();
    }

    private void showChoice() {
        more.setText(text.get("editor.tools.in-hand", text.get(key(inHand))));
        if (segments != null) {
            segments.select(inHand);
        }
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        IntStream.range(0, tools.size()).forEach(index -> menu.add(Popups.item(text, key(index), () -> take(index))));
        return menu;
    }

    private String key(int tool) {
        return "editor.tool." + tools.get(tool).id();
    }
}
