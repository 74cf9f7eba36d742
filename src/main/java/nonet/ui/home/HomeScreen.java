package nonet.ui.home;

import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** Home: the game to continue, the boards and levels, the daily calendar, the next lesson, a puzzle of one's own, and progress. */
public final class HomeScreen extends CardScreen {
    /** The commands of Home that open a dialog or a menu. */
    public interface Commands {
        void custom();

        void unfinished();

        JPopupMenu ownPuzzleMenu();
    }

    private final Records records;
    private final ContinueCard continueCard;
    private final NewGameCard newGameCard;
    private final DailyCard dailyCard;
    private final LearnCard learnCard;
    private final Caption solved = new Caption("quiet", 2, "");

    public HomeScreen(
            Messages text, Session session, Games games, Records records, Navigator navigator, Commands commands) {
        super(text);
        this.records = records;
        setName("home.page");
        continueCard = new ContinueCard(text, session, games, records, commands::unfinished);
        newGameCard = new NewGameCard(text, games, commands::custom);
        dailyCard = new DailyCard(text, games, records);
        learnCard = new LearnCard(text, navigator);
        Tile own = tile("home.own", Glyph.PASTE, new Caption("quiet", 2, text.get("home.own.text")), () -> {});
        JPanel tiles = Widgets.panel("gap 12, fill", "[0:0, sg, fill][0:0, sg, fill]", "[fill]");
        tiles.add(Popups.attach(own, commands::ownPuzzleMenu));
        tiles.add(tile("home.progress", Glyph.BARS, solved, navigator::progress));
        JPanel left = Widgets.panel("wrap, gap 12", "[0:0, grow, fill]", "[25%!, fill][0:0, grow, fill][14%!, fill]");
        left.add(continueCard, "hmin 0");
        left.add(newGameCard, "hmin 0");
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
        newGameCard.refresh();
        dailyCard.refresh();
        learnCard.refresh(records.course());
        int won = records.statistics().won();
        solved.setText(won == 0 ? text.get("home.progress.none") : text.get("home.progress.text", won));
    }

    @Override
    public void takeFocus() {
        continueCard.takeFocus();
    }

    private Tile tile(String key, Glyph glyph, Caption about, Runnable action) {
        Tile tile = new Tile(key, text.get(key), text.get("tip." + key), action);
        tile.add(Widgets.styled("accent", new JLabel(glyph)), "span, split 2, growx 0, gapleft 4");
        tile.add(new Caption("strong", text.get(key)), "growx, wrap");
        tile.add(about, "span, gapleft 4, gaptop 2");
        return tile;
    }
}
