package nonet.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import nonet.Mixes;
import nonet.PlainSolver;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class GeneralSearchTest {
    private static final int LIMIT = 30;

    private final Solver solver = new Solver();

    @ParameterizedTest
    @EnumSource(
            names = {
                "KILLER",
                "JIGSAW",
                "DIAGONAL",
                "WINDOKU",
                "FOUR_BY_FOUR",
                "SIX_BY_SIX",
                "EIGHT_BY_EIGHT",
                "ANTI_KNIGHT"
            })
    void findsTheSameSolutionsAsThePlainSolver(Preset preset) {
        Random random = new Random(1);
        List<Integer> counts = new ArrayList<>();
        for (int round = 0; round < 24; round++) {
            Grid full = fullGrid(preset, random);
            int share = preset == Preset.KILLER ? 22 : 36;
            Grid grid = full.keeping(full.rules().cells().filter(cell -> random.nextInt(100) < share));
            if (round % 4 == 0) {
                grid = grid.with(anyCell(grid.rules(), random), 1 + random.nextInt(preset.size()));
            }
            List<String> expected = PlainSolver.solutions(grid.toString(), LIMIT);
            counts.add(expected.size());

            assertThat(solver.count(grid, List.of(), LIMIT)).as("%s", grid).isEqualTo(expected.size());
            if (expected.size() < LIMIT) {
                assertThat(solver.solutions(grid, List.of(), LIMIT))
                        .map(Grid::digits)
                        .containsExactlyInAnyOrderElementsOf(expected);
            }
        }
        assertThat(counts).contains(0, 1).anyMatch(count -> count > 1);
    }

    @Test
    void countsThe288SmallestGridsAndLeavesOutExcludedCandidates() {
        Grid empty = Grid.empty(Rules.of(Preset.FOUR_BY_FOUR.blank()));
        Candidate corner = new Candidate(Cell.of(0), 1);

        assertThat(solver.count(empty, List.of(), 1000)).isEqualTo(288);
        assertThat(solver.count(empty, List.of(corner), 1000)).isEqualTo(216);
        assertThat(solver.count(empty.with(corner.cell(), 1), List.of(corner), 1000))
                .isZero();
        assertThat(solver.count(empty, List.of(), 0)).isZero();
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void anEmptyBoardHasSeveralSolutions(Preset preset) {
        assertThat(solver.solve(Grid.empty(preset.sample().rules()))).isInstanceOf(Solutions.Several.class);
    }

    @Test
    void seesThatRegionsCannotBeFilled() {
        // The first region's cell in row 2 must equal r1c9, so it cannot lie below that.
        String regions = "111111112" + "122222222" + "333333333444444444555555555666666666777777777888888888999999999";
        String possible = "jigsaw:" + ".".repeat(81) + ":";

        assertThat(solver.solve(Grid.parse(possible + regions))).isInstanceOf(Solutions.Several.class);
        assertThat(solver.solve(Grid.parse(possible + "111111112222222221" + regions.substring(18))))
                .isEqualTo(new Solutions.None());
    }

    @Test
    void seesThatCagesDoNotAddUpToTheirRows() {
        List<Clue> cages = new ArrayList<>();
        for (int column = 0; column < 9; column++) {
            int sum = column == 0 ? 21 : 20;
            cages.add(new Clue(
                    RuleType.CAGE, Rules.CLASSIC.columns().get(column).cells().filter(cell -> cell.row() < 4), sum));
        }

        assertThat(solver.solve(Grid.empty(Samples.killer(cages)))).isEqualTo(new Solutions.None());
    }

    @Test
    void aLongListHoldsNoSolutionTwice() {
        assertThat(solver.solutions(Grid.empty(Rules.of(Preset.SIX_BY_SIX.blank())), List.of(), 1000))
                .hasSize(1000)
                .doesNotHaveDuplicates();
    }

    @Test
    void givesUpAtItsLimit() {
        Grid empty = Grid.empty(Rules.of(Preset.DIAGONAL.blank()));
        GeneralSearch search = new GeneralSearch(empty.rules(), Constraints.all(empty.rules()), 10_000);

        assertThatThrownBy(() -> search.run(empty, List.of(), Integer.MAX_VALUE, null))
                .isInstanceOf(GaveUpException.class);
        assertThat(search.run(empty, List.of(), 2, null)).isEqualTo(2);
    }

    @Test
    void anInterruptEndsTheSearch() {
        Grid empty = Grid.empty(Preset.KILLER.sample().rules());
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> solver.solve(empty)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    /** A solution from the plain solver, under rules that are as odd as a player could type them in. */
    private static Grid fullGrid(Preset preset, Random random) {
        Rules rules = Rules.of(preset.blank().with(Layout.boxes(preset.size())));
        Grid start = Grid.empty(rules).with(anyCell(rules, random), 1 + random.nextInt(preset.size()));
        String digits = PlainSolver.solutions(start.toString(), 1).get(0);
        Grid full = Grid.parse(start.toString().replace(start.digits(), digits));
        return switch (preset) {
            case KILLER -> Grid.of(Samples.killer(cages(full, random)), full.toArray());
            case JIGSAW -> Mixes.full(9, true, List.of(), random);
            default -> full;
        };
    }

    /** Cages of up to nine cells, not always connected, which may leave part of the board bare. */
    private static List<Clue> cages(Grid full, Random random) {
        List<Clue> cages = new ArrayList<>();
        CellSet left = CellSet.CLASSIC;
        while (!left.isEmpty()) {
            Cell first = left.first();
            CellSet cage = CellSet.of(first);
            int reach = random.nextInt(8) == 0 ? 4 : 1;
            for (Cell cell : left) {
                if (cell.row() - first.row() + Math.abs(cell.column() - first.column()) <= reach
                        && !full.digitsIn(cage).contains(full.get(cell))) {
                    cage = cage.with(cell);
                }
            }
            left = left.minus(cage);
            if (random.nextInt(4) > 0) {
                cages.add(new Clue(RuleType.CAGE, cage, full.digitsIn(cage).sum()));
            }
        }
        return cages;
    }

    private static Cell anyCell(Rules rules, Random random) {
        return Cell.at(random.nextInt(rules.size()), random.nextInt(rules.size()));
    }
}
