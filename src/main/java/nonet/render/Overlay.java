package nonet.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;

/**
 * What a hint or a lesson draws on the board.
 *
 * @param outlined houses that are affected by the shaded ones, such as the columns of an X-Wing in rows
 * @param notes candidates that are shown in place of the player's notes
 * @param crosses digits that cannot go in a cell, and so are not among its candidates
 * @param lettered the groups of cells that the words call A, B, C and so on
 * @param goal the cell to which the steps are heading
 */
public record Overlay(
        CellSet shaded,
        List<House> outlined,
        CellSet framed,
        Map<Cell, DigitSet> notes,
        List<Badge> badges,
        List<Arrow> arrows,
        List<Ray> rays,
        List<Candidate> crosses,
        List<CellSet> lettered,
        CellSet goal) {
    public static final Overlay NONE = shading(CellSet.NONE, CellSet.NONE);

    /** What a badge says of its candidate. Each has a shape of its own as well as a colour. */
    public enum Role {
        PATTERN,
        TRUE,
        FALSE,
        REMOVED,
        PLACED,

        /** Both true and false. The step's result may be a second badge on the same candidate. */
        CONTRADICTION
    }

    /** A marked candidate. */
    public record Badge(Candidate candidate, Role role) {}

    /** One claim forcing another: solid towards a true one, dashed towards a false one. */
    public record Arrow(Claim from, Claim to, boolean faint) {}

    /** A placed digit that keeps itself out of some cells. */
    public record Ray(Cell from, CellSet blocked) {}

    public static Overlay shading(CellSet shaded, CellSet framed) {
        return new Overlay(
                shaded,
                List.of(),
                framed,
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                CellSet.NONE);
    }

    /** Whether this draws notes, a badge or a cross in the cell. */
    boolean marks(Cell cell) {
        return notes.containsKey(cell)
                || ((!badges.isEmpty() || !crosses.isEmpty()) && !marked(cell).isEmpty());
    }

    /** The digits of the cell that have a badge or a cross. */
    DigitSet marked(Cell cell) {
        return DigitSet.of(Stream.concat(badges.stream().map(Badge::candidate), crosses.stream())
                .filter(mark -> mark.cell().equals(cell))
                .mapToInt(Candidate::digit)
                .toArray());
    }

    boolean crosses(Cell cell) {
        return crosses.stream().anyMatch(cross -> cross.cell().equals(cell));
    }

    public Overlay withBadges(List<Candidate> candidates, Role role) {
        List<Badge> more = new ArrayList<>(badges);
        candidates.forEach(candidate -> more.add(new Badge(candidate, role)));
        return new Overlay(shaded, outlined, framed, notes, more, arrows, rays, crosses, lettered, goal);
    }

    public Overlay without(Role role) {
        List<Badge> others =
                badges.stream().filter(badge -> badge.role() != role).toList();
        return new Overlay(shaded, outlined, framed, notes, others, arrows, rays, crosses, lettered, goal);
    }

    public Overlay withGoal(CellSet cell) {
        return new Overlay(shaded, outlined, framed, notes, badges, arrows, rays, crosses, lettered, cell);
    }
}
