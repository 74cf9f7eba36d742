package nonet.engine.generate;

import java.util.List;
import nonet.engine.logic.Difficulty;

/** The cages that make a level likely. Small ones tell the player most. */
enum CageStyle {
    /** For easy puzzles, in which the givens do the work, and for hard ones. */
    MIXED(List.of(2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5), 1),
    TELLING(List.of(2, 2, 2, 2, 2, 3, 3, 3, 3, 4), 4),
    VAGUE(List.of(2, 3, 3, 3, 4, 4, 4, 5, 5), 1);

    private final List<Integer> sizes;
    private final int choices;

    CageStyle(List<Integer> sizes, int choices) {
        this.sizes = sizes;
        this.choices = choices;
    }

    static CageStyle of(RatingRange ratings) {
        if (ratings.endsBelow(Difficulty.HARD.lowestTenths())) {
            return ratings.isEasy() ? MIXED : TELLING;
        }
        return ratings.endsBelow(Difficulty.EXPERT.lowestTenths()) ? MIXED : VAGUE;
    }

    int drawSize(Chance chance) {
        return sizes.get(chance.below(sizes.size()));
    }

    /** Each cage is the most telling of so many shapes. */
    int choices() {
        return choices;
    }
}
