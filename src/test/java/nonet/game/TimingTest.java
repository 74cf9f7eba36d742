package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import nonet.Samples;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import org.junit.jupiter.api.Test;

class TimingTest {
    private static final Puzzle PUZZLE = Samples.EXPERT;

    private final AtomicLong now = new AtomicLong();
    private final Game game = new Game(GameRecord.fresh("g", PUZZLE, null), now::get);

    @Test
    void aRestartIsAFreshAttemptAndUndoBringsTheOldOneBack() {
        game.clock().setRunning(true);
        assertThat(game.canRestart()).isFalse();
        game.play(wrongDigits(false).get(0));
        game.act(Event.Kind.HINT);
        Samples.pass(now, game.clock(), 60_000);
        Position before = game.position();

        game.act(Event.Kind.RESTART);
        Samples.pass(now, game.clock(), 5000);

        for (Game each : List.of(game, new Game(game.toRecord(), now::get))) {
            assertThat(each.position()).isEqualTo(Position.start(PUZZLE.givens()));
            assertThat(List.of(each.millis(), each.hints(), each.mistakes(), each.timing()))
                    .containsExactly(5000L, 0, 0, Timing.RESTARTED);

            each.act(Event.Kind.UNDO);
            assertThat(each.position()).isEqualTo(before);
            assertThat(List.of(each.millis(), each.hints(), each.mistakes(), each.timing()))
                    .containsExactly(65_000L, 1, 1, Timing.HELPED);
        }
    }

    @Test
    void aMarkedDigitIsHelpUnlessItsClashShowsItAnyway() {
        game.play(wrongDigits(true).get(0));
        assertThat(game.noteMarkedMistakes()).isFalse();
        assertThat(game.timing()).isEqualTo(Timing.FAIR);

        game.play(wrongDigits(false).get(0));
        assertThat(game.noteMarkedMistakes()).isTrue();
        assertThat(game.noteMarkedMistakes()).isFalse();
        assertThat(game.timing()).isEqualTo(Timing.CORRECTED);
        assertThat(game.hints()).isZero();
    }

    @Test
    void tryingOneDigitAfterAnotherIsHelpEvenIfAllClash() {
        wrongDigits(true).subList(0, 2).forEach(game::play);
        game.noteMarkedMistakes();

        assertThat(game.timing()).isEqualTo(Timing.CORRECTED);
    }

    /** The wrong digits that clash with a given, or those that do not, cell by cell. */
    private static List<Move> wrongDigits(boolean clashing) {
        return PUZZLE.givens().cellsWith(0).toList().stream()
                .flatMap(cell -> DigitSet.CLASSIC.without(PUZZLE.solution().get(cell)).toList().stream()
                        .filter(digit -> PUZZLE.givens().seenFrom(cell).contains(digit) == clashing)
                        .map(digit -> Samples.enter(cell, digit)))
                .toList();
    }
}
