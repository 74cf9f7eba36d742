package nonet.engine.generate;

import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;

/** The ratings that a generated puzzle may have, in tenths, with both ends included. */
record RatingRange(int lowest, int highest) {
    /** Harder puzzles are slow to rate, so they are made only when a recipe asks for a technique that is harder. */
    private static final int USUAL_HIGHEST = 75;

    static RatingRange of(Recipe recipe) {
        if (recipe.difficulty().isEmpty()) {

            int highest = recipe.technique().map(Technique::ceilingTenths).orElse(USUAL_HIGHEST);
            return new RatingRange(0, Math.min(highest, hardestUnasked(recipe).highestTenths()));
        }
        Difficulty level = recipe.difficulty().get();
        int forTechnique = recipe.technique().map(Technique::ceilingTenths).orElse(0);
        return new RatingRange(
                level.lowestTenths(), Math.min(level.highestTenths(), Math.max(USUAL_HIGHEST, forTechnique)));
    }

    /** A master Killer is made only if its level or a technique asks for it, so that each seed keeps its puzzle. */
    private static Difficulty hardestUnasked(Recipe recipe) {
        if (recipe.plan().cutsCages() && recipe.givens().orElse(0) > 0) {
            return Difficulty.EASY;
        }
        return recipe.plan().cutsCages() && recipe.technique().isEmpty()
                ? Difficulty.EXPERT
                : recipe.plan().hardest();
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
