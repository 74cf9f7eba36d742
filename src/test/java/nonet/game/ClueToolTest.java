package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.PuzzleLine;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;
import nonet.storage.DraftFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueToolTest {
    private Draft draft;
    private DraftTool tool;

    @Test
    void aClickOnAnEdgeMakesADotThatTakesANumberAndAnotherClickRemovesAPlainOne() {
        take(RuleType.WHITE_DOT);
        click(0, 0.1);
        assertThat(clues()).isEmpty();

        click(0, 0.45);
        click(1.4, 0);
        tool.type(3);
        assertThat(clues()).isEqualTo(":white-dot@r1c1r1c2:white-dot=3@r2c1r3c1");

        click(0, 0.55);
        assertThat(clues()).isEqualTo(":white-dot=3@r2c1r3c1");
        draft.undo();
        draft.redo();
        assertThat(clues()).isEqualTo(":white-dot=3@r2c1r3c1");
    }

    @Test
    void aLineFollowsTheCursorAndAStepBackTakesACellOff() {
        take(RuleType.RENBAN);
        walk("r1c1 r1c2 r1c3 r1c2 r2c2 r2c1 r1c1");

        assertThat(clues()).isEqualTo(":renban@r1c1r1c2r2c2r2c1r1c1");
    }

    @Test
    void aNumberMakesAPillAndAFurtherShaftJoinsIt() {
        take(RuleType.ARROW);
        walk("r1c1 r1c2 r2c3 r3c3");
        tool.type(2);
        walk("r1c1 r2c1 r3c1");

        assertThat(clues()).isEqualTo(":arrow=2@r1c1r1c2r2c1r3c1:arrow=2@r1c1r1c2r2c3r3c3");
    }

    @Test
    void aSecondClickInTheMarginTurnsTheArrow() {
        take(RuleType.LITTLE_KILLER);
        click(-1, 7);
        String first = clues();
        click(-1, 7);
        tool.type(1);
        tool.type(2);

        assertThat(first).isEqualTo(":little-killer@r1c7r2c6r3c5r4c4r5c3r6c2r7c1");
        assertThat(clues()).isEqualTo(":little-killer=12@r1c9");
    }

    @Test
    void aQuadrupleTakesFourDigitsAndACloneIsPlacedByItsFirstCell() {
        take(RuleType.QUADRUPLE);
        click(0.4, 1.6);
        IntStream.of(1, 2, 2, 5).forEach(tool::type);
        assertThat(clues()).isEqualTo(":quadruple=1225@r1c2r1c3r2c2r2c3");

        take(RuleType.CLONE);
        walk("r2c2 r1c2");
        click(4, 4);
        assertThat(clues()).isEqualTo(":clone@r1c2r2c2r5c5r6c5");
    }

    @ParameterizedTest
    @CsvSource({
        "cage=13@r1c1r1c2r1c3:cage=16@r2c1r2c2r2c3:cage=17@r3c1r3c2r3c3:cage=3@r9c8r9c9, r1c1 r2c1 r3c1",
        "thermometer@r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9r2c9:odd@r9c9, r1c1",
        "v-sum@r5c5r5c6:thermometer@r5c1r5c2r5c3r5c4r5c5:whisper@r9c1r9c2, r5c1 r5c5"
    })
    void cluesThatCannotHoldArePointedAtAndNoOthers(String clues, String starts) {
        Diagnosis found = Diagnosis.of(DraftFormat.read("9x9:" + ".".repeat(81) + ":" + clues));

        assertThat(found)
                .isInstanceOfSatisfying(
                        Diagnosis.Impossible.class,
                        impossible -> assertThat(impossible.clues())
                                .map(clue -> clue.cells().get(0).toString())
                                .containsExactly(starts.split(" ")));
    }

    private void take(RuleType type) {
        draft = new Draft(DraftBoard.empty(Design.of(9, type)));
        tool = DraftTool.of(draft).get(0);
    }

    private void click(double row, double column) {
        if (row < 0) {
            draft.selection().clear();
        } else {
            draft.selection().select(Cell.at((int) Math.round(row), (int) Math.round(column)));
        }
        tool.click(new Spot(row, column));
    }

    private void walk(String cells) {
        draft.selection().clear();
        for (String name : cells.split(" ", -1)) {
            draft.selection().add(Cell.at(name.charAt(1) - '1', name.charAt(3) - '1'));
        }
        tool.enclose();
    }

    private String clues() {
        return new PuzzleLine(draft.board().design().keeping(clue -> !clue.isBlank()), Grid.EMPTY)
                .toString()
                .substring(4 + 81);
    }
}
