package nonet.progress;

import java.time.LocalDate;
import java.util.List;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.GameRecord;
import nonet.game.Kind;

/** The daily puzzles: a classic one at each level, and a variant. They come from the date alone, so everyone has the same with no network. */
public final class Daily {
    /** A change to this list would change the variant of every day. */
    private static final List<Preset> VARIANTS = List.of(
            Preset.THERMO,
            Preset.KROPKI,
            Preset.WHISPERS,
            Preset.ARROW,
            Preset.XV,
            Preset.RENBAN,
            Preset.ANTI_KNIGHT,
            Preset.MIXED);

    private Daily() {}

    /** The day's own level: the week starts gently and is hardest at its end. */
    public static Difficulty level(LocalDate date) {
        return switch (date.getDayOfWeek()) {
            case MONDAY -> Difficulty.EASY;
            case TUESDAY, WEDNESDAY -> Difficulty.MEDIUM;
            case THURSDAY, FRIDAY -> Difficulty.HARD;
            case SATURDAY, SUNDAY -> Difficulty.EXPERT;
        };
    }

    public static String id(LocalDate date, Difficulty level) {
        return "daily-" + date + (level == level(date) ? "" : "-" + level.id());
    }

    /** The id under which the puzzle is played now. A win that the player has removed keeps its own, to come back to. */
    public static String freeId(LocalDate date, Difficulty level, Statistics statistics) {
        String id = id(date, level);
        for (int number = 2; statistics.of(id).filter(Result::won).isPresent(); number++) {
            id = id(date, level) + "-" + number;
        }
        return id;
    }

    /** The variant of the day has the day's level. Its eight boards take turns, so each comes at every level in time. */
    public static Kind variant(LocalDate date) {
        return new Kind(VARIANTS.get(Math.floorMod(date.toEpochDay(), VARIANTS.size())), level(date));
    }

    public static String variantId(LocalDate date) {
        return "variant-" + date;
    }

    public static Puzzle variantPuzzle(LocalDate date) {
        return variant(date).generate(Generator.seedOf(date.toEpochDay(), -1));
    }

    public static GameRecord game(LocalDate date, Difficulty level) {
        // Each level needs a seed of its own, or the day's puzzles could share their solution.
        long seed =
                level == level(date) ? date.toEpochDay() : Generator.seedOf(date.toEpochDay(), level.lowestTenths());
        return GameRecord.fresh(id(date, level), Generator.generate(level, seed), date);
    }
}
