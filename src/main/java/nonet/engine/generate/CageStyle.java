package nonet.engine.generate;

import nonet.engine.logic.Difficulty;

/** The cages that make a level likely. Small ones tell the player most. */
enum CageStyle {
    /** For easy puzzles, in which the givens do the work, and for hard ones. */
    MIXED("22223333445", 1),
    /** For medium puzzles. */
    TELLING("2222233334", 4),
    /** For expert puzzles. */
    VAGUE("2233344455", 3);

    /** The size of each cage is one of these digits, drawn at random. */
    private final String sizes;

    private final int choices;

    CageStyle(String sizes, int choices) {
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
        return sizes.charAt(chance.below(sizes.length())) - '0';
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
