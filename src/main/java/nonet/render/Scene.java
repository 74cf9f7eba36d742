package nonet.render;

import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.rule.Design;
import nonet.game.NoteMarks;
import nonet.game.Pairs;
import nonet.game.Position;

/** Everything that one drawing of the board shows. */
public record Scene(Position position, Highlights highlights, Overlay overlay, Design design, Pairs pairs) {
    public Scene(Position position, Highlights highlights, Overlay overlay, Design design) {
        this(position, highlights, overlay, design, Pairs.NONE);
    }

    /** A scene with the design of the position's own rules, as opposed to one that is being drawn. */
    public Scene(Position position, Highlights highlights, Overlay overlay) {
        this(position, highlights, overlay, position.rules().design());
    }

    public static Scene of(Position position) {
        return new Scene(position, Highlights.NONE, Overlay.NONE);
    }

    public Scene with(Highlights newHighlights) {
        return new Scene(position, newHighlights, overlay, design, pairs);
    }

    public Scene with(Overlay newOverlay) {
        return new Scene(position, highlights, newOverlay, design, pairs);
    }

    public Scene with(Pairs newPairs) {
        return new Scene(position, highlights, overlay, design, newPairs);
    }

    /** The notes that are drawn: a hint's candidates where it has some, and otherwise the player's. */
    public DigitSet notes(Cell cell) {
        return overlay.notes().getOrDefault(cell, position.notes(cell));
    }

    /** The colours and links on candidates that are drawn: none under a hint, which they would seem to be part of. */
    NoteMarks marks() {
        return position.marks().isEmpty() || !overlay.equals(Overlay.NONE) ? NoteMarks.NONE : position.shownMarks();
    }

    /** The corner marks that are drawn: none where a hint needs the notes' fixed places. */
    DigitSet corners(Cell cell) {
        return overlay.marks(cell) ? DigitSet.NONE : position.corners(cell);
    }
}
