package nonet.engine.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.rule.Automaton;
import nonet.engine.rule.Clue;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of a clue and the fillings that they may have, such as a thermometer, an arrow or one edge under a negative rule. In
 * its fillings, cells that see each other differ. Options are masks of digits, one for each of the {@link #cells}.
 */
public final class Condition {
    private record Compiled(Diagram diagram, Optional<FillingTable> table) {}

    /** A search for one filling that has tried so many digits counts as having found one. */
    private static final int MOST_TRIES = 20_000;

    /** With more undecided cells than this, {@link #usable} lets peers repeat, since the searches would take too long. */
    private static final int MOST_SEARCHED = 16;

    private final Clue clue;
    private final List<Cell> cells;
    private final CellSet area;
    private final Automaton automaton;
    private final int size;

    private final int[][] earlierPeers;

    /** Made when they are first needed, which for most conditions the solver never does. */
    private volatile @Nullable Compiled compiled;

    /** For a condition with no table, some answers of {@link #usable}, which the finders ask again and again. An answer never changes, so threads can share them. */
    private final @Nullable Answer[] recent = new Answer[64];

    Condition(Clue clue, List<Cell> cells, Automaton automaton, int size, CellSet[] peers) {
        this.clue = clue;
        this.cells = cells;
        this.area = CellSet.copyOf(cells);
        this.automaton = automaton;
        this.size = size;
        earlierPeers = earlierPeers(cells, cell -> peers[cell.index()]);
    }

    /** For each place, the earlier places whose cells it sees. */
    static int[][] earlierPeers(List<Cell> cells, Function<Cell, CellSet> peers) {
        int[][] earlier = new int[cells.size()][];
        for (int place = 0; place < earlier.length; place++) {
            CellSet seen = peers.apply(cells.get(place));
            earlier[place] = IntStream.range(0, place)
                    .filter(other -> seen.contains(cells.get(other)))
                    .toArray();
        }
        return earlier;
    }

    public Clue clue() {
        return clue;
    }

    /** In the order in which the automaton reads them. */
    public List<Cell> cells() {
        return cells;
    }

    public CellSet area() {
        return area;
    }

    public Automaton automaton() {
        return automaton;
    }

    /** The cells that have this weight, if the condition is an equation. */
    public CellSet weighted(int weight) {
        return area.filter(cell -> automaton instanceof Automaton.Equation equation
                && equation.weights().get(cells.indexOf(cell)) == weight);
    }

    public Diagram diagram() {
        return compiled().diagram;
    }

    /** The digits that stand in the cells, and every digit for a blank. */
    public int[] options(Grid grid) {
        return options(grid, blank -> grid.rules().digits());
    }

    /** The digits that stand in the cells, and the candidates of the blanks. */
    public int[] options(Candidates position) {
        return options(position.grid(), position::get);
    }

    public int[] options(Grid grid, Function<Cell, DigitSet> ofBlank) {
        return cells.stream()
                .mapToInt(cell -> (grid.get(cell) == 0 ? ofBlank.apply(cell) : DigitSet.of(grid.get(cell))).mask())
                .toArray();
    }

    /** For each cell, those of its options that are in some filling. All are 0 if there is none. */
    public int[] usable(int[] options) {
        Optional<FillingTable> table = compiled().table;
        if (table.isPresent()) {
            int[] usable = options.clone();
            table.get().narrow(usable);
            return usable;
        }
        int slot = (Arrays.hashCode(options) * 0x9E3779B9)
                >>> (Integer.SIZE - Integer.numberOfTrailingZeros(recent.length));
        Answer known = recent[slot];
        if (known == null || !Arrays.equals(known.options, options)) {
            known = new Answer(options.clone(), findUsable(options));
            recent[slot] = known;
        }
        return known.usable.clone();
    }

    private int[] findUsable(int[] options) {
        int[] open = options.clone();
        int[] used = new int[open.length];
        if (diagram().narrow(open) < 0) {
            return used;
        } else if (automaton.repeatsNothing()
                || Arrays.stream(open)
                                .filter(digits -> Integer.bitCount(digits) > 1)
                                .count()
                        > MOST_SEARCHED) {
            return open;
        }
        for (int place = 0; place < open.length; place++) {
            for (int rest = open[place]; (rest &= ~used[place]) != 0; rest &= rest - 1) {
                int[] only = open.clone();
                only[place] = rest & -rest;
                Search search = new Search(only, 1);
                for (int[] filling : search.found) {
                    Arrays.setAll(used, each -> used[each] | filling[each]);
                }
                used[place] |= search.gaveUp() ? rest & -rest : 0;
            }
            open[place] = used[place];
        }
        return Arrays.stream(used).anyMatch(digits -> digits == 0) ? new int[used.length] : used;
    }

    public boolean canBeFilled(int[] options) {
        if (compiled().table.isPresent()) {
            return usable(options)[0] != 0;
        }
        Search search = new Search(options.clone(), 1);
        return !search.found.isEmpty() || search.gaveUp();
    }

    /** All fillings, each as a digit for every cell; none if there are more than so many. */
    public List<List<Integer>> fillings(int[] options, int most) {
        Search search = new Search(options.clone(), most + 1);
        return search.found.size() > most || search.gaveUp()
                ? List.of()
                : search.found.stream()
                        .map(filling -> Arrays.stream(filling)
                                .mapToObj(digit -> new DigitSet(digit).first())
                                .toList())
                        .toList();
    }

    /** Filled cells that together leave no filling, and of which none can be spared. Empty if the digits leave one. */
    CellSet broken(Grid grid) {
        CellSet blamed = area.filter(cell -> grid.get(cell) != 0);
        if (blamed.isEmpty() || canBeFilled(options(grid))) {
            return CellSet.NONE;
        }
        for (Cell cell : blamed) {
            CellSet others = blamed.without(cell);
            blamed = others.isEmpty() || canBeFilled(options(grid.keeping(others))) ? blamed : others;
        }
        return blamed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition that
                && clue.equals(that.clue)
                && cells.equals(that.cells)
                && Arrays.deepEquals(earlierPeers, that.earlierPeers);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    @Override
    public String toString() {
        return Ids.of(clue.type()) + cells;
    }

    private Compiled compiled() {
        Compiled made = compiled;
        if (made == null) {
            Diagram diagram = new Diagram(automaton, cells.size(), size);
            made = new Compiled(diagram, FillingTable.of(diagram, earlierPeers, size));
            compiled = made;
        }
        return made;
    }

    private static final class Answer {
        final int[] options;
        final int[] usable;

        Answer(int[] options, int[] usable) {
            this.options = options;
            this.usable = usable;
        }
    }

    /** A depth-first search along the ways through the diagram, for those on which peers differ. */
    private final class Search {
        private final Diagram ways = diagram();
        private final int[] options;
        private final int[] live;
        private final int[] chosen;
        private final int wanted;
        private final List<int[]> found = new ArrayList<>(1);
        private int tries;

        Search(int[] options, int wanted) {
            this.options = options;
            this.wanted = wanted;
            chosen = new int[options.length];
            for (int place = 0; place < options.length; place++) {
                // A late cell's only digit would otherwise be found taken after all the choices between.
                for (int earlier : earlierPeers[place]) {
                    options[earlier] &= Integer.bitCount(options[place]) == 1 ? ~options[place] : -1;
                }
            }
            live = ways.trace(options);
            if (live[0] >= 0) {
                fill(0, 0);
            }
        }

        boolean gaveUp() {
            return tries > MOST_TRIES;
        }

        private void fill(int place, int node) {
            if (place == options.length) {
                found.add(chosen.clone());
                return;
            }
            int free = options[place];
            for (int earlier : earlierPeers[place]) {
                free &= ~chosen[earlier];
            }
            for (int edge = ways.firstEdge(node); edge < ways.firstEdge(node + 1); edge++) {
                int rest = live[ways.target(edge)] < 0 ? 0 : ways.digits(edge) & free;
                for (; rest != 0 && found.size() < wanted && ++tries <= MOST_TRIES; rest &= rest - 1) {
                    chosen[place] = rest & -rest;
                    fill(place + 1, ways.target(edge));
                }
            }
        }
    }
}
