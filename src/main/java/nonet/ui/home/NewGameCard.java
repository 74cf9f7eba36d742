package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dots;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;

/** The boards, the chosen one's rule, and its levels. A level that the board lacks leaves its place empty. */
final class NewGameCard extends JPanel {
    private final Messages text;
    private final GameOpener games;
    private final Map<Preset, Tile> boards = new EnumMap<>(Preset.class);
    private final Map<Difficulty, Tile> levels = new EnumMap<>(Difficulty.class);
    private final Caption rule = new Caption("quiet", 2, "");
    private final JPanel boardRow = grid(5);
    private final JPanel levelGrid = grid(8);

    /** In place of the levels, for a board that has only one. */
    private final JButton play;

    NewGameCard(Messages text, GameOpener games, Runnable custom) {
        super(new MigLayout(
                "insets 10 16 14 16, wrap, gapy 6",
                "[0:0, grow, fill]",
                "[][0:0, grow 52, fill][][0:0, grow 48, fill]"));
        this.text = text;
        this.games = games;
        Widgets.styled("card", this);
        rule.setName("home.rule");

        Preset.OFFERED.forEach(preset -> boardRow.add(boardTile(preset)));
        play = Widgets.styled(
                "primary",
                Widgets.blankButton(
                        "home.play-board",
                        () -> games.startNew(Kind.offered(games.chosenPreset()).get(0))));
        Stream.of(Difficulty.values()).forEach(level -> levelGrid.add(levelTile(level)));
        add(Widgets.header(new Caption("heading", text.get("home.new")), Widgets.link(text, "home.custom", custom)));
        add(boardRow, "h 0:0");
        add(rule);
        add(levelGrid, "cell 0 3, h 0:0, hidemode 3");
        add(play, "cell 0 3, h 0:0:56, top, hidemode 3");
    }

    void refresh() {
        Preset chosen = games.chosenPreset();
        boards.forEach((preset, tile) -> {
            Widgets.styled(preset == chosen ? "chosenTile" : "tile", tile);
            tile.getAccessibleContext()
                    .setAccessibleDescription(text.get(preset == chosen ? "home.board.chosen" : "home.board.other"));
        });
        rule.setText(RulesText.sentence(text, chosen));
        levelGrid.setVisible(Recipe.levels(chosen).size() > 1);
        play.setVisible(!levelGrid.isVisible());
        Widgets.reword(play, text, "home.play-board", text.of("variant", chosen));
        levels.forEach((level, tile) -> {
            tile.setVisible(Recipe.levels(chosen).contains(level));
            String ownTip = Messages.key(Messages.key("level.tip", chosen), level);
            tile.setToolTipText(text.has(ownTip) ? text.get(ownTip) : text.of("level.tip", level));
        });
    }

    /** A narrow card has fewer tiles in a row, so that their words stay whole. */
    @Override
    public void doLayout() {
        boolean narrow = getWidth() < UIScale.scale(440);
        ((GridLayout) boardRow.getLayout()).setColumns(Preset.OFFERED.size() / 2);
        ((GridLayout) levelGrid.getLayout()).setColumns(narrow ? 2 : 3);
        int ruleLines = narrow && getHeight() >= UIScale.scale(340) ? 2 : 1;
        int ruleHeight = ruleLines * rule.getFontMetrics(rule.getFont()).getHeight();
        ((MigLayout) getLayout()).setComponentConstraints(rule, "h " + ruleHeight + "px!");
        super.doLayout();
    }

    private Tile boardTile(Preset preset) {
        String name = text.of("variant", preset);
        String spoken = name + ". " + RulesText.sentence(text, preset);
        Tile tile = new Tile(Messages.key("home", preset), spoken, RulesText.sentence(text, preset), () -> {
            games.choose(preset);
            refresh();
        });
        tile.setLayout(new MigLayout("insets 5 0 4 0, wrap, gap 1", "[0:0, grow, fill]", "[0:0, grow, fill][]"));
        tile.add(new BoardIcon(preset), "gapx 4 4");
        tile.add(new Caption("tiny", name).centred());
        boards.put(preset, tile);
        return tile;
    }

    private Tile levelTile(Difficulty level) {
        String name = text.of("level", level);
        String about = text.of("level.about", level);
        int count = Difficulty.values().length;
        Tile tile = new Tile(
                Messages.key("home", level),
                name + ". " + about,
                "",
                () -> games.startNew(new Kind(games.chosenPreset(), level)));
        tile.setLayout(new MigLayout("insets 0 8 0 6, gap 2 0, aligny center", "[0:0, grow, fill][]"));
        tile.add(new Caption("subheading", name));
        tile.add(new Dots(count, 6).show(level.ordinal() + 1, count), "wrap");
        tile.add(new Caption("quiet", about), "span");
        levels.put(level, tile);
        return tile;
    }

    private static JPanel grid(int gap) {
        JPanel grid = new JPanel(new GridLayout(0, 1, UIScale.scale(gap), UIScale.scale(gap)));
        grid.setOpaque(false);
        return grid;
    }
}
