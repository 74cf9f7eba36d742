package nonet.game;

import nonet.engine.cell.Candidate;

/**
 * A line between two candidates. It reads the same from either end.
 *
 * @param strong whether it says that one of the two is true; a weak link says that one of them is false
 */
public record NoteLink(Candidate from, Candidate to, boolean strong) {
    public NoteLink {
        if (from.equals(to)) {
            throw new IllegalArgumentException("a link needs two candidates, and has only " + from);
        }
    }

    public boolean touches(Candidate candidate) {
        return from.equals(candidate) || to.equals(candidate);
    }

    /** Whether the other link has the same ends, whatever its kind. */
    public boolean liesOn(NoteLink other) {
        return touches(other.from) && touches(other.to);
    }

    /** The end that is not this one. */
    public Candidate beyond(Candidate end) {
        return from.equals(end) ? to : from;
    }

    public NoteLink reversed() {
        return new NoteLink(to, from, strong);
    }
}
