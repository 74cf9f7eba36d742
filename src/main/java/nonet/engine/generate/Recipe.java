package nonet.engine.generate;

import java.util.Optional;
import java.util.OptionalInt;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import org.jspecify.annotations.Nullable;

/** What a puzzle should be like. Start from {@link #ANY} and narrow it. */
public final class Recipe {
    /** No Sudoku with fewer givens has a single solution (McGuire, Tugemann and Civario, 2012). */
    public static final int FEWEST_GIVENS = 17;

    public static final int MOST_GIVENS = 80;

    /** Any level and any number of givens, in a half-turn pattern. */
    public static final Recipe ANY = new Recipe(null, 0, Symmetry.HALF_TURN, null);

    /** Twenty givens, placed freely, at whatever level they turn out to be. */
    public static final Recipe CLASSIC = ANY.withSymmetry(Symmetry.NONE).withGivens(20);

    private final @Nullable Difficulty difficulty;
    private final int givens;
    private final Symmetry symmetry;

    private final @Nullable Technique technique;

    private Recipe(@Nullable Difficulty difficulty, int givens, Symmetry symmetry, @Nullable Technique technique) {
        this.technique = technique;
        this.difficulty = difficulty;
        this.givens = givens;
        this.symmetry = symmetry;
    }

    public Recipe withDifficulty(Difficulty level) {
        return new Recipe(level, givens, symmetry, technique);
    }

    /** Exactly so many givens, from 17 to 80. */
    public Recipe withGivens(int count) {
        if (count < FEWEST_GIVENS || count > MOST_GIVENS) {
            throw new IllegalArgumentException("a puzzle has 17 to 80 givens, not " + count);
        }
        return new Recipe(difficulty, count, symmetry, technique);
    }

    public Recipe withSymmetry(Symmetry pattern) {
        return new Recipe(difficulty, givens, pattern, technique);
    }

    /** A puzzle that needs the technique. Without a level it is the hardest step, unless it is one of the rarest. */
    public Recipe withTechnique(Technique needed) {
        return new Recipe(difficulty, givens, symmetry, needed);
    }

    public Optional<Technique> technique() {
        return Optional.ofNullable(technique);
    }

    public Optional<Difficulty> difficulty() {
        return Optional.ofNullable(difficulty);
    }

    public OptionalInt givens() {
        return givens == 0 ? OptionalInt.empty() : OptionalInt.of(givens);
    }

    public Symmetry symmetry() {
        return symmetry;
    }
}
