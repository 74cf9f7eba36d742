package nonet.game;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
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
     * The cage's combinations that can still be written into it, crossed off or not. They go by what the player sees, right
     * or wrong: the digits on the board, the notes of the cells that have some, and the notes that were struck.
     */
    public static List<DigitSet> possible(Sum cage, Position position) {
        Grid grid = position.grid();
        return cage.possible(cell -> grid.get(cell) != 0
                ? DigitSet.of(grid.get(cell))
                : grid.unseenFrom(cell)
                        .minus(position.at(cell).struck())
                        .intersect(position.notes(cell).isEmpty() ? DigitSet.ANY : position.notes(cell)));
    }

    /** Cells whose total the rule of 45 gives. */
    public record Part(CellSet cells, int total) {}

    /** The cells of the houses that lie in no cage wholly within them. Empty unless the selection is whole houses. */
    public Optional<Part> innies(Rules rules, CellSet selected) {
        CageSelection within = new CageSelection(cages.stream()
                .filter(cage -> selected.containsAll(cage.cells()))
                .toList());
        return housesTotal(rules, selected)
                .map(total -> new Part(selected.minus(within.cells()), total - within.sum()))
                .filter(part -> !part.cells.isEmpty() && !cages.isEmpty());
    }

    /** The cells by which the cages stick out. Empty unless the selection is whole houses, and the cages cover them. */
    public Optional<Part> outies(Rules rules, CellSet selected) {
        return housesTotal(rules, selected)
                .map(total -> new Part(cells().minus(selected), sum() - total))
                .filter(part -> !part.cells.isEmpty() && cells().containsAll(selected));
    }

    private static Optional<Integer> housesTotal(Rules rules, CellSet selected) {
        CellSet left = selected;
        for (List<House> kind : List.of(rules.regions(), rules.rows(), rules.columns())) {
            left = left.isEmpty()
                    ? left
                    : selected.minus(CellSet.unionOf(kind.stream()
                            .map(House::cells)
                            .filter(selected::containsAll)
                            .toList()));
        }
        return left.isEmpty()
                ? Optional.of(selected.size() / rules.size() * rules.digits().sum())
                : Optional.empty();
    }
}
