package nonet.ui.play;

import javax.swing.JPanel;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Session;

/** What a player may do who has reached their limit of mistakes. */
final class LimitCard extends JPanel {
    LimitCard(Messages text, Session session, GameOpener games, PlayCommands commands) {
        Widgets.card(this);
        add(new Caption("heading", text.get("limit.title")));
        add(new Caption("quiet", 2, text.get("limit.text")), "pushy, top");
        add(Widgets.primary(text, "limit.go-on", () -> session.setBreak(Session.Break.MISTAKE_LIMIT, false)), "h 34!");
        add(
                Widgets.row(
                        Widgets.styled("tight", Widgets.button(text, "limit.restart", commands::restart)),
                        Widgets.styled(
                                "tight",
                                Widgets.button(
                                        text,
                                        "limit.new",
                                        () -> games.startNew(session.game().kind())))),
                "h 34!");
    }
}
