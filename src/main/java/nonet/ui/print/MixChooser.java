package nonet.ui.print;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.text.Messages;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Widgets;

/** Which new puzzles go into a book: any of the boards at any of the levels, and how many. */
public final class MixChooser extends JPanel {
    private static final List<Integer> COUNTS = List.of(2, 4, 6, 12, 24, 50, 100, 200);

    private static final int ROWS = 10;

    private final Messages text;
    private final long seed;
    private final Map<Preset, JCheckBox> boards = new EnumMap<>(Preset.class);
    private final Map<Difficulty, JCheckBox> levels = new EnumMap<>(Difficulty.class);
    private final JComboBox<Integer> count = Forms.choice(COUNTS, String::valueOf);
    private final List<Runnable> listeners = new ArrayList<>();

    public MixChooser(Messages text, Kind first, long seed) {
        super(new MigLayout("insets 0, gap 12 0", "[grow][grow][grow]"));
        this.text = text;
        this.seed = seed;
        for (Preset preset : Preset.OFFERED) {
            boards.put(preset, box("variant", preset, preset == first.preset(), preset.ordinal() / ROWS));
        }
        for (Difficulty level : Difficulty.values()) {
            levels.put(level, box("level", level, level == first.level(), 2));
        }
        count.setSelectedItem(12);
        count.addActionListener(event -> listeners.forEach(Runnable::run));
        JPanel howMany = Widgets.panel("", "[]8[]", "");
        Forms.field(howMany, text, "print.count", count);
        add(howMany, "cell 2 " + Difficulty.values().length);
    }

    void addListener(Runnable changed) {
        listeners.add(changed);
    }

    /** The easiest come first. A board that lacks a ticked level gives its nearest. */
    PrintSource source() {
        List<Kind> kinds = ticked(levels)
                .flatMap(level -> ticked(boards).map(preset -> new Kind(preset, level).nearestOffered()))
                .distinct()
                .sorted(Comparator.comparing(Kind::level))
                .toList();
        return PrintSource.ofNew(text, kinds, Math.max(kinds.size(), Forms.chosen(count)), seed);
    }

    private JCheckBox box(String prefix, Enum<?> choice, boolean ticked, int column) {
        JCheckBox box = new JCheckBox(text.of(prefix, choice), ticked);
        box.setName(Messages.key("print", choice));
        box.addActionListener(event -> listeners.forEach(Runnable::run));
        add(box, "cell " + column + " " + choice.ordinal() % ROWS);
        return box;
    }

    private static <T> Stream<T> ticked(Map<T, JCheckBox> boxes) {
        return boxes.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey);
    }
}
