package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherBoardsTest {
    private static final Cell FIRST = Cell.of(0);

    /** A cage that bends round, so that its ends share no row, column or box. */
    private static final Cage BENT = new Cage(CellSet.of(Cell.at(2, 2), Cell.at(2, 3), Cell.at(3, 3)), 9);

    @Test
    void anEntryClearsNotesAlongADiagonalAndInACageAndGivesThemBack() {
        Map<Rules, List<Cell>> pairs = Map.of(
                Rules.of(Variant.DIAGONAL), List.of(FIRST, Cell.at(8, 8)),
                Rules.of(Variant.WINDOKU), List.of(Cell.at(1, 1), Cell.at(3, 3)),
                Rules.killer(List.of(BENT)), List.of(Cell.at(2, 2), Cell.at(3, 3)));

        pairs.forEach((rules, cells) -> {
            Position noted = Samples.note(cells.get(1), 2).applyTo(Position.start(Grid.empty(rules)));
            Position entered = Samples.enter(cells.get(0), 2).applyTo(noted);

            assertThat(entered.notes(cells.get(1))).isEmpty();
            assertThat(Samples.enter(cells.get(1), 2).applyTo(entered).grid().conflicts())
                    .containsExactlyElementsOf(cells);
            assertThat(new Move.Erase(CellSet.of(cells.get(0)), false).applyTo(entered))
                    .isEqualTo(noted);
        });
    }

    @Test
    void aSmallBoardTakesOnlyItsOwnDigitsAndCells() {
        Position empty = Position.start(Grid.empty(Rules.of(Variant.FOUR_BY_FOUR)));
        Selection selection = new Selection();
        selection.keepOn(empty.rules());
        selection.move(-1, -1, false);

        assertThat(selection.cursor()).isEqualTo(Cell.at(3, 3));
        assertThat(Samples.enter(FIRST, 5).applyTo(empty)).isEqualTo(empty);
        assertThat(Samples.enter(Cell.at(0, 4), 1).applyTo(empty)).isEqualTo(empty);
        assertThat(new Move.FillNotes().applyTo(empty).notes(FIRST)).containsExactly(1, 2, 3, 4);
        assertThat(empty.cellsLeft()).isEqualTo(16);
    }

    @Test
    void aCagesCombinationsFollowWhatThePlayerSees() {
        Position empty = Position.start(Grid.empty(Rules.killer(List.of(BENT))));
        Position withSix = Samples.enter(Cell.at(2, 2), 6).applyTo(empty);
        Position fiveSeenByAll = Samples.enter(Cell.at(2, 8), 5)
                .applyTo(Samples.enter(Cell.at(8, 3), 5).applyTo(empty));

        assertThat(CageSelection.possible(BENT, empty)).map(DigitSet::toString).containsExactly("126", "135", "234");
        assertThat(CageSelection.possible(BENT, withSix))
                .map(DigitSet::toString)
                .containsExactly("126");
        assertThat(CageSelection.possible(BENT, fiveSeenByAll))
                .map(DigitSet::toString)
                .containsExactly("126", "234");
    }

    @ParameterizedTest
    @EnumSource
    void aPuzzleOfAnyBoardIsTypedInByKeysAndKeptAsItStands(Variant variant) {
        Puzzle puzzle = Samples.of(variant, 1);
        Rules rules = puzzle.givens().rules();
        Draft draft = new Draft(DraftBoard.empty(Variant.CLASSIC));
        ShapeTool tool = new ShapeTool(draft);
        draft.setVariant(variant);
        rules.cells().forEach(cell -> draft.type(puzzle.givens().get(cell)));
        if (variant == Variant.JIGSAW) {
            rules.cells().forEach(cell -> tool.type(rules.boxOf(cell).number()));
        }
        for (Cage cage : rules.cages()) {
            draft.selection().clear();
            cage.cells().forEach(draft.selection()::add);
            Integer.toString(cage.sum()).chars().forEach(digit -> tool.type(digit - '0'));
            assertThat(DraftBoard.parse(draft.board().toString())).isEqualTo(draft.board());
        }
        draft.diagnosed(Diagnosis.of(draft.board()));

        assertThat(draft.playable()).map(Puzzle::givens).contains(puzzle.givens());
        assertThat(DraftBoard.parse(draft.board().toString())).isEqualTo(draft.board());
    }

    @Test
    void unfinishedOrImpossibleShapesGetTheirVerdict() {
        DraftBoard killer = DraftBoard.empty(Variant.KILLER);
        CellSet pair = CellSet.of(FIRST, Cell.of(1));
        CellSet otherPair = CellSet.of(Cell.of(2), Cell.of(3));

        assertThat(Diagnosis.of(killer)).isInstanceOf(Diagnosis.Sparse.class);
        assertThat(Diagnosis.of(DraftBoard.empty(Variant.JIGSAW))).isEqualTo(new Diagnosis.Unfinished(CellSet.ALL));
        assertThat(Diagnosis.of(killer.withCage(pair, 0))).isEqualTo(new Diagnosis.Unfinished(pair));
        assertThat(Diagnosis.of(killer.withCage(pair, 18).withCage(CellSet.of(Cell.of(80)), 0)))
                .isInstanceOf(Diagnosis.Misshapen.class);
        assertThat(Diagnosis.of(
                        DraftBoard.empty(Variant.JIGSAW).withRegion(CellSet.where(cell -> cell.index() < 11), 0)))
                .isInstanceOf(Diagnosis.Misshapen.class);
        assertThat(Diagnosis.of(killer.withCage(pair, 3).withCage(otherPair, 4)))
                .isInstanceOf(Diagnosis.Unsolvable.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "junk", "killer:1", "4x4:................ 3,99", "4x4:................ 1,2"})
    void aStoredDraftThatCannotBeReadGivesAnEmptyBoard(String line) {
        assertThat(DraftBoard.parse(line)).isEqualTo(DraftBoard.empty(Variant.CLASSIC));
    }
}
