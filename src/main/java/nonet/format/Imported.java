package nonet.format;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;

/**
 * A puzzle as a file has it. It may have any number of solutions.
 *
 * @param progress the entries, notes and colours that came with it
 * @param title plain text from the file, or empty
 * @param author likewise
 * @param line where it starts, counted from 1
 */
public record Imported(Grid givens, List<Move> progress, String title, String author, int line) {
    public Imported {
        progress = List.copyOf(progress);
    }

    static Imported of(Grid givens, int line) {
        return new Imported(givens, List.of(), "", "", line);
    }

    /** A game in which the digits of {@code filled} that are not givens are entries. */
    static Imported of(Grid givens, Grid filled, int line) {
        return of(givens, line).withEntries(filled);
    }

    public Position position() {
        return new Move.Batch(progress).applyTo(Position.start(givens));
    }

    Imported titled(String words) {
        return words.isEmpty() ? this : new Imported(givens, progress, Characters.title(words), author, line);
    }

    Imported by(String name) {
        return new Imported(givens, progress, title, Characters.title(name), line);
    }

    /** The puzzle without its progress. */
    Imported unplayed() {
        return new Imported(givens, List.of(), title, author, line);
    }

    Imported with(List<Move> more) {
        return new Imported(
                givens, Stream.concat(progress.stream(), more.stream()).toList(), title, author, line);
    }

    Imported withEntry(Cell cell, int digit) {
        // Writing a digit that the cell already has would erase it, so find out what the cell has.
        CellSet only = CellSet.of(cell);
        int current = givens.get(cell);
        for (Move move : progress) {
            if (move instanceof Move.Write write
                    && write.mode() == Mode.DIGIT
                    && write.cells().equals(only)) {
                current = write.digit();
            }
        }
        return current == digit ? this : with(List.of(Move.write(Mode.DIGIT, only, digit, true)));
    }

    Imported withEntries(Grid filled) {
        Imported game = this;
        for (Cell cell : filled.filled().minus(givens.filled())) {
            game = game.withEntry(cell, filled.get(cell));
        }
        return game;
    }

    /** Adds corner marks or a colour. */
    Imported withMarks(Mode mode, Cell cell, DigitSet digits) {
        return with(digits.toList().stream()
                .map(digit -> Move.write(mode, CellSet.of(cell), digit, false))
                .toList());
    }

    /** This game on another board of the same size. */
    Imported under(Rules rules) {
        return new Imported(givens.under(rules), progress, title, author, line);
    }

    Imported withNotes(Cell cell, DigitSet notes) {
        return notes.isEmpty() ? this : with(List.of(new Move.Annotate(cell, notes, DigitSet.NONE)));
    }

    /**
     * Strikes a candidate. A file that lists removed candidates implies that all the others are noted, so the first
     * removal also fills in the notes of every cell.
     */
    Imported withRemoved(Cell cell, int digit) {
        Move strike = new Move.Annotate(cell, DigitSet.NONE, DigitSet.of(digit));
        Move fill = new Move.FillNotes();
        if (progress.contains(strike)) {
            return this;
        }
        return with(progress.contains(fill) ? List.of(strike) : List.of(fill, strike));
    }
}
