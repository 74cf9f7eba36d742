package nonet.ui.model;

import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.game.CageSelection;
import nonet.game.Game;
import nonet.game.Position;
import nonet.render.Highlights;
import nonet.render.Overlay;

/** What is highlighted and what is marked as wrong on the board during a game. */
public final class PlayHighlights {
    private PlayHighlights() {}

    /** While a hint is open, the highlights that would compete with its drawing are left out. */
    public static Highlights of(Session session, Settings settings, boolean hinting) {
        Game game = session.game();
        if (game.isWon()) {
            return Highlights.NONE;
        }
        Position position = game.position();
        Grid solution = game.puzzle().solution();
        CellSet selected = session.selection().cells();
        Highlights around = hinting ? Highlights.NONE : around(position, selected, settings);
        int digit = around.digit() == 0 && !hinting ? new PairViews(session, settings).digit() : around.digit();
        return new Highlights(
                selected,
                around.peers(),
                session.pen().pickedDigit() != 0 ? session.pen().pickedDigit() : digit,
                settings.get(Setting.CHECKING) == Setting.Checking.NOTHING
                        ? CellSet.NONE
                        : position.grid().conflicts(),
                session.showsMistakes() || session.isSolutionShown() ? position.wrongEntries(solution) : CellSet.NONE,
                session.isSolutionShown() && !hinting ? solution : Grid.EMPTY,
                settings.get(Setting.FLAG_NOTES) && !hinting);
    }

    /** The selection, with its peers and its digit as far as the player likes to see those. */
    public static Highlights around(Position position, CellSet selected, Settings settings) {
        boolean single = selected.size() == 1 && settings.get(Setting.HIGHLIGHT_DIGITS);
        return Highlights.selecting(selected, CellSet.NONE)
                .withPeers(settings.get(Setting.HIGHLIGHT_PEERS) ? related(position.rules(), selected) : CellSet.NONE)
                .withDigit(single ? position.digit(selected.first()) : 0);
    }

    /** Shades the innies and frames the outies when whole houses of a Killer are selected. */
    public static Overlay inniesAndOuties(Session session) {
        Rules rules = session.game().position().rules();
        CellSet selected = session.selection().cells();
        if (rules.sums().isEmpty() || selected.size() < rules.size()) {
            return Overlay.NONE;
        }
        CageSelection cages = CageSelection.of(rules, selected);
        CellSet innies =
                cages.innies(rules, selected).map(CageSelection.Part::cells).orElse(CellSet.NONE);
        CellSet outies =
                cages.outies(rules, selected).map(CageSelection.Part::cells).orElse(CellSet.NONE);
        return Overlay.shading(innies, outies);
    }

    /** One cell's peers or, for several cells, the cages whose sum is shown. */
    private static CellSet related(Rules rules, CellSet selected) {
        return selected.size() == 1
                ? rules.peers(selected.first())
                : CageSelection.of(rules, selected).cells();
    }
}
