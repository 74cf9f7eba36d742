package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JList;
import nonet.Samples;
import nonet.game.Position;
import nonet.storage.SavedGame;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class MyPuzzlesTest extends WindowTest {
    @Test
    void aCollectionOutlastsItsFileAndEachWinLeadsToTheNextPuzzle() throws IOException {
        Path file = Files.writeString(
                folder.resolve("mine.txt"),
                Samples.EASY.givens() + " #Morning\n" + Samples.SEVERAL + "\n" + Samples.EXPERT.givens());
        GuiActionRunner.execute(() -> app.openFile(file));
        click("collection.play");
        await(() -> puzzle().givens().equals(Samples.EASY.givens()));
        assertThat(onEdt(() -> board().getAccessibleContext().getAccessibleDescription()))
                .isEqualTo("Morning · mine.txt, no. 1");
        win();
        click("won.next");
        await(() -> puzzle().givens().equals(Samples.EXPERT.givens()));
        focusBoard();
        press("F");
        Files.delete(file);
        quit();
        start();

        click("home");
        await(() -> !onEdt(() -> app.services().records().collections().isEmpty()));
        click("home.own");
        click("own.collection.mine.txt");
        awaitWords("collection.summary", "1 of 3 solved");
        assertThat(List.of(dialog("collection").table().contents()))
                .map(row -> row[1])
                .containsExactly("Solved", "", "Begun");
        click("collection.play");
        await(() -> isShowing("game.afresh"));
        win();
        click("won.next");
        awaitWords("notice", "every puzzle of “mine.txt”");
    }

    @Test
    void aPuzzleThatIsUnderWayGoesOnAndCanBeStartedAfresh() throws IOException {
        play(Samples.EXPERT);
        press("F");
        Position begun = position();
        play(Samples.EASY);
        Path file = Files.writeString(
                folder.resolve("one.txt"), Samples.EXPERT.givens().toString());
        GuiActionRunner.execute(() -> app.openFile(file));
        await(() -> position().equals(begun));
        click("game.afresh");
        assertThat(position()).isEqualTo(Position.start(Samples.EXPERT.givens()));
        assertThat(app.store().unfinished().join()).map(SavedGame::position).contains(begun);
    }

    @Test
    void severalUnfinishedGamesAreDeletedAtOnceAndComeBackByUndo() {
        for (int game = 0; game < 4; game++) {
            press("F");
            play(Samples.EASY);
        }
        menu("menu.continue");
        await(() -> isShowing("continue.list"));
        JList<?> list = robot.finder().findByName("continue.list", JList.class);
        for (int row : List.of(1, 2)) {
            drag(list, MouseButton.LEFT_BUTTON, new Point(15, onEdt(() ->
                    (int) list.getCellBounds(row, row).getCenterY())));
        }
        click("continue.delete");
        click("close");
        awaitWords("notice", "2 games are deleted");
        assertThat(app.store().unfinished().join()).hasSize(3);
        click("past.undo");
        assertThat(app.store().unfinished().join()).hasSize(5);
    }

    @Test
    void aBookletMixesBoardsAndLevels() {
        menu("menu.print");
        choose("print.source", 2);
        click("print.6x6");
        click("print.medium");
        click("print.title-page");
        awaitWords("print.page", "of 5");
        click("close");
    }
}
