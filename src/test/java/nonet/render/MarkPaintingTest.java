package nonet.render;

import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.Pairs;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MarkPaintingTest {
    private static final Cell A = Cell.at(1, 0);
    private static final Cell BETWEEN = Cell.at(1, 1);
    private static final Cell B = Cell.at(1, 2);
    private static final Candidate A4 = new Candidate(A, 4);
    private static final Candidate B4 = new Candidate(B, 4);
    private static final Move NOTES =
            new Move.Batch(List.of(Samples.note(A, 1), Samples.note(A, 4), Samples.note(B, 4)));
    private static final Move BLUE = new MarkMove.ColourCandidates(CellSet.of(A), 4, 2);
    private static final Color BLUE_CHIP = PALETTE.chips().get(1);

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"TWELVE_BY_TWELVE", "SIXTEEN_BY_SIXTEEN", "OTHER"})
    void aColourLiesBehindItsCandidateAloneWhereNotesHaveFixedPlaces(Preset preset) {
        Position empty =
                Position.start(Grid.empty(Samples.of(preset, 0).givens().rules()));
        Picture picture = Picture.of(Scene.of(BLUE.applyTo(NOTES.applyTo(empty))));

        assertThat(picture.in(A, 4)).contains(BLUE_CHIP, PALETTE.chipInk());
        assertThat(picture.in(new Rectangle(
                        picture.geometry().bounds(A).x, picture.geometry().bounds(A).y, 100, 38)))
                .doesNotContain(BLUE_CHIP);
        assertThat(picture.in(B)).doesNotContain(BLUE_CHIP);
    }

    @Test
    void aColourAndAClickFollowANoteThatCornerMarksHaveMoved() {
        Scene scene = scene(BLUE, Move.write(Mode.CORNER, CellSet.of(A), 9, false));
        Picture picture = Picture.of(scene);
        BoardPainter painter = new BoardPainter(PALETTE, new Font(Font.SANS_SERIF, Font.PLAIN, 12), BoardStyle.PLAIN);
        Point2D topLeft = picture.geometry().centre(A, 1);
        Point2D right = picture.geometry().centre(A, 6);

        assertThat(picture.in(A, 4)).doesNotContain(BLUE_CHIP);
        assertThat(picture.in(A, 5)).contains(BLUE_CHIP);
        assertThat(painter.candidateAt(picture.geometry(), scene, right.getX(), right.getY()))
                .contains(A4);
        assertThat(painter.candidateAt(picture.geometry(), scene, topLeft.getX(), topLeft.getY()))
                .contains(new Candidate(A, 9));
    }

    @Test
    void withTexturesEachCandidateColourHasItsOwnShape() {
        assertThat(IntStream.rangeClosed(1, 9).mapToObj(colour -> {
                    Picture picture = Picture.of(
                            scene(new MarkMove.ColourCandidates(CellSet.of(A), 4, colour)),
                            new BoardStyle(false, true, false));
                    List<Color> pixels = picture.in(A, 4);
                    return IntStream.of(2 * 26 + 2, 2 * 26 + 23, 23 * 26 + 2, 23 * 26 + 23)
                            .mapToObj(corner -> pixels.get(corner).equals(PALETTE.cell()))
                            .toList();
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void severalColoursShareTheCellFairly() {
        Picture picture = Picture.of(scene(IntStream.of(1, 4, 9)
                .mapToObj(colour -> new MarkMove.ColourCells(CellSet.of(BETWEEN), colour))
                .toArray(Move[]::new)));

        for (int colour : List.of(1, 4, 9)) {
            assertThat(picture.count(BETWEEN, PALETTE.tints().get(colour - 1))).isBetween(2700L, 3700L);
        }
    }

    @Test
    void aStrongLinkIsSolidAndAWeakOneDashed() {
        assertThat(gaps(Picture.of(scene(link(true))))).isZero();
        assertThat(gaps(Picture.of(scene(link(false))))).isBetween(20L, 60L);
    }

    @Test
    void aLinkGoesRoundTheNotesOnItsWay() {
        Picture picture = Picture.of(scene(link(true), Samples.note(BETWEEN, 1), Samples.note(BETWEEN, 2)));

        assertThat(picture.in(BETWEEN)).contains(PALETTE.link());
        assertThat(picture.in(BETWEEN, 1)).doesNotContain(PALETTE.link());
    }

    @Test
    void marksAreNotDrawnUnderAHintOrWithoutTheirCandidate() {
        Scene marked = scene(BLUE, link(true));
        assertThat(Picture.of(marked).in(A)).contains(BLUE_CHIP, PALETTE.link());

        for (Scene hidden : List.of(
                marked.with(Overlay.NONE.withBadges(List.of(B4), Overlay.Role.PATTERN)),
                scene(BLUE, link(true), Samples.enter(A, 7)))) {
            assertThat(Picture.of(hidden).in(A)).doesNotContain(BLUE_CHIP, PALETTE.link());
        }
    }

    @Test
    void theViewsShowOnAColouredCellToo() {
        Scene scene = scene(new MarkMove.ColourCells(CellSet.of(A, BETWEEN), 5));
        Picture cells = Picture.of(scene.with(new Pairs(CellSet.of(A), List.of())));
        Picture pair = Picture.of(scene.with(new Pairs(CellSet.NONE, List.of(new NoteLink(A4, B4, true)))));

        assertThat(cells.count(A, PALETTE.pair())).isGreaterThan(150);
        assertThat(cells.count(BETWEEN, PALETTE.pair())).isZero();
        assertThat(pair.in(BETWEEN, 5)).contains(PALETTE.pair(), PALETTE.pairCell());
    }

    /** How many columns of pixels in the cell between the two ends have nothing drawn in them. */
    private static long gaps(Picture picture) {
        Rectangle box = picture.geometry().bounds(BETWEEN);
        return IntStream.range(box.x, box.x + box.width)
                .filter(x -> picture.in(new Rectangle(x, box.y, 1, box.height)).stream()
                        .allMatch(PALETTE.cell()::equals))
                .count();
    }

    private static Move link(boolean strong) {
        return new MarkMove.Link(new NoteLink(A4, B4, strong));
    }

    private static Scene scene(Move... moves) {
        return Scene.of(new Move.Batch(List.of(moves)).applyTo(NOTES.applyTo(Position.start(Grid.EMPTY))));
    }
}
