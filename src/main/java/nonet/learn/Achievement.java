package nonet.learn;

import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.Timing;
import nonet.progress.Statistics;

/** Something worth having done. None is stored: each is worked out from the results and the practice scores. */
public enum Achievement {
    FIRST_WIN(1),
    FIRST_DAILY(1),
    HARD_UNAIDED(1),
    FIRST_KILLER(1),
    FIRST_TECHNIQUE(1),
    OWN_PUZZLE(1),
    WEEK(7),
    QUICK_EASY(1),
    CHAPTER(1),
    TWENTY_FIVE(25),
    EXPERT_UNAIDED(1),
    SEVEN_BOARDS(7),
    QUICK_HARD(1),
    FULL_MONTH(1),
    EXPERT_KILLER(1),
    MASTER_UNAIDED(1),
    WHOLE_DAY(Difficulty.values().length),
    HUNDRED_DAILIES(100),
    FIVE_HUNDRED(500),
    EXTREME_UNAIDED(1),
    WHOLE_COURSE(Chapter.values().length);

    private final int goal;

    Achievement(int goal) {
        this.goal = goal;
    }

    /** The greatest of the achievements that this game has brought, if it has brought any. */
    public static Optional<Achievement> earnedBy(String game, Statistics statistics, Course course) {
        Statistics before = statistics.without(game);
        return Stream.of(values())
                .filter(each -> each.isEarned(statistics, course) && !each.isEarned(before, course))
                .max(Comparator.naturalOrder());
    }

    public int goal() {
        return goal;
    }

    public boolean isEarned(Statistics statistics, Course course) {
        return count(statistics, course) >= goal;
    }

    /** How far the player is towards the goal. */
    public long count(Statistics statistics, Course course) {
        return switch (this) {
            case FIRST_WIN, TWENTY_FIVE, FIVE_HUNDRED -> statistics.won();
            case FIRST_DAILY, HUNDRED_DAILIES -> statistics.solvedDays();
            case WEEK -> statistics.longestStreak();
            case FULL_MONTH -> statistics.trophies().size();
            case WHOLE_DAY -> statistics.mostLevelsInADay();
            case HARD_UNAIDED -> timed(statistics, Kind.classic(Difficulty.HARD), Long.MAX_VALUE);
            case EXPERT_UNAIDED -> timed(statistics, Kind.classic(Difficulty.EXPERT), Long.MAX_VALUE);
            case MASTER_UNAIDED -> timed(statistics, Kind.classic(Difficulty.MASTER), Long.MAX_VALUE);
            case EXTREME_UNAIDED -> timed(statistics, Kind.classic(Difficulty.EXTREME), Long.MAX_VALUE);
            case EXPERT_KILLER -> timed(statistics, new Kind(Preset.KILLER, Difficulty.EXPERT), Long.MAX_VALUE);
            case QUICK_EASY -> timed(statistics, Kind.classic(Difficulty.EASY), TimeUnit.MINUTES.toMillis(4));
            case QUICK_HARD -> timed(statistics, Kind.classic(Difficulty.HARD), TimeUnit.MINUTES.toMillis(10));
            case FIRST_KILLER -> statistics.hasWon(Preset.KILLER) ? 1 : 0;
            case SEVEN_BOARDS ->
                Preset.OFFERED.stream().filter(statistics::hasWon).count();
            case OWN_PUZZLE ->
                statistics.wins().stream()
                        .filter(win -> win.timing() == Timing.IMPORTED)
                        .count();
            case FIRST_TECHNIQUE -> course.mastered(Course.TECHNIQUES);
            case CHAPTER, WHOLE_COURSE ->
                Stream.of(Chapter.values()).filter(course::isMastered).count();
        };
    }

    /** 1 if the player has a time that counts for this kind of game, and it is under the limit. */
    private static int timed(Statistics statistics, Kind kind, long underMillis) {
        return statistics.at(kind).best().orElse(Long.MAX_VALUE) < underMillis ? 1 : 0;
    }
}
