package nonet.game;

import java.util.Objects;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;

/** The moves that colour and link. None of them changes a digit or a pencil mark. */
public sealed interface MarkMove extends Move {
    /** Adds the colour to those that the cells have or, if all have it, takes it out. */
    record ColourCells(CellSet cells, int colour) implements MarkMove {
        public ColourCells {
            Objects.checkIndex(colour - 1, CellState.COLOURS);
        }

        @Override
        public Position applyTo(Position position) {
            boolean add = !cells.intersect(position.rules().cells())
                    .filter(cell -> !position.at(cell).colours().contains(colour))
                    .isEmpty();
            return position.change(
                    cells,
                    (cell, state) -> state.withColours(
                            add ? state.colours().with(colour) : state.colours().without(colour)));
        }
    }

    /** Gives the digit this colour in each of the cells or, with 0, none. */
    record ColourCandidates(CellSet cells, int digit, int colour) implements MarkMove {
        public ColourCandidates {
            Objects.checkIndex(digit - 1, Cell.MOST_ROWS);
            Objects.checkIndex(colour, CellState.COLOURS + 1);
        }

        @Override
        public Position applyTo(Position position) {
            return position.with(position.marks().withColour(Candidate.in(cells, digit), colour));
        }
    }

    /** Draws the link, in place of any other between its ends. */
    record Link(NoteLink link) implements MarkMove {
        @Override
        public Position applyTo(Position position) {
            return position.with(position.marks().with(link));
        }
    }

    /** Takes away whatever link there is between the ends of this one. */
    record Unlink(NoteLink link) implements MarkMove {
        @Override
        public Position applyTo(Position position) {
            return position.with(position.marks().without(link));
        }
    }

    /** Takes off the colours of the cells and of their candidates, and the links that end in them. */
    record Unmark(CellSet cells) implements MarkMove {
        @Override
        public Position applyTo(Position position) {
            return position.change(cells, (cell, state) -> state.withColours(DigitSet.NONE))
                    .with(position.marks().keeping(candidate -> !cells.contains(candidate.cell())));
        }
    }
}
