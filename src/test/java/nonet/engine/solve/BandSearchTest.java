package nonet.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nonet.PlainSolver;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.junit.jupiter.api.Test;

class BandSearchTest {
    private static final int LIMIT = 30;

    private final Solver solver = new Solver();

    @Test
    void agreesWithThePlainSolverWhenCandidatesAreExcluded() {
        Random random = new Random(1);
        List<Integer> counts = new ArrayList<>();
        for (int trial = 0; trial < 150; trial++) {
            Grid grid = Samples.EXPERT.solution();
            for (int blank = 0; blank < 80; blank++) {
                grid = grid.with(Cell.of(random.nextInt(81)), 0);
            }
            List<Candidate> excluded = Stream.generate(
                            () -> new Candidate(Cell.of(random.nextInt(81)), 1 + random.nextInt(9)))
                    .limit(random.nextInt(12))
                    .toList();
            List<String> expected = new ArrayList<>(PlainSolver.solutions(grid.toString(), LIMIT));
            if (expected.size() < LIMIT) {
                for (Candidate candidate : excluded) {
                    expected.removeIf(line -> line.charAt(candidate.cell().index()) == '0' + candidate.digit());
                }
                assertThat(solver.solutions(grid, excluded, LIMIT))
                        .map(Grid::toString)
                        .as("%s without %s", grid, excluded)
                        .containsExactlyInAnyOrderElementsOf(expected);
                counts.add(expected.size());
            }
        }
        assertThat(counts).contains(0, 1).anyMatch(count -> count > 10);
    }

    @Test
    void twoEqualGivensClashExactlyWhenTheySeeEachOther() {
        for (Cell one : Cell.CLASSIC) {
            for (Cell other : Cell.CLASSIC.subList(0, one.index())) {
                int digit = 1 + other.index() % 9;
                Grid grid = Grid.EMPTY.with(one, digit).with(other, digit);

                assertThat(solver.count(grid, List.of(), 1)).isEqualTo(Rules.CLASSIC.sees(one, other) ? 0 : 1);
            }
        }
    }

    @Test
    void aDigitThatIsTheLastInTwoCellsOfARowIsAContradiction() {
        List<Candidate> excluded = new ArrayList<>();
        for (int digit = 2; digit <= 9; digit++) {
            excluded.add(new Candidate(Cell.at(4, 0), digit));
            excluded.add(new Candidate(Cell.at(4, 1), digit));
        }

        assertThat(solver.count(Grid.EMPTY, excluded, 1)).isZero();
    }

    /** The editor shows where the first two solutions differ. These are the ones that version 1.0.0 finds. */
    @Test
    void findsTheSameTwoOfManySolutionsAsEver() {
        Grid loose = Grid.parse(".5...2.....2.9.4..1.3..52.77..2.6.3...8.5...2.6.9.3.4...7...3...2...917...4......");

        assertThat(solver.solutions(Grid.EMPTY, List.of(), 2))
                .map(Grid::toString)
                .containsExactly(
                        "123456798456798132798132465261943857975681324834275916342869571689517243517324689",
                        "123456798456798132798132465261943857975681324834275916312864579689517243547329681");
        assertThat(solver.solutions(loose, List.of(), 2))
                .map(Grid::toString)
                .containsExactly(
                        "459712683672398415183645297745286931398451762261973548517864329826539174934127856",
                        "459712683672398415183645297745286931398451762261973548817564329526839174934127856");
    }
}
