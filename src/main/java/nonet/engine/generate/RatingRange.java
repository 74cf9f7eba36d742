package nonet.engine.generate;

import java.util.Arrays;
import java.util.OptionalInt;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;

/** The ratings that a generated puzzle may have, in tenths, with both ends included. */
record RatingRange(int lowest, int highest) {
    /** Harder puzzles are slow to rate, so they are made only when a recipe asks for a technique that is harder. */
    private static final int USUAL_HIGHEST = 75;

    static RatingRange of(Recipe recipe) {
        if (recipe.difficulty().isEmpty()) {

            Difficulty hardest = recipe.plan().cutsCages() && recipe.givens().orElse(0) > 0
                    ? Difficulty.EASY
                    : recipe.plan().hardest();
            int highest = recipe.technique().map(Technique::ceilingTenths).orElse(USUAL_HIGHEST);
            return new RatingRange(0, Math.min(highest, endOf(hardest).orElse(highest)));
        }
        Difficulty level = recipe.difficulty().get();
        int forTechnique = recipe.technique().map(Technique::ceilingTenths).orElse(0);
        return new RatingRange(level.lowestTenths(), endOf(level).orElse(Math.max(USUAL_HIGHEST, forTechnique)));
    }

    /** The last level has no end. */
    private static OptionalInt endOf(Difficulty level) {
        return Arrays.stream(Difficulty.values())
                .filter(other -> other.lowestTenths() > level.lowestTenths())
                .mapToInt(harder -> harder.lowestTenths() - 1)
                .min();
    }

    /** Whether every puzzle in the range is an easy one. */
    boolean isEasy() {
        return endsBelow(Difficulty.MEDIUM.lowestTenths());
    }

    /** Whether no puzzle is too easy. */
    boolean startsAtZero() {
        return lowest == 0;
    }

    boolean endsBelow(int tenths) {
        return highest < tenths;
    }
}
