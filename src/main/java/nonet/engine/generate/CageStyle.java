package nonet.engine.generate;

import java.util.List;
import nonet.engine.logic.Difficulty;

/** The cages that make a level likely. Small ones tell the player most. */
enum CageStyle {
    /** For easy puzzles, in which the givens do the work, and for hard ones. */
    MIXED(List.of(2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5), 1),
    TELLING(List.of(2, 2, 2, 2, 2, 3, 3, 3, 3, 4), 4),
    VAGUE(List.of(2, 2, 3, 3, 3, 4, 4, 4, 5, 5), 3);

    private final List<Integer> sizes;
    private final int choices;

    CageStyle(List<Integer> sizes, int choices) {
        this.sizes = sizes;
        this.choices = choices;
    }

    /** Where the recipe has no level, that of its technique is aimed at. */
    static CageStyle of(Recipe recipe) {
        Difficulty level = recipe.difficulty()
                .or(() -> recipe.technique().map(needed -> needed.rating().difficulty()))
                .orElse(Difficulty.HARD);
        return switch (level) {
            case EASY, HARD -> MIXED;
            case MEDIUM -> TELLING;
            case EXPERT, MASTER, EXTREME -> VAGUE;
        };
    }

    int drawSize(Chance chance) {
        return sizes.get(chance.below(sizes.size()));
    }

    /** Each cage is the one of so many shapes that has the lowest {@link #cost}. */
    int choices() {
        return choices;
    }

    /** A cage tells more if it has few combinations, and if it lies in one box, which helps the rule of 45. */
    int cost(int combinations, boolean inOneBox) {
        return switch (this) {
            case MIXED -> 0;
            case TELLING -> combinations + (inOneBox ? 0 : 2);
            case VAGUE -> inOneBox ? 1 : 0;
        };
    }
}
