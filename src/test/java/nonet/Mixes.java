package nonet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.engine.solve.Solver;

/** Puzzles under any mix of rules, which the generator does not offer. They are dug with the solver alone. */
public final class Mixes {
    private Mixes() {}

    /** Givens with one solution. No more than about so many in a hundred cells are emptied. */
    public static Grid puzzle(int size, boolean jigsaw, List<RuleType> types, int mostBlanks, Random random) {
        Grid full = full(size, jigsaw, types, random);
        Grid puzzle = full;
        Solver solver = new Solver();
        for (Cell cell : shuffled(full.rules().cells(), random).subList(0, size * size * mostBlanks / 100)) {
            Grid fewer = puzzle.with(cell, 0);
            puzzle = solver.count(fewer, List.of(new Candidate(cell, full.get(cell))), 1) == 0 ? fewer : puzzle;
        }
        return puzzle;
    }

    /** A full grid, with clues of the types that are drawn cut to fit it. */
    public static Grid full(int size, boolean jigsaw, List<RuleType> types, Random random) {
        Design design = Design.of(size, types.toArray(RuleType[]::new));
        Grid any = new Solver()
                .solutions(Grid.empty(Rules.of(design)), List.of(), 1)
                .get(0);
        List<Integer> names = new ArrayList<>(any.rules().digits().toList());
        if (any.rules().conditions().isEmpty()) {
            Collections.shuffle(names, random);
        }
        Grid full = Grid.of(
                any.rules(),
                Arrays.stream(any.toArray())
                        .map(digit -> digit == 0 ? 0 : names.get(digit - 1))
                        .toArray());
        for (RuleType type : types) {
            boolean area = type.gesture() == Gesture.CELLS || type.gesture() == Gesture.CELLS_AND_SUM;
            design = type.isSwitch()
                    ? design
                    : design.with(area ? clues(type, full, random) : marks(type, full, random));
        }
        return full.under(Rules.of(jigsaw ? design.with(Layout.jigsaw(size, regions(full, random))) : design));
    }

    /** Groups of near cells with different digits, from one cell to a whole house. Some of those that can have a sum have none. */
    private static List<Clue> clues(RuleType type, Grid full, Random random) {
        int size = full.rules().size();
        boolean sums = type.gesture() == Gesture.CELLS_AND_SUM && size <= Sum.LARGEST_BOARD;
        List<Clue> clues = new ArrayList<>();
        CellSet free = full.rules().cells();
        while (!free.isEmpty() && clues.size() < (sums ? 3 * size : 3)) {
            Cell start = shuffled(free, random).get(0);
            int wanted = sums ? 1 + random.nextInt(4) : size - random.nextInt(2);
            CellSet cells = CellSet.NONE;
            for (Cell cell : free.toList().stream()
                    .sorted(Comparator.comparingInt(
                            each -> Math.abs(each.row() - start.row()) + Math.abs(each.column() - start.column())))
                    .toList()) {
                cells = cells.size() < wanted && !full.digitsIn(cells).contains(full.get(cell))
                        ? cells.with(cell)
                        : cells;
            }
            free = free.minus(cells);
            clues.add(new Clue(
                    type,
                    cells,
                    sums && random.nextInt(8) > 0 ? full.digitsIn(cells).sum() : 0));
        }
        return clues;
    }

    /** The boxes, after some have traded cells that hold the same digit. */
    private static List<CellSet> regions(Grid full, Random random) {
        List<CellSet> regions = new ArrayList<>(full.rules().design().layout().regions());
        for (int trade = 0; trade < regions.size(); trade++) {
            Collections.shuffle(regions, random);
            CellSet same = full.cellsWith(1 + random.nextInt(regions.size()));
            CellSet one = regions.get(0);
            CellSet other = regions.get(1);
            regions.set(0, one.minus(same).union(other.intersect(same)));
            regions.set(1, other.minus(same).union(one.intersect(same)));
        }
        return regions;
    }

    private static List<Cell> shuffled(CellSet cells, Random random) {
        List<Cell> list = cells.toList();
        Collections.shuffle(list, random);
        return list;
    }

    /** A few clues that the grid fits, found by trying random shapes and numbers. Lines may cross themselves and each other. */
    private static List<Clue> marks(RuleType type, Grid full, Random random) {
        int size = full.rules().size();
        Design plain = Design.of(size);
        Set<Clue> clues = new LinkedHashSet<>();
        for (int tries = 0; tries < 20_000 && clues.size() < 4; tries++) {
            List<Cell> cells = shape(type.gesture(), plain.layout(), random);
            int value = random.nextInt(type.rule().mostValue(size) + 1);
            if (type.gesture() == Gesture.CORNER && !cells.isEmpty()) {
                value = 11 * full.get(cells.get(0))
                        + 100 * full.get(cells.get(3))
                        - (random.nextBoolean() ? full.get(cells.get(0)) : 0) * 10;
                value = Integer.parseInt(Integer.toString(value).replace("0", ""));
            }
            Clue clue = Clue.numbered(type, cells, type == RuleType.ARROW && value == 1 ? 0 : value, size);
            if (!cells.isEmpty()
                    && type.gesture().fits(clue.cells(), plain.layout())
                    && (type != RuleType.BETWEEN || clue.area().size() == cells.size())) {
                Rules rules = Rules.of(plain.with(List.of(clue)));
                if (!rules.conditions().isEmpty()
                        && full.under(rules).conflicts().isEmpty()) {
                    clues.add(clue);
                }
            }
        }
        return List.copyOf(clues);
    }

    private static List<Cell> shape(Gesture gesture, Layout layout, Random random) {
        List<Cell> cells = shuffled(layout.cells(), random);
        Cell start = cells.get(0);
        return switch (gesture) {
            case CELL -> List.of(start);
            case EDGE -> List.of(start, layout.beside(start).get(random.nextInt(2)));
            case CORNER ->
                layout.step(start, 1, 1)
                        .map(last -> CellSet.rectangle(start.row(), start.column(), 2, 2)
                                .toList())
                        .orElse(List.of());
            case TWINS -> cells.subList(0, 2 + 2 * random.nextInt(2));
            case PATH ->
                Stream.iterate(
                                start,
                                cell -> layout.step(cell, random.nextInt(3) - 1, random.nextInt(3) - 1)
                                        .orElse(cell))
                        .limit(3 + random.nextInt(3))
                        .toList();
            default -> gesture.raysFrom(start, layout).stream().findAny().orElse(List.of());
        };
    }
}
