package nonet.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.game.Kind;
import nonet.game.Timing;
import nonet.learn.Course.Score;
import nonet.progress.Result;
import nonet.progress.Statistics;
import nonet.text.Language;
import nonet.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AchievementTest {
    private static final Course NEW = new Course(Map.of(), true);
    private static final LocalDate FIRST = LocalDate.of(2026, 2, 1);

    @Test
    void nothingIsEarnedWithoutPlaying() {
        assertThat(earned(Statistics.NONE, NEW)).isEmpty();
    }

    @Test
    void aWinWithHelpEarnsNothingThatAsksForNone() {
        assertThat(earned(new Statistics(List.of(win(0, Difficulty.EXPERT, Timing.HELPED))), NEW))
                .containsExactly(Achievement.FIRST_WIN, Achievement.FIRST_DAILY);
        assertThat(earned(new Statistics(List.of(win(0, Difficulty.EXPERT, Timing.FAIR))), NEW))
                .contains(Achievement.EXPERT_UNAIDED);
    }

    @Test
    void eachIsAnnouncedByTheGameThatBringsIt() {
        Map<Integer, Achievement> announced = new HashMap<>();
        for (int days = 1; days <= 28; days++) {
            int day = days;
            Achievement.earnedBy("g" + (days - 1), new Statistics(dailies(days)), NEW)
                    .ifPresent(each -> announced.put(day, each));
        }
        assertThat(announced)
                .isEqualTo(Map.of(
                        1,
                        Achievement.FIRST_DAILY,
                        7,
                        Achievement.WEEK,
                        25,
                        Achievement.TWENTY_FIVE,
                        28,
                        Achievement.FULL_MONTH));
    }

    @Test
    void aTrophyOutlastsADeletedResult() {
        List<Result> month = new ArrayList<>(dailies(28));
        month.set(3, month.get(3).with(Result.Status.DELETED));
        assertThat(new Statistics(month).trophies()).containsExactly(YearMonth.from(FIRST));
        assertThat(new Statistics(dailies(27)).trophies()).isEmpty();
    }

    @Test
    void aChapterCountsOnceAllOfItIsMastered() {
        Map<String, Score> scores = new HashMap<>();
        for (Technique technique : Chapter.SINGLES.techniques()) {
            assertThat(earned(Statistics.NONE, new Course(scores, true))).doesNotContain(Achievement.CHAPTER);
            scores.put(technique.id(), new Score(3, 3));
        }
        assertThat(earned(Statistics.NONE, new Course(scores, true)))
                .containsExactly(Achievement.FIRST_TECHNIQUE, Achievement.CHAPTER);
    }

    @ParameterizedTest
    @EnumSource(Achievement.class)
    void eachHasItsWords(Achievement achievement) {
        assertThat(List.of(Messages.key("achievement", achievement), Messages.key("achievement.about", achievement)))
                .allMatch(new Messages(Language.ENGLISH)::has);
    }

    private static List<Achievement> earned(Statistics statistics, Course course) {
        return Stream.of(Achievement.values())
                .filter(each -> each.isEarned(statistics, course))
                .toList();
    }

    private static List<Result> dailies(int days) {
        return IntStream.range(0, days)
                .mapToObj(day -> win(day, Difficulty.MEDIUM, Timing.FAIR))
                .toList();
    }

    private static Result win(int day, Difficulty level, Timing timing) {
        LocalDate date = FIRST.plusDays(day);
        return new Result("g" + day, Kind.classic(level), date, true, 900_000, timing, date, Result.Status.COUNTED, "");
    }
}
