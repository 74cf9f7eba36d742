package nonet.game;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;

/** The houses and the cage that one entry fills, and the cells of its digit if it is the last of them. */
public record Completion(Cell entry, CellSet cells) {
    /**
     * What the step from one position to the next completes, if it is a single entry.
     *
     * @param faulty the cells that the player sees marked as wrong; nothing that holds one is complete
     */
    public static Optional<Completion> of(Position before, Position after, CellSet faulty) {
        Grid grid = after.grid();
        CellSet entered = grid.filled().filter(cell -> before.digit(cell) != grid.get(cell));
        if (entered.size() != 1) {
            return Optional.empty();
        }
        Cell entry = entered.first();
        CellSet sound = grid.filled().minus(faulty);
        Rules rules = grid.rules();
        Stream<CellSet> houses = rules
                .sharedHouses(entered)
                .stream() // Two cells a chess move apart are nothing that a player sets out to fill.
                .filter(house -> house.kind() != House.Kind.PARTIAL
                        || !Objects.requireNonNull(house.clue()).type().isSwitch())
                .map(House::cells)
                .filter(cells -> cells.size() > 1);
        Stream<CellSet> digit =
                Stream.of(grid.cellsWith(grid.get(entry))).filter(cells -> cells.size() == rules.size());
        return Stream.concat(houses, digit)
                .filter(sound::containsAll)
                .reduce(CellSet::union)
                .map(cells -> new Completion(entry, cells));
    }
}
