package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import nonet.engine.logic.Difficulty;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dots;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** Home: the game to continue, the levels, the daily calendar, the next lesson, a puzzle of one's own, and progress. */
public final class HomeScreen extends CardScreen {
    /** The commands of Home that open a dialog or a menu. */
    public interface Commands {
        void custom();

        void unfinished();

        JPopupMenu ownPuzzleMenu();
    }

    private final Records records;
    private final ContinueCard continueCard;
    private final DailyCard dailyCard;
    private final LearnCard learnCard;
    private final Caption solved = new Caption("quiet", 2, "");

    public HomeScreen(
            Messages text, Session session, Games games, Records records, Navigator navigator, Commands commands) {
        super(text);
        this.records = records;
        setName("home.page");
        continueCard = new ContinueCard(text, session, games, records, commands::unfinished);
        dailyCard = new DailyCard(text, games, records);
        learnCard = new LearnCard(text, navigator);
        Tile own = tile("home.own", Glyph.PASTE, new Caption("quiet", 2, text.get("home.own.text")), () -> {});
        JPanel tiles = Widgets.panel("gap 12, fill", "[0:0, sg, fill][0:0, sg, fill]", "[fill]");
        tiles.add(Popups.attach(own, commands::ownPuzzleMenu));
        tiles.add(tile("home.progress", Glyph.BARS, solved, navigator::progress));
        JPanel left = Widgets.panel("wrap, gap 12", "[0:0, grow, fill]", "[25%!, fill][0:0, grow, fill][14%!, fill]");
        left.add(continueCard, "hmin 0");
        left.add(levels(games, commands), "hmin 0");
        left.add(tiles, "hmin 0");
        JPanel right = Widgets.panel("wrap, gap 12, fill", "[0:0, fill]", "[0:0, grow, fill][]");
        right.add(dailyCard, "hmin 0");
        right.add(learnCard);
        content.setLayout(
                new MigLayout("insets 0, gap 14, fill", "[0:0, grow, fill][292:32%:360, fill, grow 0]", "[0:0, fill]"));
        content.add(left, "hmin 0");
        content.add(right, "hmin 0");
        Widgets.bind(this, "ESCAPE", navigator::game);
    }

    @Override
    public void refresh() {
        continueCard.refresh();
        dailyCard.refresh();
        learnCard.refresh(records.course());
        int won = records.statistics().won();
        solved.setText(won == 0 ? text.get("home.progress.none") : text.get("home.progress.text", won));
    }

    @Override
    public void takeFocus() {
        continueCard.takeFocus();
    }

    private JPanel levels(Games games, Commands commands) {
        JPanel grid = new JPanel(new GridLayout(0, 2, UIScale.scale(8), UIScale.scale(8)));
        grid.setOpaque(false);
        for (Difficulty level : Difficulty.values()) {
            String name = text.of("level", level);
            String about = text.of("level.about", level);
            Tile tile = new Tile(
                    Messages.key("home", level),
                    name + ". " + about,
                    text.of("level.tip", level),
                    () -> games.startNew(level));
            tile.add(new Caption("subheading", name));
            tile.add(
                    new Dots(Difficulty.values().length, 7).show(level.ordinal() + 1, Difficulty.values().length),
                    "wrap");
            tile.add(new Caption("quiet", about), "span");
            grid.add(tile);
        }
        JPanel card = Widgets.card(new JPanel());
        card.add(Widgets.header(
                new Caption("heading", text.get("home.new")), Widgets.link(text, "home.custom", commands::custom)));
        card.add(new Caption("quiet", text.get("home.rule")));
        card.add(grid, "pushy, growy, hmin 0");
        return card;
    }

    private Tile tile(String key, Glyph glyph, Caption about, Runnable action) {
        Tile tile = new Tile(key, text.get(key), text.get("tip." + key), action);
        tile.add(Widgets.styled("accent", new JLabel(glyph)), "span, split 2, growx 0, gapleft 4");
        tile.add(new Caption("strong", text.get(key)), "growx, wrap");
        tile.add(about, "span, gapleft 4, gaptop 2");
        return tile;
    }
}
