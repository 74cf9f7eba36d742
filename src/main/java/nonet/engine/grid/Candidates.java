package nonet.engine.grid;

import java.util.Arrays;
import java.util.Collection;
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

    private Candidates(Grid grid, int[] masks, CellSet mayBeGiven) {
        this.grid = grid;
        this.masks = masks;
        this.mayBeGiven = mayBeGiven;
    }

    /** Every digit that no peer holds, in every blank. */
    public static Candidates of(Grid grid) {
        int[] masks = new int[grid.rules().indexCount()];
        for (Cell cell : grid.cellsWith(0)) {
            masks[cell.index()] = grid.unseenFrom(cell).mask();
        }
        return new Candidates(grid, masks, grid.rules().cells());
    }

    public Grid grid() {
        return grid;
    }

    /**
     * This position, knowing that only these cells were given and that they alone allow one solution. Avoidable
     * rectangles need this. It has no part in {@link #equals}.
     */
    public Candidates withGivens(CellSet givens) {
        return new Candidates(grid, masks, givens);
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
        return new Candidates(grid.with(candidate.cell(), candidate.digit()), copy, mayBeGiven);
    }

    public Candidates without(Collection<Candidate> removed) {
        int[] copy = masks.clone();
        for (Candidate candidate : removed) {
            copy[candidate.cell().index()] &= ~DigitSet.of(candidate.digit()).mask();
        }
        return new Candidates(grid, copy, mayBeGiven);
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
