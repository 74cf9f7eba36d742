package nonet.engine.generate;

import java.util.Arrays;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;

/** The ratings that a generated puzzle may have, in tenths, with both ends included. */
record RatingRange(int lowest, int highest) {
    /** Harder puzzles are slow to rate, so they are made only when a recipe asks for a technique that is harder. */
    private static final int USUAL_HIGHEST = 75;

    static RatingRange of(Recipe recipe) {
        if (recipe.difficulty().isEmpty()) {
            return new RatingRange(
                    0, recipe.technique().map(Technique::ceilingTenths).orElse(USUAL_HIGHEST));
        }
        int lowest = recipe.difficulty().get().lowestTenths();
        int forTechnique = recipe.technique().map(Technique::ceilingTenths).orElse(0);
        int endOfLevel = Arrays.stream(Difficulty.values())
                .filter(level -> level.lowestTenths() > lowest)
                .mapToInt(harder -> harder.lowestTenths() - 1)
                .min()
                .orElse(Math.max(USUAL_HIGHEST, forTechnique));
        return new RatingRange(lowest, endOfLevel);
    }

    /** Whether no puzzle is too easy. */
    boolean startsAtZero() {
        return lowest == 0;
    }

    boolean endsBelow(int tenths) {
        return highest < tenths;
    }
}
