package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import org.junit.jupiter.api.Test;

class MarkMoveTest {
    private static final Cell A = Cell.at(0, 0);
    private static final Cell B = Cell.at(0, 5);
    private static final Cell FAR = Cell.at(8, 0);
    private static final Candidate A5 = new Candidate(A, 5);
    private static final NoteLink STRONG = new NoteLink(A5, new Candidate(B, 5), true);
    private static final Position MARKED =
            after(new Move.FillNotes(), new MarkMove.ColourCandidates(CellSet.of(A), 5, 2), new MarkMove.Link(STRONG));

    @Test
    void aCellGathersColoursAndLosesOneOnlyIfAllSelectedCellsHaveIt() {
        Move both = new MarkMove.ColourCells(CellSet.of(A, B), 3);
        Position two =
                after(new MarkMove.ColourCells(CellSet.of(A), 7), new MarkMove.ColourCells(CellSet.of(A), 3), both);

        assertThat(two.at(A).colours()).containsExactly(3, 7);
        assertThat(two.at(B).colours()).containsExactly(3);
        assertThat(both.applyTo(two).at(A).colours()).containsExactly(7);
    }

    @Test
    void theColourMoveOfVersionOneStillReplaces() {
        Move red = Move.write(Mode.COLOUR, CellSet.of(A), 9, false);
        Position replaced = after(Move.write(Mode.COLOUR, CellSet.of(A), 1, false), red);

        assertThat(replaced.at(A).colours()).containsExactly(9);
        assertThat(red.applyTo(replaced).at(A).colours()).isEmpty();
    }

    @Test
    void twoCandidatesHaveOneLinkWhicheverEndItIsDrawnFrom() {
        NoteLink weak = new NoteLink(STRONG.to(), A5, false);

        assertThat(new MarkMove.Link(STRONG.reversed()).applyTo(MARKED)).isEqualTo(MARKED);
        assertThat(new MarkMove.Link(weak).applyTo(MARKED).marks().links()).containsExactly(weak);
        assertThat(new MarkMove.Unlink(weak).applyTo(MARKED).marks().links()).isEmpty();
    }

    @Test
    void marksGoAndComeBackWithTheirCandidate() {
        assertThat(MARKED.shownMarks()).isEqualTo(new NoteMarks(Map.of(A5, 2), List.of(STRONG)));
        for (Move toggle : List.of(Samples.note(A, 5), Samples.enter(A, 1), Samples.enter(FAR, 5))) {
            Position gone = toggle.applyTo(MARKED);
            assertThat(gone.shownMarks()).isEqualTo(NoteMarks.NONE);
            assertThat(toggle.applyTo(gone).shownMarks()).isEqualTo(MARKED.marks());
        }
    }

    @Test
    void unmarkingACellTakesItsLinksAndLeavesNotesAndOtherColours() {
        Position left = new Move.Batch(
                        List.of(new MarkMove.ColourCells(CellSet.of(A, B), 1), new MarkMove.Unmark(CellSet.of(B))))
                .applyTo(MARKED);

        assertThat(left.marked()).containsExactly(A);
        assertThat(left.marks()).isEqualTo(new NoteMarks(Map.of(A5, 2), List.of()));
        assertThat(left.notes(B)).hasSize(9);
    }

    private static Position after(Move... moves) {
        return new Move.Batch(List.of(moves)).applyTo(Position.start(Grid.EMPTY));
    }
}
