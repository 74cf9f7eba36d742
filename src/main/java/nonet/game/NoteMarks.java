package nonet.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import org.jspecify.annotations.Nullable;

/**
 * The colours and links that the player has put on candidates. They outlast their candidates, as pencil marks do an
 * entry: {@link Position#shownMarks} has those that can be seen.
 *
 * @param colours 1 to 9 for each coloured candidate
 * @param links the oldest first, and at most one between any two candidates
 */
public record NoteMarks(Map<Candidate, Integer> colours, List<NoteLink> links) {
    public static final NoteMarks NONE = new NoteMarks(Map.of(), List.of());

    public NoteMarks {
        colours = Map.copyOf(colours);
        links = List.copyOf(links);
    }

    public boolean isEmpty() {
        return colours.isEmpty() && links.isEmpty();
    }

    /** The candidate's colour, or 0. */
    public int colour(Candidate candidate) {
        return colours.getOrDefault(candidate, 0);
    }

    public List<NoteLink> linksAt(Candidate candidate) {
        return links.stream().filter(link -> link.touches(candidate)).toList();
    }

    /** Whether a link of the same kind joins the same candidates. */
    public boolean has(NoteLink link) {
        return links.contains(link) || links.contains(link.reversed());
    }

    /** The cells with a coloured candidate or the end of a link. */
    public CellSet cells() {
        CellSet cells = Candidate.cellsOf(colours.keySet());
        for (NoteLink link : links) {
            cells = cells.with(link.from().cell()).with(link.to().cell());
        }
        return cells;
    }

    public List<NoteLink> linksNotIn(NoteMarks other) {
        return links.stream().filter(link -> !other.has(link)).toList();
    }

    /** The marks on the cell's candidates, and the links that end there. */
    NoteMarks in(Cell cell) {
        return new NoteMarks(
                keeping(candidate -> candidate.cell().equals(cell)).colours,
                links.stream()
                        .filter(link -> link.from().cell().equals(cell)
                                || link.to().cell().equals(cell))
                        .toList());
    }

    /** The colour 0 takes the candidates' colours off. */
    NoteMarks withColour(List<Candidate> candidates, int colour) {
        Map<Candidate, Integer> changed = new HashMap<>(colours);
        candidates.forEach(candidate -> changed.compute(candidate, (same, old) -> colour == 0 ? null : colour));
        return new NoteMarks(changed, links);
    }

    NoteMarks with(NoteLink link) {
        if (has(link)) {
            return this;
        }
        List<NoteLink> changed = new ArrayList<>(without(link).links);
        changed.add(link);
        return new NoteMarks(colours, changed);
    }

    NoteMarks without(NoteLink link) {
        return new NoteMarks(
                colours, links.stream().filter(other -> !other.liesOn(link)).toList());
    }

    /** A link is kept only if both of its ends are. */
    NoteMarks keeping(Predicate<Candidate> kept) {
        Map<Candidate, Integer> left = new HashMap<>(colours);
        left.keySet().removeIf(kept.negate());
        return new NoteMarks(
                left,
                links.stream()
                        .filter(link -> kept.test(link.from()) && kept.test(link.to()))
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NoteMarks that && colours.equals(that.colours) && links.equals(that.links);
    }

    @Override
    public int hashCode() {
        return Objects.hash(colours, links);
    }
}
