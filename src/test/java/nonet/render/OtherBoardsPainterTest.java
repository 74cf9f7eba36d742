package nonet.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.game.Move;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class OtherBoardsPainterTest {
    private static final Cell FIRST = Cell.of(0);

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aPointNearANoteMeansThatNote(Preset preset) {
        BoardGeometry geometry = BoardGeometry.fit(preset.blank(), 7, 7, 500);

        assertThat(new Rectangle(7, 7, 500, 500).contains(geometry.bounds())).isTrue();
        for (Cell cell : preset.sample().rules().cells()) {
            for (int digit : preset.sample().rules().digits()) {
                Point2D note = geometry.centre(cell, digit);
                assertThat(geometry.at(note.getX() + 2, note.getY() - 2)).contains(new Candidate(cell, digit));
            }
        }
    }

    @Test
    void aCageHasALineRoundItButNoneThroughIt() {
        Picture picture = Picture.of(Scene.of(Position.start(twoCellCage())));
        Rectangle second = picture.geometry().bounds(Cell.of(1));

        assertThat(inked(picture, new Rectangle(second.x + 88, second.y + 30, 10, 40)))
                .isTrue();
        assertThat(inked(picture, new Rectangle(second.x + 2, second.y + 30, 10, 40)))
                .isFalse();
    }

    @Test
    void notesKeepClearOfACagesSum() {
        Position empty = Position.start(twoCellCage());
        Picture plain = Picture.of(Scene.of(empty));
        Picture noted = Picture.of(Scene.of(new Move.FillNotes().applyTo(empty)));
        Rectangle cell = plain.geometry().bounds(FIRST);
        Rectangle sum = new Rectangle(cell.x, cell.y, 34, 24);

        assertThat(inked(plain, new Rectangle(cell.x + 10, cell.y + 10, 16, 10)))
                .isTrue();
        assertThat(noted.in(sum)).isEqualTo(plain.in(sum));
        assertThat(noted.in(FIRST, 1)).isNotEqualTo(plain.in(FIRST, 1));
    }

    @Test
    void aThickLinePartsTwoCellsJustWhereTheirRegionsDiffer() {
        Rules rules = Samples.of(Preset.JIGSAW, 0).givens().rules();
        Picture picture = Picture.of(Scene.of(Position.start(Grid.empty(rules))));

        for (Cell cell : rules.cells().filter(each -> each.column() < 8)) {
            Rectangle box = picture.geometry().bounds(cell);
            boolean thick =
                    picture.at(box.x + box.width, (int) box.getCenterY()).equals(Picture.PALETTE.thickLine());
            assertThat(thick)
                    .as("right of %s", cell)
                    .isEqualTo(!rules.boxOf(cell).contains(Cell.of(cell.index() + 1)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DIAGONAL", "WINDOKU"})
    void anExtraHouseHasBothAColourAndALine(Preset preset) {
        Picture picture =
                Picture.of(Scene.of(Position.start(Grid.empty(preset.sample().rules()))));

        assertThat(picture.in(Cell.at(1, 1))).contains(Picture.PALETTE.extra(), Picture.PALETTE.extraLine());
        assertThat(picture.in(Cell.at(0, 1))).containsOnly(Picture.PALETTE.cell());
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void everyStepIsDrawnOnItsOwnBoard(Preset preset) {
        Candidates before = Candidates.of(Samples.of(preset, 3).givens());
        for (Step step : Logic.solve(before.grid()).steps()) {
            Overlay overlay = Illustration.of(step, before, Illustration.WHOLE);
            CellSet marked = overlay.shaded().union(overlay.framed());

            assertThat(marked).isNotEmpty();
            assertThat(marked.minus(before.grid().rules().cells())).isEmpty();
            before = step.applyTo(before);
        }
    }

    private static Grid twoCellCage() {
        return Grid.empty(Samples.killer(List.of(new Clue(RuleType.CAGE, CellSet.of(FIRST, Cell.of(1)), 14))));
    }

    private static boolean inked(Picture picture, Rectangle area) {
        return !picture.in(area).stream().allMatch(Picture.PALETTE.cell()::equals);
    }
}
