package nonet.game;

/**
 * What the player knows a puzzle by.
 *
 * @param title the puzzle's own, or empty
 * @param author the puzzle's setter, or empty
 * @param collection the id of the collection that it was chosen from, or empty
 * @param name that collection's name
 * @param row its place there, counted from 0
 */
public record Source(String title, String author, String collection, String name, int row) {
    public static final Source NONE = titled("", "");

    public static Source titled(String title, String author) {
        return new Source(title, author, "", "", 0);
    }

    public boolean isEmpty() {
        return title.isEmpty() && author.isEmpty() && !inCollection();
    }

    public boolean inCollection() {
        return !collection.isEmpty();
    }
}
