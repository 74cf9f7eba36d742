package nonet.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import org.jspecify.annotations.Nullable;

/** What a puzzle should be like. Start from {@link #ANY} and narrow it. */
public final class Recipe {
    /** No Sudoku with fewer givens has a single solution (McGuire, Tugemann and Civario, 2012). */
    public static final int FEWEST_GIVENS = 17;

    private static final int ANY_GIVENS = -1;

    /** A classic puzzle of any level and any number of givens, in a half-turn pattern. */
    public static final Recipe ANY = new Recipe(Preset.CLASSIC, null, ANY_GIVENS, Symmetry.HALF_TURN, null);

    /** Twenty givens, placed freely, at whatever level they turn out to be. */
    public static final Recipe CLASSIC = ANY.withSymmetry(Symmetry.NONE).withGivens(20);

    private final Preset preset;
    private final @Nullable Difficulty difficulty;
    private final int givens;
    private final Symmetry symmetry;

    private final @Nullable Technique technique;

    private Recipe(
            Preset preset,
            @Nullable Difficulty difficulty,
            int givens,
            Symmetry symmetry,
            @Nullable Technique technique) {
        this.preset = preset;
        this.technique = technique;
        this.difficulty = difficulty;
        this.givens = givens;
        this.symmetry = symmetry;
    }

    /** The levels at which puzzles of the preset are made, from easy to hard. */
    public static List<Difficulty> levels(Preset preset) {
        List<Difficulty> all = List.of(Difficulty.values());
        return all.subList(0, all.indexOf(Plan.of(preset).hardest()) + 1);
    }

    /** The fewest givens that may be asked for. Counts near it can be too rare to find. */
    public static int fewestGivens(Preset preset) {
        return Plan.of(preset).fewestGivens();
    }

    /** Whether only the easy puzzles of the preset have givens. */
    public static boolean isBareAboveEasy(Preset preset) {
        return Plan.of(preset).cutsCages();
    }

    /** The most givens that may be asked for, which leave one blank. */
    public static int mostGivens(Preset preset) {
        return preset.size() * preset.size() - 1;
    }

    /** A puzzle on this kind of board. Choose it before the number of givens, whose range depends on it. */
    public Recipe withPreset(Preset board) {
        return new Recipe(board, difficulty, givens, symmetry, technique);
    }

    public Recipe withDifficulty(Difficulty level) {
        return new Recipe(preset, level, givens, symmetry, technique);
    }

    /** Exactly so many givens: from 17 to 80 on the classic board. Of Killers, the easy ones alone have any. */
    public Recipe withGivens(int count) {
        if (count < fewestGivens(preset) || count > mostGivens(preset)) {
            throw new IllegalArgumentException(
                    "a puzzle has " + fewestGivens(preset) + " to " + mostGivens(preset) + " givens, not " + count);
        }
        return new Recipe(preset, difficulty, count, symmetry, technique);
    }

    /** The pattern of the givens, and of a Killer's cages. */
    public Recipe withSymmetry(Symmetry pattern) {
        return new Recipe(preset, difficulty, givens, pattern, technique);
    }

    /** A puzzle that needs the technique. Without a level it is the hardest step, unless it is one of the rarest. */
    public Recipe withTechnique(Technique needed) {
        return new Recipe(preset, difficulty, givens, symmetry, needed);
    }

    /** False if the parts plainly contradict each other. A recipe that passes may still have no puzzle. */
    boolean isPossible() {
        RatingRange ratings = RatingRange.of(this);
        boolean givensFit = givens == ANY_GIVENS
                || (givens >= fewestGivens(preset)
                        && givens <= mostGivens(preset)
                        && symmetry.allows(givens, preset.size())
                        && (!isBareAboveEasy(preset) || ratings.isEasy() == (givens > 0)));
        boolean levelFits = difficulty == null || levels(preset).contains(difficulty);
        boolean techniqueFits = technique == null
                || (technique.rates()
                        && technique.suits(preset.sample().rules())
                        && !ratings.endsBelow(technique.rating().tenths()));
        return Preset.OFFERED.contains(preset) && givensFit && levelFits && techniqueFits;
    }

    /** For a recipe with a technique: it need only be one of the steps, and none is of a harder level. */
    Recipe atLevelOfTechnique() {
        return withDifficulty(technique().orElseThrow().rating().difficulty());
    }

    Plan plan() {
        return Plan.of(preset);
    }

    public Preset preset() {
        return preset;
    }

    public Optional<Technique> technique() {
        return Optional.ofNullable(technique);
    }

    public Optional<Difficulty> difficulty() {
        return Optional.ofNullable(difficulty);
    }

    public OptionalInt givens() {
        return givens == ANY_GIVENS ? OptionalInt.empty() : OptionalInt.of(givens);
    }

    public Symmetry symmetry() {
        return symmetry;
    }
}
