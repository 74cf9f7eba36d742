package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.ids.Ids;
import nonet.storage.DraftFormat;
import nonet.text.CageText;
import nonet.text.Language;
import nonet.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherBoardsTest {
    private static final Cell FIRST = Cell.of(0);

    /** A cage that bends round, so that its ends share no row, column or box. */
    private static final Clue BENT =
            new Clue(RuleType.CAGE, CellSet.of(Cell.at(2, 2), Cell.at(2, 3), Cell.at(3, 3)), 9);

    @Test
    void anEntryClearsNotesAlongADiagonalAndInACageAndGivesThemBack() {
        Map<Rules, List<Cell>> pairs = Map.of(
                Rules.of(Preset.DIAGONAL.blank()), List.of(FIRST, Cell.at(8, 8)),
                Rules.of(Preset.WINDOKU.blank()), List.of(Cell.at(1, 1), Cell.at(3, 3)),
                Samples.killer(List.of(BENT)), List.of(Cell.at(2, 2), Cell.at(3, 3)));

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
        Position empty = Position.start(Grid.empty(Rules.of(Preset.FOUR_BY_FOUR.blank())));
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
        Position empty = Position.start(Grid.empty(Samples.killer(List.of(BENT))));
        Position withSix = Samples.enter(Cell.at(2, 2), 6).applyTo(empty);
        Position fiveSeenByAll = Samples.enter(Cell.at(2, 8), 5)
                .applyTo(Samples.enter(Cell.at(8, 3), 5).applyTo(empty));

        assertThat(CageSelection.possible(empty.rules().sums().get(0), empty))
                .map(DigitSet::toString)
                .containsExactly("126", "135", "234");
        assertThat(CageSelection.possible(empty.rules().sums().get(0), withSix))
                .map(DigitSet::toString)
                .containsExactly("126");
        assertThat(CageSelection.possible(empty.rules().sums().get(0), fiveSeenByAll))
                .map(DigitSet::toString)
                .containsExactly("126", "234");
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aPuzzleOfAnyBoardIsTypedInByKeysAndKeptAsItStands(Preset preset) {
        Puzzle puzzle = Samples.of(preset, 1);
        Rules rules = puzzle.givens().rules();
        Draft draft = new Draft(DraftBoard.empty(Preset.CLASSIC.blank()));
        draft.setRules(rules.design().blank());
        DraftTool tool = DraftTool.of(draft).get(0);
        rules.cells().forEach(cell -> draft.type(puzzle.givens().get(cell)));
        if (preset == Preset.JIGSAW) {
            rules.cells().forEach(cell -> tool.type(rules.boxOf(cell).number()));
        }
        for (Sum cage : rules.sums()) {
            draft.selection().clear();
            cage.cells().forEach(draft.selection()::add);
            Integer.toString(cage.total()).chars().forEach(digit -> tool.type(digit - '0'));
            assertThat(DraftFormat.read(DraftFormat.write(draft.board()))).isEqualTo(draft.board());
        }
        for (Clue clue : rules.design().clues()) {
            draft.selection().clear();
            clue.cells().forEach(draft.selection()::add);
            DraftTool.of(draft).stream()
                    .filter(each -> each instanceof ClueTool && each.id().equals(Ids.of(clue.type())))
                    .forEach(DraftTool::enclose);
        }
        draft.diagnosed(Diagnosis.of(draft.board()));
        assertThat(draft.playable()).map(Puzzle::givens).contains(puzzle.givens());
        assertThat(DraftFormat.read(DraftFormat.write(draft.board()))).isEqualTo(draft.board());
    }

    @Test
    void unfinishedOrImpossibleShapesGetTheirVerdict() {
        DraftBoard killer = DraftBoard.empty(Preset.KILLER.blank());
        CellSet pair = CellSet.of(FIRST, Cell.of(1));
        CellSet otherPair = CellSet.of(Cell.of(2), Cell.of(3));

        assertThat(Diagnosis.of(killer)).isInstanceOf(Diagnosis.Sparse.class);
        assertThat(Diagnosis.of(DraftBoard.empty(Preset.JIGSAW.blank()))).isEqualTo(new Diagnosis.Unfinished());
        assertThat(Diagnosis.of(withCage(killer, pair, 0))).isInstanceOf(Diagnosis.Sparse.class);
        assertThat(Diagnosis.of(withCage(withCage(killer, pair, 18), CellSet.of(Cell.of(80)), 0)))
                .isInstanceOf(Diagnosis.Misshapen.class);
        assertThat(Diagnosis.of(
                        DraftFormat.read("9x9:" + ".".repeat(81) + ":jigsaw=" + "1".repeat(11) + ".".repeat(70))))
                .isInstanceOf(Diagnosis.Misshapen.class);
        assertThat(Diagnosis.of(withCage(withCage(killer, pair, 3), otherPair, 4)))
                .isInstanceOf(Diagnosis.Impossible.class);
    }

    private static DraftBoard withCage(DraftBoard board, CellSet cells, int sum) {
        return board.with(board.design().with(List.of(new Clue(RuleType.CAGE, cells, sum))));
    }

    @Test
    void theDraftsOfTheReleaseOpenWhole() {
        String digits = "5" + ".".repeat(80);
        String boxes = "111222333".repeat(3) + "444555666".repeat(3) + "777888999".repeat(3);

        assertThat(Stream.of(
                        digits,
                        "diagonal:" + digits,
                        "4x4:3...............",
                        "killer:" + digits + ":" + ".".repeat(81) + ": 9,0,1,2 0,79,80",
                        "jigsaw:" + digits + ":" + boxes + " 0 1,0,1 2 3 4 5 6 7 8,80"))
                .map(stored -> DraftFormat.write(DraftFormat.read(stored)))
                .containsExactly(
                        "9x9:" + digits,
                        "9x9:" + digits + ":falling-diagonal:rising-diagonal",
                        "4x4:3...............",
                        "9x9:" + digits + ":cage:cage=9@r1c1r1c2r1c3:cage@r9c8r9c9",
                        "9x9:" + digits + ":jigsaw=22" + ".".repeat(78) + "9");
    }

    @Test
    void clicksGatherAnExtraRegionUntilItIsWholeAndARuleThatIsOffKeepsItsClues() {
        Draft draft = new Draft(DraftBoard.empty(Design.of(4, RuleType.EXTRA_REGION)));
        DraftTool tool = DraftTool.of(draft).get(0);
        for (Cell cell :
                List.of(Cell.at(0, 0), Cell.at(0, 3), Cell.at(3, 0), Cell.at(3, 3), Cell.at(1, 1), Cell.at(0, 0))) {
            draft.selection().select(cell);
            tool.click(nonet.engine.rule.Spot.of(draft.selection().cursor()));
        }
        Design drawn = draft.board().design();
        draft.setRules(Design.of(4, RuleType.ANTI_KNIGHT));
        draft.setRules(drawn.blank());

        assertThat(drawn.drawn(RuleType.EXTRA_REGION))
                .map(clue -> clue.cells().size())
                .containsExactly(4, 1);
        assertThat(draft.board().design()).isEqualTo(drawn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "junk", "killer:1", "4x4:................ 3,99"})
    void aStoredDraftThatCannotBeReadGivesAnEmptyBoard(String line) {
        assertThat(DraftFormat.read(line)).isEqualTo(DraftBoard.empty(Preset.CLASSIC.blank()));
    }

    @Test
    void theCardGivesTheInniesAndOutiesOfABoxAndNamesARepeat() {
        Messages text = new Messages(Language.ENGLISH);
        Position start = Position.start(Grid.parse(
                "9x9:" + ".".repeat(81) + ":cage=20@r1c1r1c2r2c1r2c2:cage=18@r3c1r3c2r3c3:cage=15@r1c3r1c4r2c3"));
        Position twice =
                Move.write(Mode.DIGIT, CellSet.rectangle(0, 0, 1, 2), 5, false).applyTo(start);

        assertThat(CageText.of(text, start, CellSet.rectangle(0, 0, 3, 3)))
                .contains("Innies, shaded: 7 in 2 cells. Outies, framed: 8 in 1 cell.");
        assertThat(CageText.of(text, twice, CellSet.of(FIRST)).orElseThrow())
                .endsWith("a digit stands twice in this cage");
    }
}
