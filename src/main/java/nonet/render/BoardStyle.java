package nonet.render;

/**
 * How the player likes the board drawn, apart from its colours.
 *
 * @param large whether digits, and above all notes, are drawn larger
 * @param textures whether each cell colour has a texture too, so that it can be told apart without colour vision
 * @param letters whether the digits above 9 are drawn as A to G
 */
public record BoardStyle(boolean large, boolean textures, boolean letters) {
    public static final BoardStyle PLAIN = new BoardStyle(false, false, false);
}
