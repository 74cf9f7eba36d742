package nonet.engine.cell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** A digit in a cell: something that may be placed or ruled out. */
public record Candidate(Cell cell, int digit) {
    public Candidate {
        Objects.checkIndex(digit - 1, Cell.MOST_ROWS);
    }

    /** The digit in each of the cells. */
    public static List<Candidate> in(CellSet cells, int digit) {
        List<Candidate> candidates = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            candidates.add(new Candidate(cell, digit));
        }
        return candidates;
    }

    public static CellSet cellsOf(Collection<Candidate> candidates) {
        CellSet cells = CellSet.NONE;
        for (Candidate candidate : candidates) {
            cells = cells.with(candidate.cell);
        }
        return cells;
    }

    @Override
    public String toString() {
        return digit + "" + cell;
    }

    public static DigitSet digitsOf(Collection<Candidate> candidates) {
        return DigitSet.of(candidates.stream().mapToInt(Candidate::digit).toArray());
    }
}
