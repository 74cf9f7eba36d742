package nonet.render;

import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/**
 * The help given during ordinary play.
 *
 * @param digit the digit to pick out wherever it stands or is noted, or 0
 * @param solution digits to show where the position lacks them; usually the empty grid
 * @param flagsNotes whether to mark the notes that a placed digit rules out
 */
public record Highlights(
        CellSet selected,
        CellSet peers,
        int digit,
        CellSet conflicts,
        CellSet mistakes,
        Grid solution,
        boolean flagsNotes) {
    public static final Highlights NONE = selecting(CellSet.NONE, CellSet.NONE);

    public static Highlights selecting(CellSet selected, CellSet conflicts) {
        return new Highlights(selected, CellSet.NONE, 0, conflicts, CellSet.NONE, Grid.EMPTY, false);
    }

    public Highlights withMistakes(CellSet wrong) {
        return new Highlights(selected, peers, digit, conflicts, wrong, solution, flagsNotes);
    }

    public Highlights withPeers(CellSet cells) {
        return new Highlights(selected, cells, digit, conflicts, mistakes, solution, flagsNotes);
    }

    public Highlights withDigit(int picked) {
        return new Highlights(selected, peers, picked, conflicts, mistakes, solution, flagsNotes);
    }
}
