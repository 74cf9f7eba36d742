package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import nonet.game.LiveCandidates;
import nonet.game.Move;
import nonet.game.Position;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static final Grid SOLUTION = Samples.EXPERT.solution();
    private static final Position START = Position.start(Samples.EXPERT.givens());
    private static final Position NOTED = new Move.FillNotes().applyTo(START);
    private static final Cell BLANK = START.grid().cellsWith(0).first();

    @Test
    void itStartsFromTheCandidatesThatAHintStartsFrom() {
        int spare = NOTED.notes(BLANK).without(SOLUTION.get(BLANK)).first();
        Position struck = Samples.note(BLANK, spare).applyTo(NOTED);
        Position fewNotes = Samples.note(BLANK, SOLUTION.get(BLANK)).applyTo(START);

        for (Position position : List.of(START, struck, fewNotes)) {
            AnalysisStart start = AnalysisStart.of(position, SOLUTION);
            assertThat(start.candidates()).isEqualTo(LiveCandidates.of(position, SOLUTION));
            assertThat(start.candidates().get(BLANK).contains(spare)).isEqualTo(!position.equals(struck));
            assertThat(start.notesPassedOver()).isEqualTo(position.equals(fewNotes));
        }
    }

    @Test
    void theSearchKnowsTheGivensFromTheEntriesAllAlongThePath() {
        Position played = Samples.enter(BLANK, SOLUTION.get(BLANK)).applyTo(START);
        Analysis analysis = searched(played, Analysis.View.PATH);
        analysis.choose(5);

        assertThat(analysis.search().candidates().givens())
                .isEqualTo(START.givens().filled());
    }

    @Test
    void mistakesArePassedOverAndApplyingAStepMendsThem() {
        Cell other = START.grid().cellsWith(0).toList().get(9);
        Position wrong = new Move.Batch(List.of(
                        Samples.enter(BLANK, SOLUTION.get(BLANK) % 9 + 1),
                        new Move.Annotate(other, DigitSet.NONE, DigitSet.of(SOLUTION.get(other)))))
                .applyTo(NOTED);
        Analysis analysis = searched(wrong, Analysis.View.PATH);

        assertThat(analysis.start().mistakes()).isEqualTo(CellSet.of(BLANK, other));
        assertThat(analysis.start().candidates()).isEqualTo(Candidates.of(START.grid()));
        assertThat(analysis.move(true).applyTo(wrong).mistakes(SOLUTION)).isEmpty();
    }

    @Test
    void thePathIsThatOfTheSolverAndItsHardStepsStandOut() {
        Analysis analysis = searched(START, Analysis.View.PATH);
        List<Step> steps = Logic.solve(START.givens()).steps();
        int hard = analysis.nextHard(true).orElseThrow();

        assertThat(analysis.rows()).map(ListRow::step).isEqualTo(steps);
        assertThat(analysis.rows())
                .allMatch(row ->
                        ((ListRow.OnPath) row).hard() == (row.step().rating().difficulty() == Difficulty.EXPERT));
        assertThat(analysis.nextHard(false)).isEmpty();
        analysis.choose(hard + 1);
        assertThat(analysis.nextHard(false)).contains(hard);
    }

    @Test
    void allStepsAreListedWhereThePathWasLeftAndApplyingOneFollowsThePathThere() {
        Analysis analysis = searched(START, Analysis.View.PATH);
        int hard = analysis.nextHard(true).orElseThrow();
        Hint.Deduction there = analysis.path().steps().get(hard);
        analysis.choose(hard);
        analysis.show(Analysis.View.STEPS);
        search(analysis);
        Step chosen = analysis.chosen().orElseThrow().step();

        assertThat(chosen.technique()).isEqualTo(there.step().technique());
        assertThat(analysis.board().notes(BLANK)).isEqualTo(there.before().get(BLANK));
        assertThat(analysis.follow(analysis.move(true).applyTo(START))).isTrue();
        assertThat(analysis.start().candidates()).isEqualTo(chosen.applyTo(there.before()));
        assertThat(analysis.place()).isZero();
        assertThat(analysis.rows()).isEmpty();
        assertThat(analysis.pending()).isPresent();
    }

    @Test
    void aStoppedSearchKeepsWhatItFoundAndGoesOnFromThere() {
        Analysis analysis = new Analysis(START, SOLUTION);
        while (analysis.rows().isEmpty()) {
            analysis.take(analysis.pending().orElseThrow().further());
        }
        Search stage = analysis.search();
        analysis.setStopped(true);

        assertThat(analysis.pending()).isEmpty();
        assertThat(analysis.isComplete()).isFalse();
        assertThat(analysis.canApply()).isTrue();
        analysis.setStopped(false);
        assertThat(analysis.pending()).containsSame(stage);
    }

    @Test
    void groupsOpenAndCloseAndFiltersKeepWhatChangesTheDigitOrCell() {
        Analysis analysis = searched(START, Analysis.View.STEPS);
        StepList list = analysis.list();
        List<ListRow> closed = list.rows();
        analysis.choose(1);
        list.setOpen(true);
        assertThat(list.rows()).hasSize(closed.size() + ((ListRow.Group) closed.get(1)).size());
        analysis.choose(2);
        list.setOpen(false);
        assertThat(list.rows()).isEqualTo(closed);
        assertThat(list.index()).isEqualTo(1);

        int all = list.matching().size();
        Candidate placed = closed.get(0).step().placements().get(0);
        list.toggleDigit(placed.digit());
        int withDigit = list.matching().size();
        list.toggleCell(placed.cell());
        assertThat(withDigit).isLessThan(all).isGreaterThan(list.matching().size());
        assertThat(list.rows())
                .hasAtLeastOneElementOfType(ListRow.Member.class)
                .allMatch(row -> row.step().placements().contains(placed));
        list.clearFilters();
        assertThat(list.rows()).isEqualTo(closed);
    }

    @Test
    void aWonGameIsAnalysedFromItsGivensAndTakesNoStep() {
        Analysis analysis = searched(Position.of(START.givens(), SOLUTION), Analysis.View.PATH);

        assertThat(analysis.board().grid()).isEqualTo(START.givens());
        assertThat(analysis.chosen()).isPresent();
        assertThat(analysis.canApply()).isFalse();
    }

    private static Analysis searched(Position position, Analysis.View view) {
        Analysis analysis = new Analysis(position, SOLUTION);
        analysis.show(view);
        search(analysis);
        return analysis;
    }

    private static void search(Analysis analysis) {
        while (analysis.pending().isPresent()) {
            analysis.take(analysis.pending().orElseThrow().further());
        }
    }
}
