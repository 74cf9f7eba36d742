package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Preset;
import nonet.game.Mode;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.ui.model.Marker.Tool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarkerTest extends ModelTest {
    private Marker marker;
    private PlayInput input;
    private Candidate a;
    private Candidate b;
    private Candidate c;

    /** The notes are kept filled in, and so are in no stored move. */
    @BeforeEach
    void findCandidates() {
        settings.set(Setting.AUTO_NOTES, true);
        marker = session.marker();
        input = new PlayInput(session, settings);
        List<Candidate> some = blanks().stream()
                .map(cell -> new Candidate(cell, session.position().notes(cell).first()))
                .toList();
        a = some.get(0);
        b = some.get(1);
        c = some.get(2);
    }

    @Test
    void anotherColourReplacesACandidatesAndTheSameOneClearsIt() {
        marker.takeColour(7);
        marker.pick(a);
        marker.takeColour(4);
        marker.pick(a);
        marker.swapColours();
        marker.pick(b);
        assertThat(marks().colours()).isEqualTo(Map.of(a, 4, b, 7));

        marker.pick(b);
        assertThat(marks().colours()).isEqualTo(Map.of(a, 4));
    }

    @Test
    void aDigitColoursItsCandidatesInAllSelectedCellsAsOneMove() {
        marker.take(Tool.CANDIDATE);
        session.selection().selectAll();
        input.digitTyped(a.digit(), Optional.empty());
        assertThat(marks().colours().keySet())
                .hasSizeGreaterThan(1)
                .allMatch(candidate -> candidate.digit() == a.digit());
        assertThat(session.position().marks()).isEqualTo(marks());

        session.undo();
        assertThat(marks().isEmpty()).isTrue();
    }

    @Test
    void aDigitThatIsNoCandidateIsRefused() {
        marker.take(Tool.STRONG);
        session.selection().select(a.cell());

        assertThat(input.digitTyped(session.position().grid().seenFrom(a.cell()).first(), Optional.empty()))
                .isFalse();
        assertThat(marker.start()).isEmpty();
    }

    @Test
    void theSameLinkAgainRemovesIt() {
        marker.take(Tool.WEAK);
        List.of(a, b).forEach(marker::pick);
        assertThat(marks().links()).containsExactly(new NoteLink(a, b, false));

        List.of(b, a).forEach(marker::pick);
        assertThat(marks().links()).isEmpty();
    }

    @Test
    void aChainAlternatesAndGoesOnRightlyAfterAnUndo() {
        marker.take(Tool.CHAIN);
        List.of(a, b, c).forEach(marker::pick);
        List<NoteLink> chain = List.of(new NoteLink(a, b, true), new NoteLink(b, c, false));
        assertThat(marks().links()).isEqualTo(chain);

        session.undo();
        List.of(b, c).forEach(marker::pick);
        assertThat(marks().links()).isEqualTo(chain);
    }

    @Test
    void aHalfDrawnLinkIsGivenUpWhenThePlayerTurnsToSomethingElse() {
        List<Runnable> others = List.of(
                () -> marker.pick(a),
                () -> marker.strip(b),
                () -> marker.takeColour(3),
                () -> session.pen().setMode(Mode.NOTE),
                () -> solve(c.cell()),
                session::noteHint,
                session::togglePause,
                () -> session.switchTo(game("second", Samples.EASY)));
        for (Runnable other : others) {
            session.setBreak(Session.Break.PAUSED, false);
            marker.take(Tool.STRONG);
            marker.pick(a);
            assertThat(marker.start()).contains(a);
            other.run();
            assertThat(marker.start()).isEmpty();
        }
    }

    @Test
    void eraseTakesTheMarkingBeforeTheDigitAndADoubleClickPlacesNothing() {
        session.selection().select(a.cell());
        session.position()
                .notes(a.cell())
                .without(a.digit())
                .forEach(digit -> session.pen().write(Mode.NOTE, digit));
        marker.take(Tool.CANDIDATE);
        input.cellDoubleClicked(a.cell());
        assertThat(session.position().notes(a.cell())).containsExactly(a.digit());

        solve(a.cell());
        session.pen().write(Mode.COLOUR, 1);
        session.pen().write(Mode.COLOUR, 2);
        session.pen().erase();
        assertThat(session.position().marked()).isEmpty();
        assertThat(session.position().digit(a.cell())).isNotZero();
    }

    @Test
    void thePairsFollowTheHighlightedDigitAndStayOnASmallBoard() {
        PairViews views = new PairViews(session, settings);
        session.pen().pick(3);
        views.toggleConjugates();
        assertThat(views.digit()).isEqualTo(3);
        session.pen().pick(8);
        views.followHighlight();
        assertThat(views.digit()).isEqualTo(8);

        session.switchTo(game("small", Samples.of(Preset.SIX_BY_SIX, 0)));
        assertThat(views.digit()).isEqualTo(6);
        assertThat(views.nextDigit()).isEqualTo(1);
    }

    private NoteMarks marks() {
        return session.position().shownMarks();
    }
}
