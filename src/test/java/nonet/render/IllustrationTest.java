package nonet.render;

import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Position;
import nonet.pins.FixedPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IllustrationTest {
    static List<FixedPosition> positions() {
        return FixedPosition.all();
    }

    @ParameterizedTest
    @MethodSource("positions")
    void whatAStepRemovesAndPlacesIsMarkedInItsColour(FixedPosition position) {
        Step step = position.step();
        Picture picture = paint(position, Illustration.of(step, position.candidates(), Illustration.WHOLE));

        for (Candidate removed : step.eliminations()) {
            assertThat(picture.in(removed.cell(), removed.digit())).contains(PALETTE.error());
        }
        for (Candidate placed : step.placements()) {
            assertThat(picture.count(placed.cell(), PALETTE.entry())).isGreaterThan(300);
        }
    }

    @Test
    void whereToLookShadesTheHousesOfAFishAndNothingElse() {
        FixedPosition position = FixedPosition.of(Technique.X_WING);
        Step step = position.step();
        Picture picture = paint(position, Illustration.where(step));

        assertThat(CellSet.where(cell -> picture.background(cell).equals(PALETTE.house())))
                .isEqualTo(
                        CellSet.where(cell -> step.pattern().houses().stream().anyMatch(in -> in.contains(cell))));
        assertThat(Cell.ALL).allMatch(cell -> picture.count(cell, PALETTE.error()) == 0);
    }

    private static Picture paint(FixedPosition position, Overlay overlay) {
        return Picture.of(Scene.of(Position.start(position.candidates().grid())).with(overlay));
    }
}
