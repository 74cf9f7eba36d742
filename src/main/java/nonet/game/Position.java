package nonet.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The board as the player has it: exactly the state that undo restores.
 *
 * @param crossedOff the combinations of cages that the player has ruled out
 */
public record Position(Grid givens, List<CellState> cells, NoteMarks marks, Set<Combination> crossedOff) {

    public Position {
        cells = List.copyOf(cells);
        crossedOff = Set.copyOf(crossedOff);
    }

    public static Position start(Grid givens) {
        return new Position(
                givens, Collections.nCopies(givens.rules().indexCount(), CellState.EMPTY), NoteMarks.NONE, Set.of());
    }

    /** A position in which the digits of {@code filled} that are not givens are entries. */
    public static Position of(Grid givens, Grid filled) {
        return start(givens).change(givens.cellsWith(0), (cell, state) -> state.withEntry(filled.get(cell)));
    }

    public Rules rules() {
        return givens.rules();
    }

    public CellState at(Cell cell) {
        return cell.index() < cells.size() ? cells.get(cell.index()) : CellState.EMPTY;
    }

    public boolean isGiven(Cell cell) {
        return givens.get(cell) != 0;
    }

    /** The given or the entry, or 0. */
    public int digit(Cell cell) {
        return isGiven(cell) ? givens.get(cell) : at(cell).entry();
    }

    /** The notes that show: none in a filled cell. */
    public DigitSet notes(Cell cell) {
        return digit(cell) == 0 ? at(cell).notes().shown() : DigitSet.NONE;
    }

    public DigitSet corners(Cell cell) {
        return digit(cell) == 0 ? at(cell).corners().shown() : DigitSet.NONE;
    }

    /** Whether the candidate is on the board, as a note or as a corner mark. */
    public boolean shows(Candidate candidate) {
        return notes(candidate.cell()).union(corners(candidate.cell())).contains(candidate.digit());
    }

    /** The colours and links of the candidates that show. */
    public NoteMarks shownMarks() {
        return marks.isEmpty() ? marks : marks.keeping(this::shows);
    }

    /** The cells in which a colour or the end of a link can be seen. */
    public CellSet marked() {
        return rules().cells()
                .filter(cell -> at(cell).colour() != 0)
                .union(shownMarks().cells());
    }

    public boolean hasPencilMarks() {
        return !rules().cells()
                .filter(cell -> digit(cell) == 0 && at(cell).hasPencilMarks())
                .isEmpty();
    }

    /** Whether every empty cell has just the notes that filling them in would give it. */
    public boolean hasAllNotes() {
        if (!hasPencilMarks()) {
            return false;
        }
        Candidates all = allNotes();
        return all.grid()
                .cellsWith(0)
                .filter(cell -> !notes(cell).equals(all.get(cell)))
                .isEmpty();
    }

    /** The digits that no peer holds and that the cell's cage allows, going by the digits on the board, right or wrong. */
    public Candidates allNotes() {
        return Candidates.of(grid()).crossingOff(crossedOff).readingClues();
    }

    /** The cells that have this one's digit or, if it has none, its colours or else its notes. */
    public CellSet matching(Cell cell) {
        if (digit(cell) != 0) {
            return grid().cellsWith(digit(cell));
        }
        if (!at(cell).colours().isEmpty()) {
            return rules().cells().filter(other -> at(other).colours().equals(at(cell).colours()));
        }
        return notes(cell).isEmpty()
                ? CellSet.of(cell)
                : rules().cells().filter(other -> notes(other).equals(notes(cell)));
    }

    /** The cells whose digits differ or, if none do, those in which anything does. */
    public CellSet changesSince(Position earlier) {
        CellSet digits = rules().cells().filter(cell -> earlier.digit(cell) != digit(cell));
        if (!digits.isEmpty()) {
            return digits;
        }
        CellSet cages = CellSet.unionOf(Stream.concat(crossedOff.stream(), earlier.crossedOff.stream())
                .filter(each -> crossedOff.contains(each) != earlier.crossedOff.contains(each))
                .map(Combination::cells)
                .toList());
        boolean sameMarks = marks.equals(earlier.marks);
        return rules().cells()
                .filter(cell -> cages.contains(cell)
                        || !earlier.at(cell).equals(at(cell))
                        || !(sameMarks || marks.in(cell).equals(earlier.marks.in(cell))));
    }

    /** The givens and entries together. */
    public Grid grid() {
        int[] digits = new int[cells.size()];
        for (Cell cell : rules().cells()) {
            digits[cell.index()] = digit(cell);
        }
        return Grid.of(rules(), digits);
    }

    /** The entries that differ from the solution. */
    public CellSet wrongEntries(Grid solution) {
        return rules().cells().filter(cell -> digit(cell) != 0 && digit(cell) != solution.get(cell));
    }

    /** The wrong entries that the earlier position did not have. */
    public CellSet wrongEntriesSince(Position earlier, Grid solution) {
        return wrongEntries(solution).filter(cell -> digit(cell) != earlier.digit(cell));
    }

    public int cellsLeft() {
        return grid().cellsWith(0).size();
    }

    /** How many of the cells that are not givens are filled, in hundredths. */
    public int percentFilled() {
        int blanks = givens.cellsWith(0).size();
        return blanks == 0 ? 100 : 100 * (blanks - cellsLeft()) / blanks;
    }

    /** The blanks whose true digit was struck from their notes. */
    public CellSet wrongStrikes(Grid solution) {
        return rules().cells()
                .filter(cell -> digit(cell) == 0 && at(cell).struck().contains(solution.get(cell)));
    }

    /** The true combinations that were crossed off, in cages that are not yet full. */
    public List<Combination> wrongCrossings(Grid solution) {
        return crossedOff.stream()
                .filter(crossed -> crossed.holdsIn(solution)
                        && !crossed.cells().filter(cell -> digit(cell) == 0).isEmpty())
                .sorted(Comparator.comparing(crossed -> crossed.cells().first()))
                .toList();
    }

    /** The cells of the wrong entries, strikes and crossings together. */
    public CellSet mistakes(Grid solution) {
        return wrongCrossings(solution).stream()
                .map(Combination::cells)
                .reduce(wrongEntries(solution).union(wrongStrikes(solution)), CellSet::union);
    }

    Position with(NoteMarks newMarks) {
        return new Position(givens, cells, newMarks, crossedOff);
    }

    Position with(Set<Combination> newCrossedOff) {
        return new Position(givens, cells, marks, newCrossedOff);
    }

    Position change(CellSet where, BiFunction<Cell, CellState, CellState> change) {
        List<CellState> changed = new ArrayList<>(cells);
        for (Cell cell : where.intersect(rules().cells())) {
            changed.set(cell.index(), change.apply(cell, at(cell)));
        }
        return new Position(givens, changed, marks, crossedOff);
    }

    /** Sets or, with 0, erases an entry. Marks that the old entry swept away come back unless another excludes them. */
    Position enter(Cell cell, int digit, boolean sweep) {
        int old = at(cell).entry();
        Position next = change(CellSet.of(cell), (same, state) -> state.withEntry(digit));
        if (old != 0) {
            Grid grid = next.grid();
            next = next.change(
                    rules().peers(cell).filter(peer -> !grid.seenFrom(peer).contains(old)),
                    (peer, state) -> state.withPencils(pencil -> pencil.restore(old)));
        }
        if (sweep && digit != 0) {
            next = next.change(rules().peers(cell), (peer, state) -> state.withPencils(pencil -> pencil.sweep(digit)));
        }
        return next;
    }

    /** Written out, here and in the records inside, because the generated method takes 40 ms of the program's start to set up. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && givens.equals(that.givens)
                && cells.equals(that.cells)
                && marks.equals(that.marks)
                && crossedOff.equals(that.crossedOff);
    }

    @Override
    public int hashCode() {
        return Objects.hash(givens, cells, marks, crossedOff);
    }
}
