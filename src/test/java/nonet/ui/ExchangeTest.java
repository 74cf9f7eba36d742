package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JTable;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.format.TextForm;
import nonet.game.Move;
import nonet.game.Position;
import nonet.render.Book;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Test;

class ExchangeTest extends WindowTest {
    private final Grid givens = Samples.EXPERT.givens();

    private void open(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("my puzzle.txt"), content);
        GuiActionRunner.execute(() -> app.openFile(file));
    }

    @Test
    void aFileOpensWithItsEntriesAndNotes() throws IOException {
        Position saved =
                new Move.FillNotes().applyTo(Samples.randomGame("g", 3, 30).position());
        open(TextForm.SDK.document(saved));

        await(() -> position().givens().equals(givens));
        assertThat(position().grid()).isEqualTo(saved.grid());
        assertThat(Cell.CLASSIC).allMatch(cell -> position().notes(cell).equals(saved.notes(cell)));
    }

    @Test
    void aFailedImportNamesTheCauseAndLeavesTheGame() throws IOException {
        press("4");
        Position mine = position();
        open(givens.toString().substring(1));

        awaitWords("notice", "my puzzle.txt: line 1: the puzzle’s length is 80");
        assertThat(position()).isEqualTo(mine);
    }

    @Test
    void copyAndPasteCarryTheBoard() {
        Cell cell = blanks().get(0);
        press("" + puzzle().solution().get(cell), "ctrl C");
        Grid copied = position().grid();
        press("ctrl V");

        await(() -> position().givens().equals(copied));
    }

    @Test
    void aCollectionIsRatedAndItsTitlesStayPlainText() throws IOException {
        open(Samples.EASY.givens() + " #<html><b>bold\n" + givens + "\n" + Samples.SEVERAL);
        JTableFixture list = dialog("collection").table();
        await(() -> list.contents()[2][2].equals("Several solutions"));

        assertThat(list.contents()[1][2]).isEqualTo("Expert");
        JTable table = list.target();
        assertThat(onEdt(() ->
                        ((JLabel) table.prepareRenderer(table.getCellRenderer(0, 3), 0, 3)).getClientProperty("html")))
                .isNull();
        GuiActionRunner.execute(() -> table.setRowSelectionInterval(1, 1));
        click("collection.play");
        await(() -> position().givens().equals(givens));
    }

    @Test
    void theEditorFollowsTypingFromSeveralSolutionsToOne() {
        menu("menu.editor");
        press("5", "5");
        awaitWords("editor.verdict", "No solution");
        press("BACK_SPACE");
        awaitWords("editor.verdict", "Several solutions");
        press("BACK_SPACE");
        press(givens.toString().replace('.', '0').split("", Cell.CLASSIC_COUNT));
        awaitWords("editor.advice", "level Expert");

        press("ENTER");
        await(() -> position().givens().equals(givens));
    }

    @Test
    void aHalfTypedPuzzleIsKeptAndIsWhatCopyTakes() throws Exception {
        menu("menu.editor");
        press("5", "0", "7", "ESCAPE");
        quit();
        start();
        menu("menu.editor");
        press("ctrl C");

        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo("5.7" + ".".repeat(78));
    }

    @Test
    void aPasteReplacesDrawnCagesOnlyWhenAskedAndUndoBringsThemBack() throws IOException {
        menu("menu.editor");
        click("editor.board");
        click("pick.killer");
        drag(board(), MouseButton.LEFT_BUTTON, centre(Cell.of(0)), centre(Cell.of(1)));
        press("7");
        List<Clue> cages = scene().design().drawn(RuleType.CAGE);
        assertThat(cages).hasSize(1);
        press("ESCAPE");

        open(Samples.SEVERAL.toString());
        click("editor.replace.yes");
        awaitWords("editor.verdict", "Several solutions");
        focusBoard();
        press("5", "ctrl Z", "ctrl Z");
        assertThat(scene().design().drawn(RuleType.CAGE)).isEqualTo(cages);

        press("ctrl Y");
        quit();
        start();
        menu("menu.editor");
        click("editor.board");
        click("pick.killer");
        assertThat(scene().design().drawn(RuleType.CAGE)).isEqualTo(cages);
    }

    @Test
    void thePrintPreviewCountsThePagesOfABook() {
        menu("menu.print");

        awaitWords("print.page", "Page 1 of 1");
        choose("print.source", 2);
        choose("print.per-page", Book.PER_PAGE.indexOf(6));

        awaitWords("print.page", "Page 1 of 3");
    }
}
