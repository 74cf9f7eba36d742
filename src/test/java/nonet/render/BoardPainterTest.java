package nonet.render;

import static nonet.render.Picture.GEOMETRY;
import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"false,3,1", "false,9,1", "false,3,9", "true,3,1", "true,9,6", "true,9,9"})
    void highlightingANoteHidesNoOtherMark(boolean large, int notes, int corners) {
        Position marked = new Move.Annotate(BLANK, new DigitSet((1 << notes) - 1), DigitSet.NONE).applyTo(POSITION);
        for (int digit = 1; digit <= corners; digit++) {
            marked = Move.write(Mode.CORNER, CellSet.of(BLANK), digit, false).applyTo(marked);
        }
        Highlights twos = new Highlights(CellSet.NONE, CellSet.NONE, 2, CellSet.NONE, CellSet.NONE, Grid.EMPTY);
        BoardStyle style = new BoardStyle(large, false);
        List<Color> plain = Picture.of(Scene.of(marked), style).in(BLANK);
        List<Color> picked = Picture.of(Scene.of(marked).with(twos), style).in(BLANK);

        // The bold 2 covers its own plain form, so any ink that turns into the highlight belonged to a neighbour.
        assertThat(picked).contains(PALETTE.same());
        assertThat(IntStream.range(0, plain.size())
                        .filter(pixel -> plain.get(pixel).getRed() < 128
                                && picked.get(pixel).equals(PALETTE.same()))
                        .count())
                .isLessThan(10);
    }

    @Test
    void theLargeStyleEnlargesDigitsAndNotesStillMore() {
        Scene scene = Scene.of(Samples.note(BLANK, 8).applyTo(POSITION));
        Picture usual = Picture.of(scene);
        Picture large = Picture.of(scene, new BoardStyle(true, false));
        double digitGrowth = (double) large.ink(ENTRY) / usual.ink(ENTRY);

        assertThat(digitGrowth).isGreaterThan(1.1);
        assertThat((double) large.ink(BLANK) / usual.ink(BLANK)).isGreaterThan(digitGrowth);
    }

    @Test
    void aColourHasATextureOnlyIfTheStyleAsks() {
        for (int colour = 2; colour <= 9; colour++) {
            Scene scene = Scene.of(
                    Move.write(Mode.COLOUR, CellSet.of(BLANK), colour, false).applyTo(POSITION));
            Color tint = PALETTE.tints().get(colour - 1);

            assertThat(Picture.of(scene).count(BLANK, tint)).isEqualTo(100 * 100);
            assertThat(Picture.of(scene, new BoardStyle(false, true)).count(BLANK, tint))
                    .isBetween(1000L, 9900L);
        }
    }
}
