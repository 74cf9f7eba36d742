package nonet.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Inference.Claim;
import nonet.pins.FixedPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The techniques that do not rate. LogicTest tries them too, with all the others. */
class UnratedTest {
    private static final List<Technique> UNRATED = Stream.of(Technique.values())
            .filter(technique -> !technique.rates())
            .toList();

    @ParameterizedTest
    @CsvSource({"JIGSAW,HARD", "DIAGONAL,HARD", "WINDOKU,HARD", "KILLER,EASY"})
    void onOtherBoardsEveryStepIsSoundAndEveryLinkFollows(Preset preset, Difficulty level) {
        Puzzle puzzle = Generator.generate(preset, level, 1);
        SolvePath path = Logic.solve(puzzle.givens());
        Set<Technique> found = EnumSet.noneOf(Technique.class);
        for (int index = 4; index < path.steps().size(); index += 20) {
            Candidates position = path.before(index);
            for (Technique technique : UNRATED) {
                for (Step step : Logic.instances(technique, position)) {
                    found.add(technique);
                    assertThat(step.eliminations())
                            .allMatch(gone ->
                                    position.contains(gone) && puzzle.solution().get(gone.cell()) != gone.digit());
                    assertThat(step.pattern().allLinks()).allMatch(link -> follows(link, position));
                }
            }
        }

        assertThat(found)
                .contains(
                        Technique.ALS_XZ,
                        Technique.ALS_XY_WING,
                        Technique.ALS_CHAIN,
                        Technique.DEATH_BLOSSOM,
                        Technique.GROUPED_CHAIN);
    }

    /** Three corners hold 1 and 2 as entries, so the fourth loses 1 wherever the four could swap. */
    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 0, 0, 1, 4, true",
        "CLASSIC, 0, 0, 3, 4, false",
        "DIAGONAL, 0, 0, 1, 4, false",
        "DIAGONAL, 0, 1, 2, 4, true",
        "WINDOKU, 0, 1, 1, 4, false",
        "WINDOKU, 1, 1, 2, 5, true",
        "KILLER, 0, 0, 1, 4, false"
    })
    void aRectangleMustBalanceInEveryHouse(Preset preset, int top, int left, int bottom, int right, boolean works) {
        Grid grid = Grid.empty(Rules.of(preset.blank()))
                .with(Cell.at(top, left), 1)
                .with(Cell.at(top, right), 2)
                .with(Cell.at(bottom, left), 2);
        List<Candidate> removed =
                removed(Technique.AVOIDABLE_RECTANGLE, Candidates.of(grid).withGivens(CellSet.NONE));

        assertThat(removed).isEqualTo(works ? List.of(new Candidate(Cell.at(bottom, right), 1)) : List.of());
    }

    @Test
    void anAvoidableRectangleNeedsToKnowThatNoCornerIsAGiven() {
        FixedPosition known = FixedPosition.of(Technique.AVOIDABLE_RECTANGLE);
        Candidates position = known.candidates();
        Cell corner = known.step()
                .pattern()
                .cells()
                .intersect(position.grid().filled())
                .first();
        Candidates unknown = Candidates.of(position.grid());

        assertThat(removed(
                        known.technique(), position.withGivens(position.givens().with(corner))))
                .isEmpty();
        assertThat(removed(known.technique(), unknown)).isEmpty();
        assertThat(removed(known.technique(), unknown.withGivens(position.givens())))
                .isNotEmpty();
    }

    @Test
    void twoSetsWithTwoLinksLockAllOfTheirDigits() {
        // r1c1, r1c2 and r1c5 hold 1 to 4, and r2c2 holds 1 and 2.
        Candidates position = only(Candidates.of(Grid.EMPTY), Cell.at(0, 0), 1, 2, 3);
        position = only(position, Cell.at(0, 1), 1, 2, 4);
        position = only(position, Cell.at(0, 4), 3, 4);
        position = only(position, Cell.at(1, 1), 1, 2);
        Step step = Logic.instances(Technique.ALS_XZ, position).get(0);

        assertThat(step.pattern().allLinks()).hasSize(5);
        assertThat(step.eliminations())
                .map(Candidate::toString)
                .contains("1r3c3", "2r3c3", "3r1c9", "4r1c9")
                .doesNotContain("3r3c3", "1r1c9");
    }

    @Test
    void thereAreNoMoreStepsThanCandidatesToRemove() {
        Candidates position = FixedPosition.of(Technique.GROUPED_CHAIN).candidates();

        assertThat(UNRATED)
                .allSatisfy(technique -> assertThat(Logic.instances(technique, position))
                        .doesNotHaveDuplicates()
                        .hasSizeLessThanOrEqualTo(removed(technique, position).size()));
    }

    @ParameterizedTest
    @EnumSource(names = {"SUE_DE_COQ", "ALS_XZ", "ALS_XY_WING", "ALS_CHAIN", "DEATH_BLOSSOM", "GROUPED_CHAIN"})
    void interruptingEndsALongSearch(Technique technique) {
        FixedPosition position = FixedPosition.of(technique);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(position::step).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    /** Judges one link by the rules alone. */
    private static boolean follows(Inference link, Candidates position) {
        if (link.causes().isEmpty()) {
            return true;
        }
        Claim claim = link.claim();
        Claim cause = link.causes().get(0);
        CellSet both = claim.cells().union(cause.cells());
        if (link.set() != null) {
            CellSet cells = link.set().cells();
            DigitSet digits = cells.toList().stream().map(position::get).reduce(DigitSet.NONE, DigitSet::union);
            return digits.size() == cells.size() + 1
                    && !position.grid().rules().sharedHouses(cells).isEmpty()
                    && claim.digit() != cause.digit()
                    && places(position, cells, claim.digit()).equals(claim.cells())
                    && places(position, cells, cause.digit()).equals(cause.cells());
        }
        if (link.house() == null) {
            return both.size() == 1
                    && claim.digit() != cause.digit()
                    && (!claim.holds() || position.get(both.first()).size() == 2);
        }
        CellSet places = places(position, link.house().cells(), claim.digit());
        return claim.digit() == cause.digit()
                && !claim.cells().intersects(cause.cells())
                && (claim.holds() ? places.equals(both) : places.containsAll(both));
    }

    private static CellSet places(Candidates position, CellSet cells, int digit) {
        return cells.filter(cell -> position.get(cell).contains(digit));
    }

    private static List<Candidate> removed(Technique technique, Candidates position) {
        return Logic.instances(technique, position).stream()
                .flatMap(step -> step.eliminations().stream())
                .distinct()
                .toList();
    }

    private static Candidates only(Candidates position, Cell cell, int... digits) {
        List<Candidate> others = new ArrayList<>();
        DigitSet.ANY.minus(DigitSet.of(digits)).forEach(digit -> others.add(new Candidate(cell, digit)));
        return position.without(others);
    }
}
