package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import nonet.engine.grid.Preset;
import nonet.text.Messages;
import nonet.ui.kit.ArrowKeys;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Library;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** Home: the game to continue, the boards and levels, the daily calendar, the next lesson, a puzzle of one's own, and progress. */
public final class HomeScreen extends CardScreen {
    /** The commands of Home that open a dialog or a menu. */
    public interface Commands {
        void custom();

        void gallery(Consumer<Preset> chosen);

        void unfinished();

        JPopupMenu ownPuzzleMenu();
    }

    private final Records records;
    private final ContinueCard continueCard;
    private final NewGameCard newGameCard;
    private final DailyCard dailyCard;
    private final LearnCard learnCard;
    private final Caption ownAbout = new Caption("quiet", 2, "");
    private final JPanel tiles = Widgets.panel("gap 12, fill", "[0:0, sg, fill][0:0, sg, fill]", "[fill]");
    private final Caption solved = new Caption("quiet", 2, "");

    public HomeScreen(
            Messages text,
            Session session,
            GameOpener games,
            Library library,
            Records records,
            Navigator navigator,
            Commands commands) {
        super(text);
        this.records = records;
        setName("home.page");
        continueCard = new ContinueCard(text, session, games, library, records, commands::unfinished);
        newGameCard = new NewGameCard(text, games, records, commands);
        dailyCard = new DailyCard(text, games, records);
        learnCard = new LearnCard(text, navigator);
        Tile own = tile("home.own", Glyph.PASTE, ownAbout, () -> {});
        tiles.add(Popups.attach(own, commands::ownPuzzleMenu));
        tiles.add(tile("home.progress", Glyph.BARS, solved, navigator::progress));
        content.setLayout(null);
        List.of(continueCard, newGameCard, tiles, dailyCard, learnCard).forEach(content::add);
        Widgets.bind(this, "ESCAPE", () -> {
            if (continueCard.hasSeenGame() || records.unfinished().isEmpty()) {
                navigator.game();
            }
        });
        ArrowKeys.install(this);
    }

    /** Two columns. In a window that is narrow and high, the game to continue lies across both. */
    @Override
    public void doLayout() {
        super.doLayout();
        int gap = UIScale.scale(12);
        int width = content.getWidth();
        int height = content.getHeight();
        boolean narrow = width < UIScale.scale(740);
        int right = Math.max(UIScale.scale(narrow ? 280 : 292), Math.min(UIScale.scale(360), width * 32 / 100));
        int left = width - right - gap;
        int first = narrow ? UIScale.scale(118) : height / 4;
        int last = height * 14 / 100;
        int learn = learnCard.getPreferredSize().height;
        boolean across = narrow && height >= UIScale.scale(600);
        int dailyTop = across ? first + gap : 0;
        continueCard.setBounds(0, 0, across ? width : left, first);
        newGameCard.setBounds(0, first + gap, left, height - first - last - 2 * gap);
        tiles.setBounds(0, height - last, left, last);
        dailyCard.setBounds(left + gap, dailyTop, right, height - dailyTop - learn - gap);
        learnCard.setBounds(left + gap, height - learn, right, learn);
    }

    @Override
    public void refresh() {
        continueCard.refresh();
        newGameCard.refresh();
        dailyCard.refresh();
        learnCard.refresh(records.course());
        ownAbout.setText(
                records.collections().isEmpty()
                        ? text.get("home.own.text")
                        : text.get(
                                "home.own.recent", records.collections().get(0).name()));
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
