package nonet.render;

import static nonet.render.Picture.GEOMETRY;
import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        Highlights highlights = Highlights.selecting(CellSet.of(ENTRY), CellSet.NONE)
                .withPeers(Rules.CLASSIC.peers(ENTRY))
                .withDigit(5);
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
    @ValueSource(booleans = {false, true})
    void highlightingANoteBetweenCornerMarksLeavesItsNeighbourWhole(boolean large) {
        Scene scene = Scene.of(eightAndNineWithCorners(2));
        Highlights nines = Highlights.NONE.withDigit(9);
        Picture plain = Picture.of(scene, new BoardStyle(large, false, false));
        Picture picked = Picture.of(scene.with(nines), new BoardStyle(large, false, false));
        Rectangle leftHalf = GEOMETRY.bounds(BLANK);
        leftHalf.width /= 2;

        assertThat(picked.in(BLANK)).contains(PALETTE.same());
        assertThat(picked.in(leftHalf).equals(plain.in(leftHalf))).isTrue();
    }

    @Test
    void manyCornerMarksKeepClearOfTheNotes() {
        Rectangle middleLine = GEOMETRY.bounds(BLANK);
        middleLine.grow(0, -38);
        Picture few = Picture.of(Scene.of(eightAndNineWithCorners(1)));
        Picture many = Picture.of(Scene.of(eightAndNineWithCorners(9)));

        assertThat(many.ink(BLANK)).isGreaterThan(few.ink(BLANK));
        assertThat(many.in(middleLine).equals(few.in(middleLine))).isTrue();
    }

    @Test
    void theLargeStyleEnlargesDigitsAndNotesStillMore() {
        Scene scene = Scene.of(Samples.note(BLANK, 8).applyTo(POSITION));
        Picture usual = Picture.of(scene);
        Picture large = Picture.of(scene, new BoardStyle(true, false, false));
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
            assertThat(Picture.of(scene, new BoardStyle(false, true, false)).count(BLANK, tint))
                    .isBetween(1000L, 9900L);
        }
    }

    private static Position eightAndNineWithCorners(int count) {
        Position position = new Move.Annotate(BLANK, DigitSet.of(8, 9), DigitSet.NONE).applyTo(POSITION);
        for (int digit = 1; digit <= count; digit++) {
            position = Move.write(Mode.CORNER, CellSet.of(BLANK), digit, false).applyTo(position);
        }
        return position;
    }
}
