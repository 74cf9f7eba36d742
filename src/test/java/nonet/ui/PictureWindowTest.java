package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.image.BufferedImage;
import java.util.List;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.picture.Snapshots;
import org.junit.jupiter.api.Test;

class PictureWindowTest extends WindowTest {
    private final Grid givens = Samples.EASY.givens();
    private final Grid solution = Samples.EASY.solution();

    @Test
    void aPastedScreenshotIsPlayedOnFromItsEntries() {
        List<Cell> blanks = givens.cellsWith(0).toList();
        Grid entries = solution.keeping(CellSet.where(blanks.subList(0, 5)::contains));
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

    private void paste(BufferedImage image) {
        Transferable picture = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.imageFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.equals(DataFlavor.imageFlavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return image;
            }
        };
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(picture, null);
        focusBoard();
        press("ctrl V");
    }
}
