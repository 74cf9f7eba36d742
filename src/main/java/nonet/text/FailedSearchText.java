package nonet.text;

import java.time.Duration;
import nonet.engine.generate.Recipe;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Preset;

/** Why a search for a puzzle came up empty, for the window and the command line alike. */
public final class FailedSearchText {
    private FailedSearchText() {}

    public static String explain(Messages text, Recipe recipe, Duration limit) {
        int givens = recipe.givens().orElse(0);
        if (!recipe.symmetry().allows(givens, recipe.preset().size())) {
            return text.get(recipe.preset().size() == 9 ? "generate.quarter-turn" : "generate.unsymmetric", givens);
        }
        String why;
        if (recipe.preset() != Preset.CLASSIC) {
            why = "generate.why.rare";
        } else if (givens > 0 && givens <= 22 && recipe.symmetry() != Symmetry.NONE) {
            why = "generate.why.symmetry";
        } else if (givens == Recipe.FEWEST_GIVENS) {
            why = "generate.why.seventeen";
        } else {
            why = givens >= 36 ? "generate.why.many" : "generate.why.rare";
        }
        return text.get("generate.not-found", Messages.time(limit.toMillis())) + " " + text.get(why);
    }
}
