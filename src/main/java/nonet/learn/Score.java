package nonet.learn;

/** How many practice positions of one technique the player has tried, and solved at the first answer. */
public record Score(int tried, int solved) {
    public static final Score NONE = new Score(0, 0);

    public Score after(boolean right) {
        return new Score(tried + 1, right ? solved + 1 : solved);
    }
}
