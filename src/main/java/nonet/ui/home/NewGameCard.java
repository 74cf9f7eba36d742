package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
import nonet.ui.model.Records;

/** A few boards and the way to the rest, the chosen one's rule, and its levels. A level that the board lacks leaves its place empty. */
final class NewGameCard extends JPanel {
    private static final int BOARDS_SHOWN = 4;

    private final Messages text;
    private final Records records;

    private final GameOpener games;
    private List<BoardTile> boards = List.of();
    private final Map<Difficulty, Tile> levels = new EnumMap<>(Difficulty.class);
    private final Caption rule = new Caption("quiet", 2, "");
    private final JPanel boardRow = grid(8);
    private final JPanel levelGrid = grid(8);
    private final List<Caption> abouts = new ArrayList<>();

    /** In place of the levels, for a board that has only one. */
    private final JButton play;

    NewGameCard(Messages text, GameOpener games, Records records, HomeScreen.Commands commands) {
        super(new MigLayout(
                "insets 10 16 14 16, wrap, gapy 6",
                "[0:0, grow, fill]",
                "[][0:0, grow 44, fill][][0:0, grow 56, fill]"));
        this.text = text;
        this.games = games;
        Widgets.styled("card", this);
        rule.setName("home.rule");

        this.records = records;
        Tile gallery = new Tile(
                "home.gallery",
                text.get("home.gallery"),
                text.get("tip.home.gallery"),
                () -> commands.gallery(this::choose));
        BoardTile.fill(
                gallery,
                Widgets.styled(
                        "accent", new Caption("heading", "+" + (Preset.OFFERED.size() - BOARDS_SHOWN)).centred()),
                text.get("home.gallery"));
        ((GridLayout) boardRow.getLayout()).setColumns(BOARDS_SHOWN + 1);
        boardRow.add(gallery);
        play = Widgets.styled(
                "primary",
                Widgets.blankButton(
                        "home.play-board",
                        () -> games.startNew(Kind.offered(games.chosenPreset()).get(0))));
        Stream.of(Difficulty.values()).forEach(level -> levelGrid.add(levelTile(level)));
        add(Widgets.header(
                new Caption("heading", text.get("home.new")), Widgets.link(text, "home.custom", commands::custom)));
        add(boardRow, "h 0:0");
        add(rule);
        add(levelGrid, "cell 0 3, h 0:0, hidemode 3");
        add(play, "cell 0 3, h 0:0:56, top, hidemode 3");
    }

    void refresh() {
        Preset chosen = games.chosenPreset();
        showBoards(chosen);
        boards.forEach(tile -> tile.showChoice(chosen));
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

    /** A narrow card has fewer tiles in a row, and low tiles have no second line, so that their words stay whole. */
    @Override
    public void doLayout() {
        boolean narrow = getWidth() < UIScale.scale(440);

        ((GridLayout) levelGrid.getLayout()).setColumns(narrow ? 2 : 3);
        int ruleHeight = (narrow ? 2 : 1) * rule.getFontMetrics(rule.getFont()).getHeight();
        ((MigLayout) getLayout()).setComponentConstraints(rule, "h " + ruleHeight + "px!");
        super.doLayout();
        int tileHeight = levelGrid.getHeight() / (narrow ? 3 : 2) - UIScale.scale(8);
        abouts.forEach(about -> about.setVisible(tileHeight >= UIScale.scale(36)));
    }

    /** The boards that were played last come first. One that is chosen from the gallery takes the last place. */
    private void showBoards(Preset chosen) {
        List<Preset> wanted = Stream.concat(records.recentBoards().stream(), Preset.STARTERS.stream())
                .distinct()
                .limit(BOARDS_SHOWN)
                .collect(Collectors.toCollection(ArrayList::new));
        if (!wanted.contains(chosen)) {
            wanted.set(BOARDS_SHOWN - 1, chosen);
        }
        if (!wanted.equals(boards.stream().map(BoardTile::preset).toList())) {
            boards = wanted.stream()
                    .map(preset -> boards.stream()
                            .filter(tile -> tile.preset() == preset)
                            .findFirst()
                            .orElseGet(() -> new BoardTile(text, "home", preset, this::choose)))
                    .toList();
            // A tile that stays is only moved, and so keeps the focus.
            Stream.of(boardRow.getComponents())
                    .filter(tile -> tile instanceof BoardTile old && !boards.contains(old))
                    .forEach(boardRow::remove);
            for (int place = 0; place < BOARDS_SHOWN; place++) {
                if (boardRow.getComponentZOrder(boards.get(place)) != place) {
                    boardRow.add(boards.get(place), place);
                }
            }
            boardRow.revalidate();
            boardRow.repaint();
        }
    }

    private void choose(Preset preset) {
        games.choose(preset);
        refresh();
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
        abouts.add(new Caption("quiet", about));
        tile.add(abouts.get(abouts.size() - 1), "span, hidemode 3");
        levels.put(level, tile);
        return tile;
    }

    private static JPanel grid(int gap) {
        JPanel grid = new JPanel(new GridLayout(0, 1, UIScale.scale(gap), UIScale.scale(gap)));
        grid.setOpaque(false);
        return grid;
    }
}
