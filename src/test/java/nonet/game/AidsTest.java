package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Technique;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;

/** The bookmark, the count of mistakes, notes that are kept filled in, finishing, and what a move completes. */
class AidsTest {
    private static final Puzzle EASY = Samples.EASY;

    private final Game game = new Game(GameRecord.fresh("g", EASY, null), () -> 0);
    private final List<Cell> blanks = EASY.givens().cellsWith(0).toList();

    @Test
    void theBookmarkOutlivesUndoAndReturningCanBeUndone() {
        assertThat(game.act(Event.Kind.RETURN)).isFalse();
        game.play(right(blanks.get(0)));
        game.act(Event.Kind.BOOKMARK);
        Position marked = game.position();
        game.act(Event.Kind.UNDO);
        game.play(wrong(blanks.get(1)));
        Position tried = game.position();
        game.act(Event.Kind.RETURN);
        assertThat(game.position()).isEqualTo(marked);
        game.act(Event.Kind.UNDO);
        assertThat(game.position()).isEqualTo(tried);
    }

    @Test
    void eachWrongDigitCountsOnceAndAgainAfterReopening() {
        game.play(wrong(blanks.get(0)));
        game.play(right(blanks.get(1)));
        game.play(right(blanks.get(0)));
        game.play(wrong(blanks.get(2)));
        game.act(Event.Kind.UNDO);
        game.act(Event.Kind.REDO);
        assertThat(game.mistakes()).isEqualTo(2);
        assertThat(new Game(game.toRecord(), () -> 0).mistakes()).isEqualTo(2);
    }

    @Test
    void notesThatAreKeptFilledFollowEntriesAndRememberStrikes() {
        Cell cell = blanks.get(0);
        DigitSet all = Candidates.of(EASY.givens()).get(cell);
        game.play(AutoNotes.toggle(game.position(), CellSet.of(cell), all.first()));
        game.play(wrong(blanks.get(1)));
        game.play(new Move.Erase(CellSet.of(blanks.get(1)), false));
        assertThat(AutoNotes.fill(game.position()).notes(cell)).isEqualTo(all.without(all.first()));
        game.play(AutoNotes.toggle(game.position(), CellSet.of(cell), all.first()));
        assertThat(AutoNotes.fill(game.position()).notes(cell)).isEqualTo(all);
        assertThat(game.play(AutoNotes.toggle(
                        game.position(),
                        CellSet.of(cell),
                        DigitSet.CLASSIC.minus(all).first())))
                .isFalse();
    }

    @Test
    void anEasyPuzzleIsFinishedOnlyNearItsEndAndNeverOverAMistake() {
        blanks.subList(11, blanks.size()).forEach(cell -> game.play(right(cell)));
        assertThat(AutoFinish.of(game.position(), EASY)).isEmpty();
        game.play(wrong(blanks.get(0)));
        assertThat(AutoFinish.of(game.position(), EASY)).isEmpty();
        game.play(right(blanks.get(0)));
        game.finishSingles();
        assertThat(game.isWon()).isTrue();
        assertThat(game.timing()).isEqualTo(Timing.FAIR);
    }

    @Test
    void aPuzzleThatIsLargelyFilledInSetsNoRecordButCountsNoHint() {
        Game expert = new Game(GameRecord.fresh("g", Samples.EXPERT, null), () -> 0);
        while (!expert.isWon()) {
            expert.play(Hint.find(expert.position(), Samples.EXPERT, Optional.empty(), Optional.empty())
                    .move(true));
            expert.finishSingles();
        }
        assertThat(expert.timing()).isEqualTo(Timing.FILLED_IN);
        assertThat(expert.hints()).isZero();
    }

    @Test
    void askingAgainIsOneHintAndABookmarkStartsNoGame() {
        game.act(Event.Kind.BOOKMARK);
        assertThat(game.isStarted()).isFalse();
        game.act(Event.Kind.HINT);
        game.act(Event.Kind.HINT);
        game.play(right(blanks.get(0)));
        game.act(Event.Kind.HINT);
        assertThat(game.hints()).isEqualTo(2);
    }

    @Test
    void aHardPuzzleIsFinishedOnceItsLastHardStepIsPast() {
        SolvePath path = Logic.solve(Samples.EXPERT.givens());
        for (int index = 0; index < path.steps().size(); index++) {
            Grid grid = path.before(index).grid();
            Optional<Move> finish = AutoFinish.of(Position.of(path.puzzle(), grid), Samples.EXPERT);
            int rating = Logic.rate(grid).tenths();
            if (rating <= Technique.HIDDEN_SINGLE_LINE.rating().tenths()) {
                assertThat(finish).isPresent();
            } else if (rating > Technique.NAKED_SINGLE.rating().tenths()) {
                assertThat(finish).isEmpty();
            }
        }
    }

    @Test
    void anEntryCompletesItsHousesAndItsDigitUnlessOneIsFaulty() {
        Grid solution = EASY.solution();
        Cell cell = Cell.at(4, 4);
        Cell gap = Cell.at(4, 0);
        Position before = Position.start(solution.without(CellSet.of(cell, gap)));
        Position after = right(cell).applyTo(before);
        CellSet expected = Rules.CLASSIC.regions().get(4).cells().union(solution.cellsWith(solution.get(cell)));
        assertThat(Completion.of(before, after, CellSet.NONE))
                .contains(new Completion(
                        cell, expected.union(Rules.CLASSIC.columns().get(4).cells())));
        assertThat(Completion.of(before, after, CellSet.of(Cell.at(0, 4)))).contains(new Completion(cell, expected));
        assertThat(Completion.of(after, before, CellSet.NONE)).isEmpty();
    }

    @Test
    void twoCellsAKnightsMoveApartAreNothingToComplete() {
        Grid given = Grid.empty(Rules.of(Design.of(9, RuleType.ANTI_KNIGHT))).with(Cell.at(0, 0), 1);
        Position before = Position.start(given);

        assertThat(Completion.of(before, Samples.enter(Cell.at(1, 2), 2).applyTo(before), CellSet.NONE))
                .isEmpty();
    }

    private static Move right(Cell cell) {
        return Samples.enter(cell, EASY.solution().get(cell));
    }

    private static Move wrong(Cell cell) {
        return Samples.enter(cell, EASY.solution().get(cell) % 9 + 1);
    }
}
