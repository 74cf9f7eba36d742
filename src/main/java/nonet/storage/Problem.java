package nonet.storage;

import java.nio.file.Path;

/**
 * Something about the player's files that they should be told.
 *
 * @param file the file that was kept aside, or the place that could not be used
 * @param detail the system's own words for the cause, if it gave any
 */
public record Problem(Kind kind, Path file, String detail) {
    /** What went wrong. */
    public enum Kind {
        /** A damaged file was kept aside, and its twin took its place. */
        RECOVERED,
        /** A damaged file was kept aside, and there is no good copy. */
        DAMAGED,
        /** A file from a newer version was kept aside. */
        NEWER,
        /** A file cannot be read just now. It is left as it is. */
        UNREADABLE,
        /** Something cannot be written. */
        UNUSABLE,
        /** Everything that could not be written has been written now. */
        USABLE_AGAIN
    }
}
