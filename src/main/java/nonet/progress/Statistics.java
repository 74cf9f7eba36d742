package nonet.progress;

import java.time.LocalDate;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nonet.engine.logic.Difficulty;

/** Figures drawn from the player's results, which are listed oldest first. Helped games count, but set no times. */
public record Statistics(List<Result> results) {
    public long played(Difficulty level) {
        return at(level).count();
    }

    public long won(Difficulty level) {
        return at(level).filter(Result::won).count();
    }

    /** The wins, oldest first. */
    public List<Result> wins(Difficulty level) {
        return at(level).filter(Result::won).toList();
    }

    public OptionalLong best(Difficulty level) {
        return unaidedTimes(level).min();
    }

    public OptionalLong median(Difficulty level) {
        long[] times = unaidedTimes(level).sorted().toArray();
        return times.length == 0
                ? OptionalLong.empty()
                : OptionalLong.of((times[(times.length - 1) / 2] + times[times.length / 2]) / 2);
    }

    public boolean solvedDaily(LocalDate date) {
        return results.stream().anyMatch(result -> result.won() && date.equals(result.daily()));
    }

    /** Days in a row whose daily puzzle is solved. Today's being still open does not break the run. */
    public int streak(LocalDate today) {
        int streak = 0;
        for (LocalDate day = solvedDaily(today) ? today : today.minusDays(1);
                solvedDaily(day);
                day = day.minusDays(1)) {
            streak++;
        }
        return streak;
    }

    private Stream<Result> at(Difficulty level) {
        return results.stream().filter(result -> result.level() == level);
    }

    private LongStream unaidedTimes(Difficulty level) {
        return at(level).filter(result -> result.won() && !result.helped()).mapToLong(Result::millis);
    }
}
