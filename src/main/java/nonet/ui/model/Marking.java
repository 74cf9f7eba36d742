package nonet.ui.model;

import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.Game;
import nonet.game.Position;
import nonet.render.Highlights;

/** What is highlighted and what is marked as wrong on the board during a game. */
public final class Marking {
    private Marking() {}

    /** While a hint is open, the highlights that would compete with its drawing are left out. */
    public static Highlights of(Session session, Preferences preferences, boolean hinting) {
        Game game = session.game();
        if (game.isWon()) {
            return Highlights.NONE;
        }
        Position position = game.position();
        Grid solution = game.puzzle().solution();
        CellSet selected = session.selection().cells();
        boolean single = selected.size() == 1 && !hinting;
        int digit = single && preferences.get(Settings.HIGHLIGHT_DIGITS) ? position.digit(selected.first()) : 0;
        return new Highlights(
                selected,
                single && preferences.get(Settings.HIGHLIGHT_PEERS)
                        ? selected.first().peers()
                        : CellSet.NONE,
                session.pickedDigit() != 0 ? session.pickedDigit() : digit,
                preferences.get(Settings.CHECKING) == Settings.Checking.NOTHING
                        ? CellSet.NONE
                        : position.grid().conflicts(),
                session.showsMistakes() || session.isSolutionShown() ? position.wrongEntries(solution) : CellSet.NONE,
                session.isSolutionShown() && !hinting ? solution : Grid.EMPTY);
    }
}
