package nonet.render;

import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.game.NoteLink;

/**
 * The candidate that a click would mark.
 *
 * @param start the first end of a link that is being drawn
 * @param strong the kind of that link
 */
public record Aim(Optional<Candidate> start, boolean strong, Optional<Candidate> target) {
    /** The link that a click would draw. */
    Optional<NoteLink> link() {
        return start.flatMap(from -> target.filter(to -> !to.equals(from)).map(to -> new NoteLink(from, to, strong)));
    }
}
