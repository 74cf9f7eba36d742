package nonet.game;

import static nonet.Samples.enter;
import static nonet.Samples.note;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Argument;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.learn.Review;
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
            Hint.Deduction hint =
                    (Hint.Deduction) Hint.find(played.position(), puzzle, Optional.empty(), Optional.empty());
            assertThat(hint.step().eliminations()).allMatch(told::add);
            assertThat(played.play(hint.move(random.nextBoolean()))).isTrue();
        }
    }

    @Test
    void aSimplerStepStandsInForAForcingChain() {
        Puzzle puzzle = Generator.generate(
                        Recipe.ANY.withTechnique(Technique.HOUSE_FORCING_CHAIN), 1, Duration.ofMinutes(1), givens -> {})
                .orElseThrow();
        Position position = Position.start(puzzle.givens());
        int replaced = 0;

        while (!position.grid().equals(puzzle.solution())) {
            Hint.Deduction hint = Hint.deduce(position, puzzle);
            replaced += hint.step().technique().rates() ? 0 : 1;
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

        assertThat(Hint.find(game.position(), Samples.EXPERT, Optional.empty(), Optional.empty()))
                .isEqualTo(new Hint.WrongDigits(CellSet.of(blank)));
        game.undoMistakes();
        assertThat(game.position()).isEqualTo(lastCorrect);
    }

    @Test
    void aStruckTrueDigitIsAMistakeButAMissingOneIsNot() {
        game.play(note(blank, wrong));
        assertThat(Hint.find(game.position(), Samples.EXPERT, Optional.empty(), Optional.empty()))
                .isInstanceOf(Hint.Deduction.class);

        game.play(note(blank, right));
        game.play(note(blank, right));
        assertThat(Hint.find(game.position(), Samples.EXPERT, Optional.empty(), Optional.empty()))
                .isEqualTo(new Hint.WrongStrikes(List.of(new Candidate(blank, right))));
    }

    @Test
    void aRightlyStruckCandidateIsRespectedButAPartialNoteProvesNothing() {
        Candidates plain = Candidates.of(Samples.EXPERT.givens());
        int other = plain.get(blank).without(right).first();
        game.play(note(blank, right));
        assertThat(Hint.deduce(game.position(), Samples.EXPERT).before()).isEqualTo(plain);

        game.play(note(blank, other));
        game.play(note(blank, other));
        assertThat(Hint.deduce(game.position(), Samples.EXPERT).before())
                .isEqualTo(plain.without(List.of(new Candidate(blank, other))));
    }

    @Test
    void theStepsToADigitAreCountedAndThenPlaceIt() {
        Heading first = playUntilSeveralSteps();

        Optional<Heading> earlier = Optional.empty();
        for (int number = 1; number <= first.count(); number++) {
            Hint.Deduction hint =
                    (Hint.Deduction) Hint.find(game.position(), Samples.EXPERT, Optional.empty(), earlier);
            earlier = hint.heading();
            assertThat(earlier.orElseThrow().number()).isEqualTo(number);
            assertThat(earlier.orElseThrow().count()).isEqualTo(first.count());
            game.play(hint.move(true));
        }
        assertThat(game.position().digit(first.goal().orElseThrow())).isPositive();
    }

    @Test
    void aStepThatSomeCellsNotesShowIsPassedOver() {
        Argument argument = playUntilSeveralSteps().argument();
        Step known = argument.steps().get(0);
        Candidate.cellsOf(known.eliminations())
                .forEach(cell ->
                        game.play(new Move.Annotate(cell, argument.before(1).get(cell), DigitSet.NONE)));

        Hint.Deduction hint = Hint.deduce(game.position(), Samples.EXPERT);

        assertThat(known.eliminations()).noneMatch(hint.before()::contains);
    }

    @Test
    void aHintAddsNoNoteToACellThatHasSome() {
        Puzzle killer = Generator.generate(Preset.KILLER, Difficulty.EXPERT, 3);
        Position position = Position.start(killer.givens());
        for (Cell cell : CellSet.rectangle(0, 0, 9, 5)) {
            position = new Move.Annotate(cell, DigitSet.of(killer.solution().get(cell), 5, 6), DigitSet.NONE)
                    .applyTo(position);
        }
        Position noted = position;

        while (position.cellsLeft() > 0) {
            position = Hint.deduce(position, killer).move(true).applyTo(position);
            for (Cell cell : CellSet.rectangle(0, 0, 9, 5)) {
                assertThat(position.notes(cell).minus(noted.notes(cell))).isEmpty();
            }
        }
    }

    @Test
    void theHintIsAboutTheSelectedCellIfThatCanBeHad() {
        Position start = Position.start(Samples.EASY.givens());
        Set<Boolean> outcomes = new HashSet<>();
        for (Cell cell : start.grid().cellsWith(0)) {
            Hint.Deduction hint = (Hint.Deduction) Hint.find(start, Samples.EASY, Optional.of(cell), Optional.empty());
            boolean reached = Candidate.cellsOf(hint.step().placements()).contains(cell);
            assertThat(hint.heading().orElseThrow().outOfReach()).isEqualTo(!reached);
            assertThat(reached || start.grid().unseenFrom(cell).size() > 1).isTrue();
            outcomes.add(reached);
        }
        assertThat(outcomes).hasSize(2);
    }

    @Test
    void allNotesGoesByTheSumsAndTheCombinationsThatAreCrossedOff() {
        Position start = Position.start(Grid.parse("9x9:" + ".".repeat(81) + ":cage=17@r1c1r1c2:cage=5@r2c1r2c2"));
        Move cross = new Move.CrossOff(new Combination(CellSet.rectangle(1, 0, 1, 2), DigitSet.of(1, 4)), true);

        Position noted = Move.allNotes(start.rules()).applyTo(cross.applyTo(start));

        assertThat(noted.notes(Cell.at(0, 0))).containsExactly(8, 9);
        assertThat(noted.notes(Cell.at(1, 0))).containsExactly(2, 3);
        assertThat(noted.hasAllNotes()).isTrue();
    }

    @Test
    void aTrueCombinationThatIsCrossedOffIsAMistake() {
        Puzzle killer = Generator.generate(Preset.KILLER, Difficulty.MEDIUM, 1);
        CellSet cage = killer.givens().rules().sums().get(0).cells();
        Position start = Position.start(killer.givens());
        Position crossed =
                new Move.CrossOff(new Combination(cage, killer.solution().digitsIn(cage)), true).applyTo(start);

        assertThat(Hint.mistake(crossed, killer.solution())
                        .orElseThrow()
                        .move(true)
                        .applyTo(crossed))
                .isEqualTo(start);
        assertThat(crossed.changesSince(start)).isEqualTo(cage);

        Position entered =
                Samples.enter(cage.first(), killer.solution().get(cage.first())).applyTo(crossed);
        assertThat(Review.newMistakes(crossed, entered, killer.solution())).isEqualTo(CellSet.NONE);
    }

    private Heading playUntilSeveralSteps() {
        Hint.Deduction hint = Hint.deduce(game.position(), Samples.EXPERT);
        while (hint.step().eliminations().isEmpty()) {
            game.play(hint.move(true));
            hint = Hint.deduce(game.position(), Samples.EXPERT);
        }
        return hint.heading().orElseThrow();
    }
}
