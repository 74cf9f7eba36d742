package nonet.game;

import static nonet.Samples.enter;
import static nonet.Samples.note;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import org.junit.jupiter.api.Test;

class HintTest {
    private final Grid solution = Samples.EXPERT.solution();
    private final Game game = new Game(GameRecord.fresh("g", Samples.EXPERT, null), () -> 0);
    private final Cell blank = Samples.EXPERT.givens().cellsWith(0).first();
    private final int right = solution.get(blank);
    private final int wrong = right % 9 + 1;

    @Property(tries = 36, seed = "1")
    void hintsFinishAnyGameWithoutRepeatingWhateverNotesAreKept(@ForAll long seed) {
        Puzzle puzzle = Samples.anyLevel(seed);
        Game played = new Game(GameRecord.fresh("g", puzzle, null), () -> 0);
        Random random = new Random(seed);
        int habit = random.nextInt(3);
        if (habit == 0) {
            played.play(new Move.FillNotes());
        }
        for (int count = habit == 1 ? 30 : 0; count > 0; count--) {
            Cell cell = Cell.of(random.nextInt(81));
            played.play(new Move.Annotate(cell, DigitSet.of(1 + random.nextInt(9)), DigitSet.NONE));
        }
        Set<Candidate> told = new HashSet<>();

        while (!played.isWon()) {
            Hint.Deduction hint = (Hint.Deduction) Hint.find(played.position(), puzzle.solution());
            assertThat(hint.step().eliminations()).allMatch(told::add);
            assertThat(played.play(hint.move(random.nextBoolean()))).isTrue();
        }
    }

    @Test
    void aSimplerStepStandsInForAForcingChainAndForNothingElse() {
        Puzzle puzzle = Generator.generate(
                        Recipe.ANY.withTechnique(Technique.HOUSE_FORCING_CHAIN), 1, Duration.ofMinutes(1), givens -> {})
                .orElseThrow();
        Position position = Position.start(puzzle.givens());
        int replaced = 0;

        while (!position.grid().equals(puzzle.solution())) {
            Hint.Deduction hint = Hint.deduce(position, puzzle.solution());
            Step usual = Logic.toNextPlacement(hint.before()).get(0);
            if (!hint.step().equals(usual)) {
                replaced++;
                assertThat(usual.pattern()).isInstanceOf(Pattern.Forcing.class);
                assertThat(hint.step().technique().rates()).isFalse();
                assertThat(hint.step().pattern().inferences())
                        .hasSizeLessThanOrEqualTo(usual.pattern().inferences().size());
            }
            assertThat(hint.before().givens()).isEqualTo(puzzle.givens().filled());
            Position after = hint.move(true).applyTo(position);
            assertThat(after).isNotEqualTo(position);
            assertThat(after.mistakes(puzzle.solution())).isEmpty();
            position = after;
        }

        assertThat(replaced).isPositive();
    }

    @Test
    void aWrongDigitComesFirstAndCanBeUndone() {
        game.play(note(blank, wrong));
        Position lastCorrect = game.position();
        game.play(enter(blank, wrong));
        game.play(new Move.FillNotes());

        assertThat(Hint.find(game.position(), solution)).isEqualTo(new Hint.WrongDigits(CellSet.of(blank)));
        game.undoMistakes();
        assertThat(game.position()).isEqualTo(lastCorrect);
    }

    @Test
    void aStruckTrueDigitIsAMistakeButAMissingOneIsNot() {
        game.play(note(blank, wrong));
        assertThat(Hint.find(game.position(), solution)).isInstanceOf(Hint.Deduction.class);

        game.play(note(blank, right));
        game.play(note(blank, right));
        assertThat(Hint.find(game.position(), solution))
                .isEqualTo(new Hint.WrongStrikes(List.of(new Candidate(blank, right))));
    }

    @Test
    void aRightlyStruckCandidateIsRespectedButAPartialNoteProvesNothing() {
        Candidates plain = Candidates.of(Samples.EXPERT.givens());
        int other = plain.get(blank).without(right).first();
        game.play(note(blank, right));
        assertThat(Hint.deduce(game.position(), solution).before()).isEqualTo(plain);

        game.play(note(blank, other));
        game.play(note(blank, other));
        assertThat(Hint.deduce(game.position(), solution).before())
                .isEqualTo(plain.without(List.of(new Candidate(blank, other))));
    }
}
