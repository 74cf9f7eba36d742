package nonet.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Step;

/**
 * Cells, houses and results as the forums abbreviate them, the same in every language. Up to nine rows, numbers run together: "r1c23" is
 * two cells. On a larger board that would be ambiguous, so commas part them, as in "r1c2,r1c3".
 */
public record Shorthand(int size) {
    public static Shorthand of(Candidates position) {
        return new Shorthand(position.grid().rules().size());
    }

    /** A step's result, such as "r1c2=5", or "-5 r1c23, -78 r4c5". */
    public String result(Step step) {
        List<String> parts = new ArrayList<>();
        step.placements().forEach(placed -> parts.add(placed.cell() + "=" + placed.digit()));
        byCells(step.eliminations()).forEach((cells, digits) -> parts.add("-" + digits(digits) + " " + cells(cells)));
        return String.join(", ", parts);
    }

    String digits(DigitSet digits) {
        return together(digits.toList(), ",");
    }

    /**
     * The short name of cells, such as "r1c23", "r12c45" or "r1c2,r3c45": by rows or by columns, whichever is shorter.
     */
    String cells(CellSet cells) {
        if (size > 9) {
            return cells.toList().stream().map(Cell::toString).collect(Collectors.joining(","));
        }
        List<String> byRows = new ArrayList<>();
        blocks(cells, Cell::row, Cell::column).forEach((columns, rows) -> byRows.add("r" + rows + "c" + columns));
        List<String> byColumns = new ArrayList<>();
        blocks(cells, Cell::column, Cell::row).forEach((rows, columns) -> byColumns.add("r" + rows + "c" + columns));
        return String.join(",", byColumns.size() < byRows.size() ? byColumns : byRows);
    }

    /** A node of a chain, such as "(37)r1c23". */
    String node(DigitSet digits, CellSet cells) {
        return "(" + digits(digits) + ")" + cells(cells);
    }

    /** A node for each digit, or for the digits that have the same cells. */
    List<String> nodes(List<Candidate> candidates) {
        List<String> nodes = new ArrayList<>();
        byCells(candidates).forEach((cells, digits) -> nodes.add(node(digits, cells)));
        return nodes;
    }

    /**
     * The short name of houses, such as "r15" or "b2c7". A house that shows no number goes by its first cell, as in
     * "region@r1c4", and a cage by its sum and size.
     */
    String houses(List<House> houses) {
        Map<String, Set<Integer>> numbered = new LinkedHashMap<>();
        List<String> others = new ArrayList<>();
        for (House house : houses) {
            if (house.isBasic() && house.kind() != House.Kind.REGION) {
                numbered.computeIfAbsent(house.noun().substring(0, 1), letter -> new TreeSet<>())
                        .add(house.number());
            } else {
                boolean hasSum = house.kind() == House.Kind.PARTIAL && house.number() > 0;
                others.add((hasSum ? house.number() + "(" + house.cells().size() + ")" : house.noun()) + "@"
                        + house.cells().first());
            }
        }
        StringBuilder lines = new StringBuilder();
        numbered.forEach((letter, numbers) -> lines.append(letter).append(together(numbers, letter)));
        if (!numbered.isEmpty()) {
            others.add(0, lines.toString());
        }
        return String.join(",", others);
    }

    /** Groups the digits that have their candidates in the same cells, in the order of each group's lowest digit. */
    static Map<CellSet, DigitSet> byCells(List<Candidate> candidates) {
        Map<Integer, CellSet> byDigit = new TreeMap<>();
        candidates.forEach(each -> byDigit.merge(each.digit(), CellSet.of(each.cell()), CellSet::union));
        Map<CellSet, DigitSet> groups = new LinkedHashMap<>();
        byDigit.forEach((digit, cells) -> groups.merge(cells, DigitSet.of(digit), DigitSet::union));
        return groups;
    }

    private String together(Collection<Integer> numbers, String betweenOnLargeBoards) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(size > 9 ? betweenOnLargeBoards : ""));
    }

    /** For each set of places that the cells take up in a line, the lines in which they do; both as their numbers run together. */
    private static Map<String, String> blocks(CellSet cells, ToIntFunction<Cell> line, ToIntFunction<Cell> place) {
        Map<Integer, String> lines = new TreeMap<>();
        cells.forEach(cell ->
                lines.merge(line.applyAsInt(cell) + 1, Integer.toString(place.applyAsInt(cell) + 1), String::concat));
        Map<String, String> blocks = new LinkedHashMap<>();
        lines.forEach((number, places) -> blocks.merge(places, number.toString(), String::concat));
        return blocks;
    }
}
