package nonet.engine.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.RulesException.Fault;
import nonet.engine.rule.Automaton;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Statement;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/** Gathers what a design states, as houses, sums and conditions, and refuses what cannot hold. */
final class Primitives implements Statement {
    /** Past this, the finders' tables would grow out of proportion. It is twice the cages of two cells that cover the largest board. */
    static final int MOST_CLUES = 256;

    /** A {@link Condition} that has yet to learn which of its cells see each other. */
    private record Allowed(Clue clue, List<Cell> cells, Automaton automaton) {}

    /** The houses that hold every digit: the boxes or regions, the rows, the columns, and then those of clues. */
    final List<House> houses = new ArrayList<>();

    final List<House> partialHouses = new ArrayList<>();
    final List<Sum> sums = new ArrayList<>();

    private final List<Allowed> allowed = new ArrayList<>();

    /** Whether every clue states houses, and none states anything else. */
    boolean onlyHouses = true;

    private final int size;
    private final Map<String, Integer> countByNoun = new HashMap<>();
    private @Nullable Clue clue;
    private CellSet summed = CellSet.NONE;

    /** The design's regions must be whole. */
    Primitives(Design design) {
        size = design.size();
        House.Kind kind = design.layout().jigsaw() ? House.Kind.REGION : House.Kind.BOX;
        for (int index = 0; index < size; index++) {
            addHouse(kind, index + 1, design.layout().regions().get(index));
        }
        for (int row = 0; row < size; row++) {
            addHouse(House.Kind.ROW, row + 1, CellSet.rectangle(row, 0, 1, size));
        }
        for (int column = 0; column < size; column++) {
            addHouse(House.Kind.COLUMN, column + 1, CellSet.rectangle(0, column, size, 1));
        }
        if (!design.clues().isEmpty()) {
            addClues(design);
        }
    }

    @Override
    public void house(CellSet cells) {
        int rows = 0;
        int columns = 0;
        for (Cell cell : cells) {
            rows |= 1 << cell.row();
            columns |= 1 << cell.column();
        }
        boolean line = Integer.bitCount(rows & columns) == size;
        addHouse(
                line ? House.Kind.EXTRA_LINE : House.Kind.EXTRA_BLOCK,
                countByNoun.merge(clue().type().noun(), 1, Integer::sum),
                cells);
    }

    @Override
    public void differ(CellSet cells) {
        if (cells.size() > size) {
            throw new RulesException(Fault.CAGE_SIZE, cells.first(), cells.size(), size);
        }
        // Partial houses are numbered downwards from -1, so that the full ones keep the indexes of their list.

        partialHouses.add(new House(-1 - partialHouses.size(), House.Kind.PARTIAL, clue().value(), cells, clue));
    }

    @Override
    public void sum(CellSet cells, int total) {
        if (size > Sum.LARGEST_BOARD) {
            throw new RulesException(Fault.SUMS_TOO_LARGE, size);
        }
        differ(cells);
        List<DigitSet> combinations = Sum.combinations(cells.size(), total, DigitSet.upTo(size));
        if (combinations.isEmpty()) {
            throw new RulesException(Fault.CAGE_SUM, cells.first(), cells.size(), total);
        } else if (cells.intersects(summed)) {
            throw new RulesException(Fault.CAGE_OVERLAP, cells.intersect(summed).first());
        }
        summed = summed.union(cells);
        sums.add(new Sum(partialHouses.get(partialHouses.size() - 1), total, combinations));
    }

    @Override
    public void allow(List<Cell> cells, Automaton automaton) {
        if (CellSet.copyOf(cells).size() < cells.size()) {
            throw misshapen(clue());
        }
        allowed.add(new Allowed(clue(), List.copyOf(cells), automaton));
    }

    /** {@code peers} has those of each cell index. A condition that is known already stands in for its equal. */
    List<Condition> conditions(CellSet[] peers, List<Condition> known) {
        List<Condition> conditions = new ArrayList<>();
        for (Allowed each : allowed) {
            Condition stated = new Condition(each.clue, each.cells, each.automaton, size, peers);
            conditions.add(known.contains(stated) ? known.get(known.indexOf(stated)) : stated);
        }
        return List.copyOf(conditions);
    }

    /** Refuses a clue whose cells or value its rule cannot have. */
    static void requireShape(Clue clue, Layout layout) {
        if (!clue.cells().isEmpty()
                && (!clue.type().gesture().fits(clue.cells(), layout)
                        || clue.value() > clue.type().rule().mostValue(layout.size()))) {
            throw misshapen(clue);
        }
    }

    private static RulesException misshapen(Clue clue) {
        return new RulesException(Fault.MISSHAPEN, clue.cells().get(0), Ids.of(clue.type()));
    }

    private void addClues(Design design) {
        if (design.clues().size() > MOST_CLUES) {
            throw new RulesException(Fault.CLUE_COUNT, design.clues().size(), MOST_CLUES);
        }
        CellSet board = design.layout().cells();
        for (Clue next : design.clues()) {
            if (!next.type().rule().suits(size)) {
                throw new RulesException(Fault.UNSUITED, Ids.of(next.type()), size);
            } else if (!board.containsAll(next.area())) {
                throw new RulesException(
                        Fault.OFF_BOARD, next.area().minus(board).first());
            }
            requireShape(next, design.layout());
            clue = next;
            int before = houses.size();
            if (!next.isBlank()) {
                next.type().rule().state(next, design, this);
            }
            onlyHouses &= houses.size() > before && partialHouses.isEmpty();
        }
        int total = 0;
        for (Sum sum : sums) {
            total += sum.total();
        }
        int boardTotal = size * DigitSet.upTo(size).sum();
        if (summed.equals(board) && total != boardTotal) {
            throw new RulesException(Fault.TOTAL, total, boardTotal);
        }
    }

    private void addHouse(House.Kind kind, int number, CellSet cells) {

        houses.add(new House(houses.size(), kind, number, cells, clue));
    }

    private Clue clue() {
        return Objects.requireNonNull(clue);
    }
}
