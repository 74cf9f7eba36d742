package nonet.engine.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.RulesException.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final String BLANK = ".".repeat(81);
    private static final String ROWS_AS_REGIONS =
            IntStream.range(0, 81).mapToObj(index -> "" + (index / 9 + 1)).collect(joining());

    @ParameterizedTest
    @CsvSource({"CLASSIC, 27, 20", "DIAGONAL, 29, 32", "WINDOKU, 31, 20", "SIX_BY_SIX, 18, 12"})
    void aBoardHasItsHousesAndPeers(Preset preset, int houses, int peersOfR5c5) {
        Rules rules = Rules.of(preset.blank());

        assertThat(rules.houses())
                .hasSize(houses)
                .allMatch(house -> house.cells().size() == preset.size());
        assertThat(rules.peers(Cell.at(4, 4)).size()).isEqualTo(peersOfR5c5);
    }

    @Test
    void aSmallBoardLiesAtTheTopLeft() {
        Grid grid = Grid.parse("6x6:......5" + ".".repeat(29));

        assertThat(grid.get(Cell.at(1, 0))).isEqualTo(5);
        assertThat(grid.cellsWith(0).size()).isEqualTo(35);
        assertThat(Candidates.of(grid).get(Cell.at(0, 2))).isEqualTo(DigitSet.of(1, 2, 3, 4, 6));
        assertThat(Candidates.of(grid).get(Cell.at(2, 1))).isEqualTo(DigitSet.of(1, 2, 3, 4, 5, 6));
        assertThatThrownBy(() -> grid.with(Cell.at(0, 0), 7)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> grid.with(Cell.at(0, 6), 1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLineKeepsItsRules() {
        for (String line : List.of(
                "4x4:1..2....3..4....",
                "diagonal:" + BLANK,
                "windoku:" + BLANK,
                "jigsaw:" + BLANK + ":" + ROWS_AS_REGIONS,
                "killer:" + BLANK + ":" + BLANK + ":",
                killer("AAB.B", "3,17"))) {
            assertThat(Grid.parse(line))
                    .hasToString(line)
                    .isEqualTo(Grid.parse(line))
                    .isNotEqualTo(Grid.EMPTY);
        }
        assertThat(Grid.parse(killer("AA", "3"))).isNotEqualTo(Grid.parse(killer("AA", "4")));
    }

    @Test
    void aLineThatIsNoBoardNamesItsFault() {
        Map<String, Fault> faults = Map.of(
                "samurai:" + BLANK,
                Fault.UNKNOWN_TAG,
                "jigsaw:" + BLANK,
                Fault.PART_COUNT,
                "4x4:123",
                Fault.CELL_COUNT,
                "4x4:5" + ".".repeat(15),
                Fault.BAD_DIGIT,
                "jigsaw:" + BLANK + ":2" + ROWS_AS_REGIONS.substring(1),
                Fault.REGION_SIZE,
                killer("AAB", "3"),
                Fault.SUM_COUNT,
                killer("AA", "x"),
                Fault.BAD_SUM,
                killer("AA", "18"),
                Fault.CAGE_SUM,
                killer("A".repeat(10), "45"),
                Fault.CAGE_SIZE,
                killer("A?", "3"),
                Fault.BAD_NAME);

        faults.forEach((line, fault) -> assertThatThrownBy(() -> Grid.parse(line))
                .isInstanceOfSatisfying(
                        RulesException.class, wrong -> assertThat(wrong.fault()).isEqualTo(fault)));
    }

    @Test
    void aCageConflictsOnceItsSumIsOutOfReach() {
        Grid grid = Grid.parse(killer("AAA", "7"));
        Cell first = Cell.of(0);

        assertThat(grid.with(first, 4).conflicts()).isEmpty();
        assertThat(grid.with(first, 3).conflicts()).containsExactly(first);
        assertThat(Sum.combinations(3, 9, DigitSet.CLASSIC))
                .map(DigitSet::toString)
                .containsExactly("126", "135", "234");
    }

    private static String killer(String cages, String sums) {
        return "killer:" + BLANK + ":" + cages + ".".repeat(81 - cages.length()) + ":" + sums;
    }
}
