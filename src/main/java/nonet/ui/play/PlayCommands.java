package nonet.ui.play;

import java.awt.datatransfer.StringSelection;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.game.Game;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.desktop.Clipboard;
import nonet.ui.kit.Widgets;
import nonet.ui.model.HintFlow;
import nonet.ui.model.Notices;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/** The commands of a game that answer with a message. The card's buttons and the menus share them. */
public final class PlayCommands {
    private final Messages text;
    private final Session session;
    private final HintFlow hints;
    private final Notices notices;
    private final Settings settings;

    public PlayCommands(Messages text, Session session, HintFlow hints, Notices notices, Settings settings) {
        this.settings = settings;
        this.text = text;
        this.session = session;
        this.hints = hints;
        this.notices = notices;
    }

    public void check() {
        if (hints.check()) {
            notices.reassure(text.get("check.fine"));
        }
    }

    public void reveal() {
        // The second click of a double click would find the cell right, and count as help again.
        if (Widgets.isRepeatedClick()) {
            return;
        }
        switch (hints.reveal()) {
            case ENTERED -> {}
            case ALREADY_RIGHT -> notices.reassure(text.get("reveal.right"));
            case NO_CELL -> notices.prompt(text.get("reveal.no-cell"));
        }
    }

    public void restart() {
        session.restart();
        notices.offer(text.get("restart.done"), "restart.undo", session::undo);
    }

    public void bookmark() {
        session.bookmark();
        notices.reassure(text.get("bookmark.set"));
    }

    /** Copies the result of the won game, in a few lines that give nothing of the puzzle away. */
    void share(int streak) {
        Game game = session.game();
        String result = Stream.of(
                        text.get("app.name"),
                        text.title(game.source(), game.daily()),
                        text.get(
                                "share.time",
                                text.kind(game.kind()),
                                text.of("past.time", game.timing(), Messages.time(game.millis()))),
                        text.count("play.mistakes", game.mistakes()) + " · " + text.count("play.hints", game.hints()),
                        streak > 1 ? text.plural("streak", streak) : "")
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        if (Clipboard.copy(new StringSelection(result))) {
            notices.reassure(text.get("share.done"));
        } else {
            notices.tell(text.get("clipboard.busy"));
        }
    }

    /** Shows words that go when the player moves on. */
    void prompt(String words) {
        notices.prompt(words);
    }

    void dropPrompt() {
        notices.dropPrompt();
    }

    /** States the rules for which the card has no room, such as those of cages until the player has won such a game. */
    void introduceBoard(Statistics statistics) {
        Game game = session.game();
        Rules rules = game.position().rules();
        boolean unfamiliar = game.kind().preset() == Preset.OTHER
                || (!rules.sums().isEmpty() && !statistics.hasWon(game.kind().preset()));
        if (unfamiliar && !Preset.of(rules).isMix() && !game.isStarted()) {
            notices.prompt(RulesText.sentences(text, rules.design()));
        }
    }

    /** Says, the first time that it happens, that the level has turned the marking of wrong digits off. */
    void explainChecking() {
        if (settings.get(Setting.CHECKING) == Setting.Checking.BY_LEVEL
                && session.isPlayable()
                && !session.showsMistakes()
                && !settings.get(Setting.CHECKING_EXPLAINED)) {
            settings.set(Setting.CHECKING_EXPLAINED, true);
            notices.offer(
                    text.get("checking.changed"),
                    "checking.keep",
                    () -> settings.set(Setting.CHECKING, Setting.Checking.MISTAKES));
        }
    }

    /** Says so if every cell is filled and the game is not won. */
    void reportFullBoard() {
        if (session.game().position().cellsLeft() == 0 && !session.game().isWon()) {
            notices.offer(text.get("full-but-wrong"), "play.find", this::check);
        }
    }
}
