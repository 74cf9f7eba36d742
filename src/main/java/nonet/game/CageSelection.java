package nonet.game;

import java.util.Comparator;
import java.util.List;
import nonet.engine.grid.Cage;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;

/** The cages that a selection touches, and what a Killer player would otherwise work out about them on paper. */
public record CageSelection(List<Cage> cages) {
    public static CageSelection of(List<Cage> all, CellSet selected) {
        return new CageSelection(
                all.stream().filter(cage -> cage.cells().intersects(selected)).toList());
    }

    public CellSet cells() {
        return cages.stream().map(Cage::cells).reduce(CellSet.NONE, CellSet::union);
    }

    public int sum() {
        return cages.stream().mapToInt(Cage::sum).sum();
    }

    /**
     * The cage's combinations that can still be written into it. They go by what the player sees, right or wrong: the
     * digits on the board and the notes that were struck.
     */
    public static List<DigitSet> possible(Cage cage, Position position) {
        Grid grid = position.grid();
        List<DigitSet> options = cage.cells().toList().stream()
                .map(cell -> grid.get(cell) != 0
                        ? DigitSet.of(grid.get(cell))
                        : DigitSet.ALL
                                .minus(grid.seenFrom(cell))
                                .minus(position.at(cell).struck()))
                .sorted(Comparator.comparingInt(DigitSet::size))
                .toList();
        return cage.combinations().stream()
                .filter(digits -> fits(digits, options))
                .toList();
    }

    private static boolean fits(DigitSet digits, List<DigitSet> options) {
        return options.isEmpty()
                || digits.intersect(options.get(0)).toList().stream()
                        .anyMatch(digit -> fits(digits.without(digit), options.subList(1, options.size())));
    }
}
