package nonet.game;

import java.util.List;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;

/** What a player chooses for a new game, and what statistics are kept apart by: a board and a level. */
public record Kind(Preset preset, Difficulty level) {
    public static Kind classic(Difficulty level) {
        return new Kind(Preset.CLASSIC, level);
    }

    public static Kind of(Puzzle puzzle) {
        return new Kind(Preset.of(puzzle.givens().rules()), puzzle.difficulty());
    }

    /** The levels at which the preset is made, from easy to hard. */
    public static List<Kind> offered(Preset preset) {
        return Recipe.levels(preset).stream()
                .map(level -> new Kind(preset, level))
                .toList();
    }

    /** This kind if we make it. A puzzle from elsewhere can be harder, which gives our hardest, or of other rules, which gives classic. */
    public Kind nearestOffered() {
        if (!Preset.OFFERED.contains(preset)) {
            return classic(level);
        }
        List<Difficulty> levels = Recipe.levels(preset);
        return levels.contains(level) ? this : new Kind(preset, levels.get(levels.size() - 1));
    }

    /** This takes a moment. */
    public Puzzle generate(long seed) {
        return Generator.generate(preset, level, seed);
    }
}
