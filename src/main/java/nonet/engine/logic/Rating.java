package nonet.engine.logic;

/** A place on Sudoku Explainer's scale, in tenths, and the technique that earned it. */
public record Rating(int tenths, Technique technique) {
    public Difficulty difficulty() {
        Difficulty level = Difficulty.EASY;
        for (Difficulty candidate : Difficulty.values()) {
            if (tenths >= candidate.lowestTenths()) {
                level = candidate;
            }
        }
        return level;
    }

    /** The harder of the two; this one if they are equal. */
    public Rating max(Rating other) {
        return other.tenths > tenths ? other : this;
    }

    /** The rating as it is printed: {@code 4.2}, or {@code 9.0+} when logic gives out. */
    @Override
    public String toString() {
        return technique.isDeduction() ? tenths / 10 + "." + tenths % 10 : "9.0+";
    }
}
