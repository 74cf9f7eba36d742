package nonet.ui.play;

import java.time.LocalDate;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.logic.Difficulty;
import nonet.game.Game;
import nonet.progress.Statistics;
import nonet.text.Messages;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.shell.Navigator;

/** The finish of a game: the time, how it compares, and where to go next. */
final class WinCard extends JPanel {
    private final Messages text;
    private final Game game;
    private final Prose prose;
    private final String time;

    WinCard(Messages text, Game game, Games games, Navigator navigator) {
        Difficulty level = game.puzzle().difficulty();
        this.text = text;
        this.game = game;
        prose = new Prose(text, "won.summary");
        time = text.get("won.time", Messages.time(game.clock().millis()));
        prose.show(time);
        JLabel title = Widgets.label("title", text.get("won.title"));
        title.setName("won.title");
        Widgets.card(this);
        add(title);
        add(prose, "pushy, growy");
        add(Widgets.primary(text, "won.again", () -> games.startNew(level)));
        add(Widgets.button(text, "won.review", () -> navigator.review(game.toRecord())));
    }

    void compare(Statistics statistics, LocalDate today) {
        int days = game.daily().isPresent() ? statistics.streak(today) : 0;
        String streak = days > 0 ? text.plural("streak", days) : "";
        prose.show(time, standing(text, game, statistics), streak);
    }

    private static String standing(Messages text, Game game, Statistics statistics) {
        if (game.isHelped()) {
            return text.get("won.helped");
        }
        long best = statistics.best(game.puzzle().difficulty()).orElse(Long.MAX_VALUE);
        return game.clock().millis() <= best ? text.get("won.record") : text.get("won.best", Messages.time(best));
    }
}
