package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.storage.SavedGame;
import nonet.text.Messages;
import nonet.ui.board.Thumbnail;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Library;
import nonet.ui.model.Records;
import nonet.ui.model.Session;

/** The game to go on with. If there is none, it offers a new one. */
final class ContinueCard extends JPanel {
    /** A game that has been on screen this long is the player's, even if they have not touched it. */
    private static final long SEEN_MILLIS = 1000;

    private final Messages text;
    private final Session session;
    private final GameOpener games;
    private final Library library;
    private final Records records;
    private final Caption title = new Caption("heading", "");
    private final Caption detail = new Caption("quiet", "");
    private final JProgressBar bar;
    private final JButton main;
    private final JButton more;
    private Position position;
    private Runnable action = () -> {};

    ContinueCard(Messages text, Session session, GameOpener games, Library library, Records records, Runnable showAll) {
        super(new MigLayout("insets 8 16 8 16, gap 16, fill", "[20%!, fill][0:0, grow, fill]", "[0:0, fill]"));
        this.text = text;
        this.session = session;
        this.games = games;
        this.library = library;
        this.records = records;
        this.position = session.game().position();
        this.bar = Widgets.bar(text, "play.progress");
        this.main = Widgets.styled("primary", Widgets.blankButton("home.continue", () -> action.run()));
        this.more = Widgets.styled("link", Widgets.blankButton("home.more", showAll));
        Widgets.styled("card", this);
        detail.setName("home.detail");
        more.setToolTipText(text.get("tip.home.more"));
        JPanel words = Widgets.panel("wrap, gapy 5, aligny center", "[0:0, grow, fill]", "");
        words.add(title);
        words.add(detail);
        words.add(bar);
        words.add(main, "split 2, growx 0, wmin 140, h 34!, gaptop 4");
        words.add(more, "growx 0, wmin 0, gapleft 10, gapright push, gaptop 4");
        add(new Picture());
        add(words);
    }

    void refresh() {
        Game current = session.game();
        List<SavedGame> others = records.unfinished().stream()
                .filter(saved -> !saved.record().id().equals(current.id()))
                .toList();
        GameRecord record = current.toRecord();
        boolean underWay = !current.isWon() && hasSeenGame();
        if (underWay) {
            showUnfinished(record, current.position(), current.millis(), records.today());
        } else if (!others.isEmpty()) {
            SavedGame latest = others.get(0);
            showUnfinished(latest.record(), latest.position(), latest.millis(), records.dateOf(latest.when()));
        } else {
            showNew(current);
        }
        int count = others.size() - (underWay ? 0 : 1);
        more.setVisible(count > 0);
        more.setText(text.plural("home.more", Math.max(0, count)));
        bar.setValue(position.percentFilled());
        repaint();
    }

    /** False for the game that the program makes for itself when it opens on Home. */
    boolean hasSeenGame() {
        GameRecord record = session.game().toRecord();
        return record.isWorthKeeping() || record.millis() >= SEEN_MILLIS;
    }

    void takeFocus() {
        main.requestFocusInWindow();
    }

    private void showUnfinished(GameRecord game, Position reached, long millis, LocalDate played) {
        position = session.achieved(reached, game.puzzle());
        action = () -> games.resume(game.id());
        String name = text.title(game.source(), Optional.ofNullable(game.daily()));
        title.setText(name.isEmpty() ? text.get("home.under-way") : name);
        detail.setText(String.join(
                " · ", text.kind(Kind.of(game.puzzle())), Messages.time(millis), text.day(played, records.today())));
        Widgets.reword(main, text, "home.continue");
    }

    private void showNew(Game current) {
        Kind kind = current.kind();
        position = current.position();
        if (current.isWon() && records.hasCollectionOf(current)) {
            action = () -> library.playNext(current.source());
            title.setText(text.get("home.solved"));
            detail.setText(text.title(current.source(), Optional.empty()));
            Widgets.reword(main, text, "won.next");
        } else if (current.isWon()) {
            action = () -> games.startNew(kind);
            title.setText(text.get("home.solved"));
            detail.setText(text.kind(kind) + " · " + Messages.time(current.millis()));
            Widgets.reword(
                    main, text, Messages.key("again", kind.nearestOffered().level()));
            main.setToolTipText(text.get("tip.again"));
        } else {
            action = () -> games.resume(current.id());
            title.setText(text.get("home.ready"));
            detail.setText(text.kind(kind) + " · " + text.plural("cells-left", position.cellsLeft()));
            Widgets.reword(main, text, "home.play");
        }
    }

    /** The thumbnail, as large as there is room for. A click on it does what the button does. */
    private final class Picture extends JPanel {
        Picture() {
            setOpaque(false);
            setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            addMouseListener(new MouseAdapter() {
                @Override
                public void mouseClicked(MouseEvent event) {
                    action.run();
                }
            });
        }

        @Override
        protected void paintComponent(Graphics g) {
            int side = Math.min(getWidth(), getHeight() - UIScale.scale(6));
            new Thumbnail(position, UIScale.unscale(side)).paintIcon(this, g, 0, (getHeight() - side) / 2);
        }
    }
}
