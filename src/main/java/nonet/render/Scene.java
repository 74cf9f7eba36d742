package nonet.render;

import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.game.Position;

/** Everything that one drawing of the board shows. */
public record Scene(Position position, Highlights highlights, Overlay overlay) {
    public static Scene of(Position position) {
        return new Scene(position, Highlights.NONE, Overlay.NONE);
    }

    public Scene with(Highlights newHighlights) {
        return new Scene(position, newHighlights, overlay);
    }

    public Scene with(Overlay newOverlay) {
        return new Scene(position, highlights, newOverlay);
    }

    /** The notes that are drawn: a hint's candidates where it has some, and otherwise the player's. */
    public DigitSet notes(Cell cell) {
        return overlay.notes().getOrDefault(cell, position.notes(cell));
    }

    /** The corner marks that are drawn: none where a hint needs the notes' fixed places. */
    DigitSet corners(Cell cell) {
        return overlay.marks(cell) ? DigitSet.NONE : position.corners(cell);
    }
}
