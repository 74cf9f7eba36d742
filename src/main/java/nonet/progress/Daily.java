package nonet.progress;

import java.time.LocalDate;
import nonet.engine.generate.Generator;
import nonet.engine.logic.Difficulty;
import nonet.game.GameRecord;

/** The daily puzzle. It comes from the date alone, so everyone has the same one with no network. */
public final class Daily {
    private Daily() {}

    public static String id(LocalDate date) {
        return "daily-" + date;
    }

    /** The week starts gently and is hardest at its end. */
    public static GameRecord game(LocalDate date) {
        Difficulty level = switch (date.getDayOfWeek()) {
            case MONDAY -> Difficulty.EASY;
            case TUESDAY, WEDNESDAY -> Difficulty.MEDIUM;
            case THURSDAY, FRIDAY -> Difficulty.HARD;
            case SATURDAY, SUNDAY -> Difficulty.EXPERT;
        };
        return GameRecord.fresh(id(date), Generator.generate(level, date.toEpochDay()), date);
    }
}
