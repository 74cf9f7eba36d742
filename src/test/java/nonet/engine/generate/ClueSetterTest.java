package nonet.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClueSetterTest {
    @ParameterizedTest
    @EnumSource(from = "THERMO", to = "MIXED")
    void aPuzzleNeedsEachOfItsRulesAndItsCluesDoNotCross(Preset preset) {
        for (Difficulty level : List.of(Difficulty.EASY, Difficulty.HARD)) {
            Grid givens = Generator.generate(preset, level, 11).givens();
            Design design = givens.rules().design();

            assertThat(Preset.MIXABLE.stream()
                            .filter(own -> !Collections.disjoint(own.blank().types(), design.types())))
                    .hasSizeBetween(preset == Preset.MIXED ? 2 : 1, preset == Preset.MIXED ? 3 : 1)
                    .allSatisfy(own -> {
                        Rules others = Rules.of(
                                design.keeping(clue -> !own.blank().types().contains(clue.type())));
                        assertThat(new Solver().solve(givens.under(others))).isInstanceOf(Solutions.Several.class);
                    });
            assertThat(design.clues().stream().flatMap(ClueSetterTest::spots)).doesNotHaveDuplicates();
        }
    }

    /** The edges and corners that a clue passes, and a line's cells but for the circle that arrows may share. */
    private static Stream<Spot> spots(Clue clue) {
        List<Cell> cells = clue.cells();
        Stream<Spot> between =
                IntStream.range(1, cells.size()).mapToObj(at -> Spot.amid(cells.subList(at - 1, at + 1)));
        return clue.type().gesture() == Gesture.EDGE
                ? between
                : Stream.concat(
                        between,
                        cells.stream()
                                .skip(clue.type() == RuleType.ARROW ? 1 : 0)
                                .map(Spot::of));
    }
}
