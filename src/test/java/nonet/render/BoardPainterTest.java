package nonet.render;

import static nonet.render.Picture.GEOMETRY;
import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import nonet.Samples;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.Position;
import org.junit.jupiter.api.Test;

class BoardPainterTest {
    private static final Cell GIVEN = Cell.at(0, 0);
    private static final Cell ENTRY = Cell.at(4, 4);
    private static final Cell BLANK = Cell.at(4, 7);
    private static final Grid GIVENS = Grid.EMPTY.with(GIVEN, 5);
    private static final Position POSITION = Position.of(GIVENS, GIVENS.with(ENTRY, 5));

    @Test
    void givensAndEntriesHaveTheirOwnInkAndABlankHasNone() {
        Picture picture = Picture.of(Scene.of(POSITION));

        assertThat(picture.in(GIVEN)).contains(PALETTE.given()).doesNotContain(PALETTE.entry());
        assertThat(picture.in(ENTRY)).contains(PALETTE.entry()).doesNotContain(PALETTE.given());
        assertThat(picture.in(BLANK)).containsOnly(PALETTE.cell());
    }

    @Test
    void thickLinesPartTheBoxesAndThinLinesTheCells() {
        Picture picture = Picture.of(Scene.of(POSITION));

        for (int column = 0; column < 9; column++) {
            Rectangle box = GEOMETRY.bounds(Cell.at(1, column));
            assertThat(picture.at(box.x - 1, box.y + 50))
                    .isEqualTo(column % 3 == 0 ? PALETTE.thickLine() : PALETTE.thinLine());
        }
    }

    @Test
    void aNoteIsDrawnInItsOwnPlaceAndNoOther() {
        for (int noted = 1; noted <= 9; noted++) {
            Picture picture = Picture.of(Scene.of(Samples.note(BLANK, noted).applyTo(POSITION)));

            for (int digit = 1; digit <= 9; digit++) {
                boolean inked = !picture.in(BLANK, digit).stream().allMatch(PALETTE.cell()::equals);
                assertThat(inked).as("place %d with note %d", digit, noted).isEqualTo(digit == noted);
            }
        }
    }

    @Test
    void theSelectionItsPeersAndItsDigitAreShaded() {
        Highlights highlights =
                new Highlights(CellSet.of(ENTRY), ENTRY.peers(), 5, CellSet.NONE, CellSet.NONE, Grid.EMPTY);
        Picture picture = Picture.of(Scene.of(POSITION).with(highlights));

        assertThat(picture.background(ENTRY)).isEqualTo(PALETTE.selected());
        assertThat(picture.background(BLANK)).isEqualTo(PALETTE.peer());
        assertThat(picture.background(GIVEN)).isEqualTo(PALETTE.same());
        assertThat(picture.background(Cell.at(8, 8))).isEqualTo(PALETTE.cell());
    }

    @Test
    void aConflictAndAMistakeEachHaveAStrokeAsWellAsAColour() {
        Scene scene = Scene.of(POSITION);
        long digitAlone = Picture.of(scene).count(ENTRY, PALETTE.entry());
        Picture conflict = Picture.of(scene.with(Highlights.selecting(CellSet.NONE, CellSet.of(ENTRY))));
        Picture mistake = Picture.of(scene.with(Highlights.NONE.withMistakes(CellSet.of(ENTRY))));

        assertThat(conflict.count(ENTRY, PALETTE.error())).isGreaterThan(digitAlone + 50);
        assertThat(mistake.count(ENTRY, PALETTE.error())).isGreaterThan(digitAlone + 50);
        assertThat(conflict.in(ENTRY).equals(mistake.in(ENTRY))).isFalse();
    }
}
