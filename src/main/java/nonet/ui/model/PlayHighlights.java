package nonet.ui.model;

import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.game.CageSelection;
import nonet.game.Game;
import nonet.game.Position;
import nonet.render.Highlights;

/** What is highlighted and what is marked as wrong on the board during a game. */
public final class PlayHighlights {
    private PlayHighlights() {}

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
        if (digit == 0 && !hinting) {
            digit = new PairViews(session, preferences).digit();
        }
        return new Highlights(
                selected,
                hinting || !preferences.get(Settings.HIGHLIGHT_PEERS)
                        ? CellSet.NONE
                        : related(position.rules(), selected),
                session.pickedDigit() != 0 ? session.pickedDigit() : digit,
                preferences.get(Settings.CHECKING) == Settings.Checking.NOTHING
                        ? CellSet.NONE
                        : position.grid().conflicts(),
                session.showsMistakes() || session.isSolutionShown() ? position.wrongEntries(solution) : CellSet.NONE,
                session.isSolutionShown() && !hinting ? solution : Grid.EMPTY);
    }

    /** One cell's peers or, for several cells, the cages whose sum is shown. */
    private static CellSet related(Rules rules, CellSet selected) {
        return selected.size() == 1
                ? rules.peers(selected.first())
                : CageSelection.of(rules.cages(), selected).cells();
    }
}
