package nonet.game;

import java.util.List;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;

/** What a player chooses for a new game, and what statistics are kept apart by: a board and a level. */
public record Kind(Variant variant, Difficulty level) {
    public static Kind classic(Difficulty level) {
        return new Kind(Variant.CLASSIC, level);
    }

    public static Kind of(Puzzle puzzle) {
        return new Kind(puzzle.givens().rules().variant(), puzzle.difficulty());
    }

    /** The levels at which the variant is made, from easy to hard. */
    public static List<Kind> offered(Variant variant) {
        return Recipe.levels(variant).stream()
                .map(level -> new Kind(variant, level))
                .toList();
    }

    /** This kind or, since a puzzle from elsewhere can be harder than any that we make of its board, the hardest that we do. */
    public Kind nearestOffered() {
        List<Kind> offered = offered(variant);
        return offered.contains(this) ? this : offered.get(offered.size() - 1);
    }

    /** This takes a moment. */
    public Puzzle generate(long seed) {
        return Generator.generate(variant, level, seed);
    }
}
