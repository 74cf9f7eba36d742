package nonet.game;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;

/** The cages that a selection touches, and what a Killer player would otherwise work out about them on paper. */
public record CageSelection(List<Sum> cages) {
    public static CageSelection of(Rules rules, CellSet selected) {
        return new CageSelection(rules.sums().stream()
                .filter(cage -> cage.cells().intersects(selected))
                .toList());
    }

    public CellSet cells() {
        return cages.stream().map(Sum::cells).reduce(CellSet.NONE, CellSet::union);
    }

    public int sum() {
        return cages.stream().mapToInt(Sum::total).sum();
    }

    /**
     * The cage's combinations that can still be written into it. They go by what the player sees, right or wrong: the
     * digits on the board and the notes that were struck.
     */
    public static List<DigitSet> possible(Sum cage, Position position) {
        Grid grid = position.grid();
        return cage.possible(cell -> grid.get(cell) != 0
                ? DigitSet.of(grid.get(cell))
                : grid.unseenFrom(cell).minus(position.at(cell).struck()));
    }
}
