package nonet.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.generate.Generator;
import nonet.engine.logic.Difficulty;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.Timing;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

    @Test
    void helpedAndUnfinishedGamesSetNoTimes() {
        Statistics statistics = new Statistics(List.of(
                result(true, 300, false), result(true, 100, false), result(true, 5, true), result(false, 1, false)));
        LevelStatistics hard = statistics.at(Kind.classic(Difficulty.HARD));

        assertThat(hard.played()).isEqualTo(4);
        assertThat(hard.won()).isEqualTo(3);
        assertThat(hard.best()).hasValue(100);
        assertThat(hard.usual()).hasValue(200);
        assertThat(hard.without("g100").best()).hasValue(300);
        assertThat(statistics.at(Kind.classic(Difficulty.EASY)).best()).isEmpty();
    }

    @Test
    void theTrendComparesTheLastFiveWithTheFiveBefore() {
        List<Result> wins = IntStream.of(1, 500, 400, 400, 400, 300, 300, 300, 300, 900, 200)
                .mapToObj(millis -> result(true, millis, false))
                .toList();
        assertThat(new Statistics(wins).at(Kind.classic(Difficulty.HARD)).trend())
                .hasValue(-25);
        assertThat(new Statistics(wins.subList(0, 9))
                        .at(Kind.classic(Difficulty.HARD))
                        .trend())
                .isEmpty();
    }

    @Test
    void aStreakSurvivesUntilADayIsMissed() {
        Statistics statistics = dailies(IntStream.of(1, 2, 4, 5, 6));

        assertThat(statistics.streak(TODAY.minusDays(1))).isEqualTo(2);
        assertThat(statistics.streak(TODAY)).isEqualTo(2);
        assertThat(statistics.streak(TODAY.plusDays(1))).isZero();
        assertThat(statistics.longestStreak()).isEqualTo(3);
        assertThat(dailies(IntStream.range(0, 3653)).streak(TODAY)).isEqualTo(3653);
    }

    @Test
    void theDailyPuzzleDependsOnTheDateAlone() {
        assertThat(Daily.game(TODAY, Daily.level(TODAY)).puzzle())
                .isEqualTo(Generator.generate(Difficulty.HARD, 20_812))
                .isNotEqualTo(Daily.game(TODAY.plusWeeks(1), Daily.level(TODAY.plusWeeks(1)))
                        .puzzle());
        assertThat(Daily.game(TODAY, Daily.level(TODAY)).id()).isEqualTo("daily-2026-12-25");
    }

    @Test
    void eachLevelOfADayIsAnotherPuzzle() {
        List<GameRecord> games = Stream.of(Difficulty.values())
                .map(level -> Daily.game(TODAY, level))
                .toList();
        assertThat(games).map(game -> game.puzzle().difficulty()).containsExactly(Difficulty.values());
        assertThat(games).map(game -> game.puzzle().solution()).doesNotHaveDuplicates();
        assertThat(games).map(GameRecord::id).doesNotHaveDuplicates();
        assertThat(games.get(0).puzzle().givens())
                .hasToString("8.37.15..1.49...767..634......5..8..5.8...1.9..7..9......196..898...76.5..63.89.2");
    }

    @Test
    void theCalendarNeverPassesToday() {
        DailyCalendar calendar = new DailyCalendar(TODAY);
        assertThat(calendar.dayAt(0)).isEmpty();
        assertThat(calendar.dayAt(1)).contains(LocalDate.of(2026, 12, 1));
        calendar.choose(TODAY.plusDays(3));
        calendar.setToday(TODAY.plusDays(1));
        assertThat(calendar.chosen()).isEqualTo(TODAY.plusDays(1));
        calendar.turn(-4);
        calendar.setToday(TODAY.plusDays(2));
        // August 2026 starts on a Saturday and needs all six weeks.
        assertThat(calendar.dayAt(35)).contains(LocalDate.of(2026, 8, 31));
    }

    private static Statistics dailies(IntStream daysAgo) {
        return new Statistics(daysAgo.mapToObj(TODAY::minusDays)
                .map(day -> new Result(
                        "d" + day,
                        Kind.classic(Daily.level(day)),
                        day,
                        true,
                        1,
                        Timing.FAIR,
                        day,
                        Result.Status.COUNTED,
                        ""))
                .toList());
    }

    private static Result result(boolean won, long millis, boolean helped) {
        return new Result(
                "g" + millis,
                Kind.classic(Difficulty.HARD),
                TODAY,
                won,
                millis,
                helped ? Timing.HELPED : Timing.FAIR,
                null,
                Result.Status.COUNTED,
                "");
    }
}
