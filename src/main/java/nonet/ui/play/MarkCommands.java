package nonet.ui.play;

import java.util.List;
import nonet.game.Mode;
import nonet.text.MarkText;
import nonet.text.Messages;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Marker;
import nonet.ui.model.PairViews;
import nonet.ui.model.Session;
import nonet.ui.shell.Screen;

/** The keys of the marking tools and views, which work in every mode, and what a screen reader hears of the views. */
final class MarkCommands {
    private static final List<String> KEYS =
            List.of("M", "shift M", "L", "shift L", "J", "Q", "T", "G", "shift G", "shift DELETE", "ctrl DELETE");

    private final Messages text;
    private final Session session;
    private final PairViews views;
    private final PlayCommands commands;
    private final Screen screen;

    MarkCommands(Messages text, Session session, PairViews views, PlayCommands commands, Screen screen) {
        this.text = text;
        this.session = session;
        this.views = views;
        this.commands = commands;
        this.screen = screen;
    }

    void bindKeys() {
        for (String key : KEYS) {
            Widgets.bind(screen, key, () -> press(key));
        }
    }

    void toggleCells() {
        views.toggleCells();
        screen.announce(views.showsCells() ? new MarkText(text).cellsWithTwo(views.pairs()) : text.get("mark.two.off"));
        explain(views.showsCells(), text.get("mark.two.on"));
    }

    void toggleConjugates() {
        views.toggleConjugates();
        reportConjugates();
    }

    void chooseDigit(int digit) {
        views.choose(digit);
        reportConjugates();
    }

    private void press(String key) {
        if (!session.isPlayable()) {
            return;
        }
        Marker marker = session.marker();
        switch (key) {
            case "M" -> marker.take(Marker.Tool.CELL);
            case "shift M" -> marker.take(Marker.Tool.CANDIDATE);
            case "L" -> marker.take(Marker.Tool.STRONG);
            case "shift L" -> marker.take(Marker.Tool.WEAK);
            case "J" -> marker.take(Marker.Tool.CHAIN);
            case "Q" -> marker.swapColours();
            case "T" -> toggleCells();
            case "G" -> toggleConjugates();
            case "shift G" -> chooseDigit(views.nextDigit());
            case "shift DELETE" -> marker.clearLinks();
            case "ctrl DELETE" -> marker.clearAll();
            default -> throw new IllegalArgumentException(key);
        }
    }

    private void reportConjugates() {
        int digit = views.digit();
        screen.announce(digit == 0 ? text.get("mark.pairs.off") : new MarkText(text).conjugates(views.pairs(), digit));
        explain(digit != 0, text.get("mark.pairs.on", text.digit(digit)));
    }

    /** In the other modes a view's switch is out of sight, and the key may have been a slip. */
    private void explain(boolean on, String words) {
        if (on && session.pen().mode() != Mode.COLOUR) {
            commands.prompt(words);
        } else {
            commands.dropPrompt();
        }
    }
}
