package nonet.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.generate.Generator;
import nonet.engine.logic.Difficulty;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

    @Test
    void helpedAndUnfinishedGamesSetNoTimes() {
        Statistics statistics = new Statistics(List.of(
                result(true, 300, false), result(true, 100, false), result(true, 5, true), result(false, 1, false)));

        assertThat(statistics.played(Difficulty.HARD)).isEqualTo(4);
        assertThat(statistics.won(Difficulty.HARD)).isEqualTo(3);
        assertThat(statistics.best(Difficulty.HARD)).hasValue(100);
        assertThat(statistics.median(Difficulty.HARD)).hasValue(200);
        assertThat(statistics.best(Difficulty.EASY)).isEmpty();
    }

    @Test
    void aStreakSurvivesUntilADayIsMissed() {
        Statistics statistics = new Statistics(IntStream.of(1, 2, 4)
                .mapToObj(TODAY::minusDays)
                .map(day -> new Result(Daily.id(day), Difficulty.EASY, day, true, 1, false, day))
                .toList());

        assertThat(statistics.streak(TODAY.minusDays(1))).isEqualTo(2);
        assertThat(statistics.streak(TODAY)).isEqualTo(2);
        assertThat(statistics.streak(TODAY.plusDays(1))).isZero();
    }

    @Test
    void theDailyPuzzleDependsOnTheDateAlone() {
        assertThat(Daily.game(TODAY).puzzle())
                .isEqualTo(Generator.generate(Difficulty.HARD, 20_812))
                .isNotEqualTo(Daily.game(TODAY.plusWeeks(1)).puzzle());
    }

    private static Result result(boolean won, long millis, boolean helped) {
        return new Result("g" + millis, Difficulty.HARD, TODAY, won, millis, helped, null);
    }
}
