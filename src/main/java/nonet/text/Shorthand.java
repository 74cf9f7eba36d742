package nonet.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Step;
import nonet.ids.Ids;

/** Cells, houses and results as the forums abbreviate them. They are the same in every language. */
public final class Shorthand {
    private Shorthand() {}

    /** Such as "r1c2=5", or "-5 r1c23, -78 r4c5". */
    public static String result(Step step) {
        List<String> parts = new ArrayList<>();
        step.placements().forEach(placed -> parts.add(placed.cell() + "=" + placed.digit()));
        byCells(step.eliminations()).forEach((cells, digits) -> parts.add("-" + digits + " " + cells(cells)));
        return String.join(", ", parts);
    }

    /** Such as "r1c23", "r12c45" or "r1c2,r3c45": by rows or by columns, whichever is shorter. */
    static String cells(CellSet cells) {
        List<String> byRows = new ArrayList<>();
        blocks(cells, Cell::row, Cell::column).forEach((columns, rows) -> byRows.add("r" + rows + "c" + columns));
        List<String> byColumns = new ArrayList<>();
        blocks(cells, Cell::column, Cell::row).forEach((rows, columns) -> byColumns.add("r" + rows + "c" + columns));
        return String.join(",", byColumns.size() < byRows.size() ? byColumns : byRows);
    }

    /** Such as "(37)r1c23". */
    static String node(DigitSet digits, CellSet cells) {
        return "(" + digits + ")" + cells(cells);
    }

    /** A node for each digit, or for the digits that have the same cells. */
    static List<String> nodes(List<Candidate> candidates) {
        List<String> nodes = new ArrayList<>();
        byCells(candidates).forEach((cells, digits) -> nodes.add(node(digits, cells)));
        return nodes;
    }

    /** Such as "r15" or "b2c7". A house that shows no number goes by its first cell, as in "region@r1c4". */
    static String houses(List<House> houses) {
        Map<String, DigitSet> numbered = new LinkedHashMap<>();
        List<String> others = new ArrayList<>();
        for (House house : houses) {
            String at = "@" + house.cells().first();
            switch (house.kind()) {
                case BOX, ROW, COLUMN ->
                    numbered.merge(Ids.of(house.kind()).substring(0, 1), DigitSet.of(house.number()), DigitSet::union);
                case CAGE -> others.add(house.number() + "(" + house.cells().size() + ")" + at);
                case DIAGONAL, REGION, WINDOW -> others.add(Ids.of(house.kind()) + at);
            }
        }
        StringBuilder lines = new StringBuilder();
        numbered.forEach((letter, numbers) -> lines.append(letter).append(numbers));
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

    /** For each set of places that the cells take up in a line, the lines in which they do; all counted from 1. */
    private static Map<DigitSet, DigitSet> blocks(CellSet cells, ToIntFunction<Cell> line, ToIntFunction<Cell> place) {
        Map<Integer, DigitSet> lines = new TreeMap<>();
        cells.forEach(cell ->
                lines.merge(line.applyAsInt(cell) + 1, DigitSet.of(place.applyAsInt(cell) + 1), DigitSet::union));
        Map<DigitSet, DigitSet> blocks = new LinkedHashMap<>();
        lines.forEach((number, places) -> blocks.merge(places, DigitSet.of(number), DigitSet::union));
        return blocks;
    }
}
