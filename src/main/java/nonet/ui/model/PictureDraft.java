package nonet.ui.model;

import java.awt.image.BufferedImage;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.game.Draft;
import nonet.picture.Reading;

/** A puzzle read from a picture, while the player checks it. A cell stops being doubtful once they have written in it. */
public final class PictureDraft {
    private final Draft draft;
    private final BufferedImage picture;

    /** The cells whose digits differ from the givens in the picture, by their colour, weight or handwriting. */
    private final CellSet coloured;

    private CellSet doubtful;
    private boolean played;

    public PictureDraft(Reading reading) {
        coloured = reading.board().entries();
        draft = new Draft(reading.board());
        picture = reading.straightened();
        doubtful = reading.doubtful();
        if (!doubtful.isEmpty()) {
            draft.selection().select(doubtful.first());
        }
    }

    public Draft draft() {
        return draft;
    }

    public BufferedImage picture() {
        return picture;
    }

    public CellSet doubtful() {
        return doubtful;
    }

    public void markPlayed() {
        played = true;
    }

    /** Whether the player has corrected the reading, and has not yet made a game of it. */
    public boolean hasUnplayedWork() {
        return draft.canUndo() && !played;
    }

    public boolean hasColouredDigits() {
        return !coloured.isEmpty();
    }

    /** Whether the coloured digits count as the player's entries, as they do at first, and not as givens. */
    public boolean keepsEntries() {
        return !draft.board().entries().isEmpty();
    }

    public void toggleEntries() {
        draft.change(draft.board().withEntries(keepsEntries() ? CellSet.NONE : coloured));
    }

    /** Makes the selected digit an entry if it is a given, and a given if it is an entry. */
    public void toggleEntry() {
        CellSet entries = draft.board().entries();
        CellSet selected = draft.selection().cells();
        draft.change(draft.board()
                .withEntries(entries.containsAll(selected) ? entries.minus(selected) : entries.union(selected)));
    }

    /** The player has corrected the cages or regions at the selected cells, which are in doubt no longer. */
    public void settleSelection() {
        doubtful = doubtful.minus(draft.selection().cells());
    }

    /** Writes the digit, or 0 for a blank. If that settles a doubt, the cursor goes on to the next. */
    public void write(int digit) {
        if (digit > draft.board().size()) {
            return;
        }
        Cell cell = draft.selection().cursor();
        boolean settles = doubtful.contains(cell);
        doubtful = doubtful.without(cell);
        draft.put(digit);
        if (settles && !doubtful.isEmpty()) {
            CellSet later = doubtful.filter(other -> other.compareTo(cell) > 0);
            draft.selection().select((later.isEmpty() ? doubtful : later).first());
        }
    }
}
