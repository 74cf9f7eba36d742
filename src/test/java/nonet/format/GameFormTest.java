package nonet.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class GameFormTest {
    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void ourOwnFormLeavesNothingOut(Preset preset) {
        Puzzle puzzle = new Kind(preset, Difficulty.EASY).generate(1);
        for (int seed = 0; seed < 30; seed++) {
            Position position = Samples.randomGame("g", puzzle, seed, 120).position();

            // Random moves note digits that a small board does not have.
            for (Cell cell : position.rules().cells()) {
                position = new Move.Annotate(
                                cell,
                                DigitSet.NONE,
                                DigitSet.CLASSIC.minus(position.rules().digits()))
                        .applyTo(position);
            }

            assertThat(TextForm.GAME.leavesOut(position))
                    .as(TextForm.GAME.document(position))
                    .isEmpty();
            assertThat(PuzzleReader.readAll(TextForm.GAME.document(position).repeat(2))
                            .faults())
                    .isEmpty();
        }
    }

    @Test
    void eachOtherFormNamesWhatItWouldLose() {
        List<Cell> blanks = Samples.EXPERT.givens().cellsWith(0).toList();
        Cell cell = blanks.get(1);
        CellSet only = CellSet.of(cell);
        Position position = new Move.Batch(List.of(
                        Samples.enter(blanks.get(0), Samples.EXPERT.solution().get(blanks.get(0))),
                        new Move.Annotate(cell, DigitSet.of(1, 2), DigitSet.of(3)),
                        Move.write(Mode.CORNER, only, 4, false),
                        new MarkMove.ColourCells(only, 1),
                        new MarkMove.ColourCells(only, 2),
                        new MarkMove.ColourCandidates(only, 1, 5),
                        new MarkMove.Link(new NoteLink(new Candidate(cell, 1), new Candidate(cell, 2), true))))
                .applyTo(Position.start(Samples.EXPERT.givens()));

        assertThat(PuzzleReader.readAll(TextForm.GAME.document(position))
                        .puzzles()
                        .get(0)
                        .position())
                .isEqualTo(position);
        assertThat(TextForm.LINE.leavesOut(position))
                .containsExactlyElementsOf(EnumSet.complementOf(EnumSet.of(Layer.CROSSED_OFF)));
        assertThat(TextForm.SDK.leavesOut(position))
                .containsExactly(Layer.STRUCK, Layer.CORNERS, Layer.COLOURS, Layer.CANDIDATE_COLOURS, Layer.LINKS);
        assertThat(TextForm.LINE.leavesOut(Position.start(Samples.EXPERT.givens())))
                .isEmpty();
    }

    @Test
    void onlyOurOwnFormKeepsACombinationThatIsCrossedOff() {
        Grid killer = Samples.of(Preset.KILLER, 1).givens();
        Sum cage = killer.rules().sums().get(0);
        Position position = new Move.CrossOff(
                        new Combination(cage.cells(), cage.combinations().get(0)), true)
                .applyTo(Position.start(killer));

        assertThat(TextForm.GAME.leavesOut(position)).isEmpty();
        assertThat(TextForm.LINE.leavesOut(position)).containsExactly(Layer.CROSSED_OFF);
    }
}
