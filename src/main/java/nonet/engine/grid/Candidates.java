package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import org.jspecify.annotations.Nullable;

/** A grid together with the digits that are still possible in each of its blanks. */
public final class Candidates {
    private final Grid grid;
    private final int[] masks;
    private final CellSet mayBeGiven;
    private final Set<Combination> crossedOff;

    private Candidates(Grid grid, int[] masks, CellSet mayBeGiven, Set<Combination> crossedOff) {
        this.grid = grid;
        this.masks = masks;
        this.mayBeGiven = mayBeGiven;
        this.crossedOff = crossedOff;
    }

    /** Every digit that no peer holds, in every blank. */
    public static Candidates of(Grid grid) {
        int[] masks = new int[grid.rules().indexCount()];
        for (Cell cell : grid.cellsWith(0)) {
            masks[cell.index()] = grid.unseenFrom(cell).mask();
        }
        return new Candidates(grid, masks, grid.rules().cells(), Set.of());
    }

    public Grid grid() {
        return grid;
    }

    /**
     * This position, knowing that only these cells were given and that they alone allow one solution. Avoidable
     * rectangles need this. It has no part in {@link #equals}.
     */
    public Candidates withGivens(CellSet givens) {
        return new Candidates(grid, masks, givens, crossedOff);
    }

    /** The filled cells that were given: all of them, unless {@link #withGivens} said otherwise. */
    public CellSet givens() {
        return grid.filled().intersect(mayBeGiven);
    }

    /** The cell's candidates; a filled cell has none. */
    public DigitSet get(Cell cell) {
        return new DigitSet(masks[cell.index()]);
    }

    public boolean contains(Candidate candidate) {
        return get(candidate.cell()).contains(candidate.digit());
    }

    /** Fills the cell and removes the digit from its peers. */
    public Candidates place(Candidate candidate) {
        int[] copy = masks.clone();
        copy[candidate.cell().index()] = 0;
        for (Cell peer : grid.rules().peers(candidate.cell())) {
            copy[peer.index()] = get(peer).without(candidate.digit()).mask();
        }
        return new Candidates(grid.with(candidate.cell(), candidate.digit()), copy, mayBeGiven, crossedOff);
    }

    public Candidates without(Collection<Candidate> removed) {
        int[] copy = masks.clone();
        for (Candidate candidate : removed) {
            copy[candidate.cell().index()] &= ~DigitSet.of(candidate.digit()).mask();
        }
        return new Candidates(grid, copy, mayBeGiven, crossedOff);
    }

    /** The combinations that are ruled out, even if their digits still fit their cages. */
    public Set<Combination> crossedOff() {
        return crossedOff;
    }

    public Candidates crossingOff(Collection<Combination> more) {
        if (crossedOff.containsAll(more)) {
            return this;
        }
        Set<Combination> all = new HashSet<>(crossedOff);
        all.addAll(more);
        return new Candidates(grid, masks, mayBeGiven, Set.copyOf(all));
    }

    /**
     * Takes away what anyone reads off a cage and the digits in it, such as all but 8 and 9 in a cage of 17 in two cells. A
     * cage that the digits break takes nothing away. The stored move "read-clues" replays through this, so it must not
     * learn further rules.
     */
    public Candidates readingClues() {
        int[] copy = masks.clone();
        for (Sum cage : grid.rules().sums()) {
            DigitSet placed = grid.digitsIn(cage.cells());
            int allowed = 0;
            for (DigitSet digits : cage.combinations()) {
                if (placed.minus(digits).isEmpty() && !crossedOff.contains(new Combination(cage.cells(), digits))) {
                    allowed |= digits.mask();
                }
            }
            for (Cell cell : cage.cells()) {
                copy[cell.index()] &= allowed == 0 ? -1 : allowed;
            }
        }
        return new Candidates(grid, copy, mayBeGiven, crossedOff);
    }

    /** The candidates that this position has and the other lacks. */
    public List<Candidate> notIn(Candidates other) {
        List<Candidate> extra = new ArrayList<>();
        for (Cell cell : grid.rules().cells()) {
            get(cell).minus(other.get(cell)).forEach(digit -> extra.add(new Candidate(cell, digit)));
        }
        return extra;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Candidates that && grid.equals(that.grid) && Arrays.equals(masks, that.masks);
    }

    @Override
    public int hashCode() {
        return 31 * grid.hashCode() + Arrays.hashCode(masks);
    }

    @Override
    public String toString() {
        return grid + " "
                + grid.rules().cells().toList().stream().map(this::get).toList();
    }
}
