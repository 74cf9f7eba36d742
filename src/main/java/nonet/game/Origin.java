package nonet.game;

/** Where a game's puzzle came from. */
public enum Origin {
    /** Made by our generator. */
    GENERATED,
    /** Brought by the player: opened, pasted or typed in. */
    IMPORTED,
    /** Played again after it was solved. */
    REPLAYED
}
