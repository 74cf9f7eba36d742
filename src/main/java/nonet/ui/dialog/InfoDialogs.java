package nonet.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.game.Game;
import nonet.game.Origin;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.text.StepText;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Tables;
import nonet.ui.kit.Widgets;

/** The dialogs that only tell: puzzle details, the rules and keys, and the version. */
public final class InfoDialogs {
    private static final List<String> KEYS = List.of(
            "digit",
            "move",
            "erase",
            "undo",
            "note",
            "hint",
            "help",
            "pause",
            "home",
            "files",
            "clipboard",
            "extend",
            "first",
            "pick",
            "large",
            "solution",
            "modes",
            "corner",
            "colour",
            "bookmark",
            "links",
            "mark",
            "link",
            "pairs",
            "unmark");

    private static final List<String> ANALYSIS_KEYS = List.of("open", "rows", "filter", "hard", "apply", "stop");

    private final Messages text;
    private final Dialogs dialogs;

    public InfoDialogs(Messages text, Dialogs dialogs) {
        this.text = text;
        this.dialogs = dialogs;
    }

    public void details(Game game, boolean withRating) {
        Puzzle puzzle = game.puzzle();
        List<Object[]> rows = new ArrayList<>();
        rows.add(new Object[] {text.get("details.level"), text.kind(game.kind())});
        rows.add(new Object[] {text.get("details.givens"), puzzle.givenCount()});
        if (withRating) {
            rows.add(new Object[] {text.get("details.rating"), puzzle.rating()});
        }
        rows.add(new Object[] {
            text.get("details.technique"),
            new StepText(text).name(puzzle.rating().technique())
        });
        boolean madeHere = game.origin() == Origin.DEALT || game.origin() == Origin.CUSTOM;
        if (madeHere) {
            rows.add(new Object[] {text.get("details.iterations"), puzzle.iterations()});
        }
        JTable table = Tables.of(text, "details", List.of("what", "value"), rows.toArray(Object[][]::new));
        table.setTableHeader(null);
        Prose note = new Prose(text, "details.about");
        note.show(withRating ? text.get("rating.meaning") : "", madeHere ? text.get("details.note") : "");
        JPanel page = Widgets.panel("wrap, gapy 12", "[480, grow, fill]", "");
        page.add(new JScrollPane(table));
        page.add(note, "h " + ((madeHere ? 60 : 0) + (withRating ? 80 : 0)));
        dialogs.show("details", page);
    }

    /** Opens at the rules of the board in hand. */
    public void help(Design design) {
        Preset preset = Preset.of(design);
        Prose rules = new Prose(text, "help.rules");
        rules.show(text.get("help.rules.text"), text.get("help.words.text"), text.get("help.mouse.text"));
        Object[][] rows = Stream.concat(
                        KEYS.stream().map(key -> keyRow("help", key)),
                        ANALYSIS_KEYS.stream().map(key -> keyRow("analyse", key)))
                .toArray(Object[][]::new);
        JTable keys = Tables.of(text, "help.keys", List.of("key", "does"), rows);
        keys.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(220));
        JTabbedPane tabs = Widgets.named(text, "help", new JTabbedPane());
        tabs.addTab(text.get("help.rules"), tab(rules));
        tabs.addTab(text.get("help.boards"), tab(boards(design)));
        tabs.addTab(text.get("help.keys"), new JScrollPane(keys));
        tabs.setSelectedIndex(preset == Preset.CLASSIC ? 0 : 1);
        tabs.setPreferredSize(UIScale.scale(new Dimension(660, 420)));
        dialogs.show("help", tabs);
    }

    public void about(Path dataFolder) {
        JPanel page = Widgets.panel("wrap", "", "");
        page.add(Widgets.label("title", text.get("app.name")));
        page.add(Widgets.label("", text.get("about.version", Messages.version())));
        page.add(Widgets.label("quiet", text.get("about.data", dataFolder)));
        dialogs.show("about", page);
    }

    private Object[] keyRow(String prefix, String key) {
        return new Object[] {text.get(prefix + ".key." + key), text.get(prefix + ".does." + key)};
    }

    private Prose boards(Design first) {
        Stream<Design> others = Preset.OFFERED.stream()
                .filter(preset -> preset != Preset.of(first) && !preset.isMix())
                .map(Preset::blank);
        Stream<String> rules = Stream.concat(Stream.of(first), others)
                .filter(design -> Preset.of(design) != Preset.CLASSIC)
                .map(design -> RulesText.name(text, design) + ". " + RulesText.sentences(text, design));
        Prose boards = new Prose(text, "help.boards");
        boards.show(
                Stream.concat(rules, Stream.of(text.get("help.boards.killer"))).toArray(String[]::new));
        return boards;
    }

    private static JPanel tab(Prose words) {
        JPanel page = Widgets.panel("fill, insets 12 4 0 4", "[fill]", "[fill]");
        page.add(words);
        return page;
    }
}
