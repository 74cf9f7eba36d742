package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.picture.Snapshots;
import org.junit.jupiter.api.Test;

class PictureWindowTest extends WindowTest {
    private final Grid givens = Samples.EASY.givens();
    private final Grid solution = Samples.EASY.solution();

    @Test
    void aPastedScreenshotIsPlayedOnFromItsEntries() {
        List<Cell> blanks = givens.cellsWith(0).toList();
        Grid entries = solution.keeping(CellSet.CLASSIC.filter(blanks.subList(0, 5)::contains));
        paste(Snapshots.screenshot(givens, entries));
        awaitWords("editor.verdict", "One solution");
        assertThat(isShowing("picture.view")).isTrue();
        press("ENTER");
        await(() -> position().givens().equals(givens) && isShowing("tool.undo"));
        enterByMouse(blanks.get(5), solution.get(blanks.get(5)));

        assertThat(position().grid())
                .isEqualTo(
                        solution.keeping(givens.filled().union(entries.filled()).with(blanks.get(5))));
    }

    @Test
    void aDoubtfulCellIsSelectedAndTypedOver() {
        Cell corner = Cell.of(0);
        Grid whole = givens.with(corner, solution.get(corner));
        paste(Snapshots.blotted(whole));
        awaitWords("editor.advice", "hard to read");
        press("" + solution.get(corner));
        awaitWords("editor.verdict", "One solution");
        click("editor.play");

        await(() -> position().givens().equals(whole));
    }

    @Test
    void aPictureWithNoGridLeavesTheGameAndSaysWhatToDo() {
        Puzzle before = puzzle();
        paste(new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB));

        awaitWords("notice", "no Sudoku grid was found");
        assertThat(puzzle()).isEqualTo(before);
    }

    @Test
    void aBrowsersBitmapIsReadWhenItsFileIsOfNoUse() throws IOException {
        Path heic = Files.writeString(folder.resolve("puzzle.heic"), "\0\0\0\030ftypheic\0\0\0\0");
        paste(Map.of(
                DataFlavor.javaFileListFlavor, List.of(heic.toFile()),
                DataFlavor.imageFlavor, Snapshots.screenshot(givens, Grid.empty(givens.rules())),
                DataFlavor.stringFlavor, "https://example.org/puzzle.heic"));
        awaitWords("editor.verdict", "One solution");
    }

    @Test
    void textIsReadWhenTheFileBesideItIsGone() {
        paste(Map.of(
                DataFlavor.javaFileListFlavor,
                        List.of(folder.resolve("gone.txt").toFile()),
                DataFlavor.stringFlavor, givens.toString()));
        await(() -> position().givens().equals(givens));
    }

    @Test
    void theFileIsBlamedWhenNothingOfferedIsOfUse() {
        paste(Map.of(
                DataFlavor.javaFileListFlavor,
                List.of(folder.resolve("gone.txt").toFile()),
                DataFlavor.stringFlavor,
                "gone"));
        awaitWords("notice", "gone.txt");
    }

    private void paste(BufferedImage image) {
        paste(Map.of(DataFlavor.imageFlavor, image));
    }

    private void paste(Map<DataFlavor, Object> forms) {
        Transferable offer = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return forms.keySet().toArray(DataFlavor[]::new);
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return forms.containsKey(flavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return forms.get(flavor);
            }
        };
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(offer, null);
        focusBoard();
        press("ctrl V");
    }
}
