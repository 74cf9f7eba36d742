package nonet.engine.logic;

import nonet.ids.Ids;

/** The levels, each a band of ratings that ends where the next begins. */
public enum Difficulty {
    EASY(0),
    MEDIUM(15),
    HARD(25),
    EXPERT(32),
    MASTER(45),
    EXTREME(65);

    private final int lowestTenths;

    Difficulty(int lowestTenths) {
        this.lowestTenths = lowestTenths;
    }

    /** The name in files and on the command line. */
    public String id() {
        return Ids.of(this);
    }

    /** The lowest rating of the level, in tenths. */
    public int lowestTenths() {
        return lowestTenths;
    }

    /** The highest rating of the level, in tenths. The last level has no end. */
    public int highestTenths() {
        return this == EXTREME ? Integer.MAX_VALUE : values()[ordinal() + 1].lowestTenths - 1;
    }
}
