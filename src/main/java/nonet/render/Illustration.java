package nonet.render;

import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.render.Overlay.Role;

/** Turns a step into the drawing that explains it. */
public final class Illustration {
    /** Asks for the whole of a chain, as opposed to one of its links. */
    public static final int WHOLE = -1;

    private Illustration() {}

    /** Only where to look. One shaded cell is easy to miss, so it gets a frame too. */
    public static Overlay where(Step step) {
        CellSet area = SearchArea.of(step.pattern());
        return Overlay.shading(area, area.size() == 1 ? area : CellSet.NONE);
    }

    /** The full reasoning, or the link with this index in {@link Pattern#allLinks}, or that line of a proof. */
    public static Overlay of(Step step, Candidates before, int link) {
        Pattern pattern = step.pattern();
        if (link != WHOLE && pattern instanceof Pattern.Proof proof) {
            return ProofDrawing.at(link, proof.lines(), before);
        }
        Sketch sketch = link == WHOLE
                ? pattern.accept(new PatternDrawing(step, before))
                : ChainDrawing.upTo(link, pattern.allLinks(), before);
        sketch.letter(pattern.sets().stream().map(AlmostLockedSet::cells).toList());
        if (link == WHOLE || link == pattern.allLinks().size() - 1) {
            pattern.contradiction().ifPresent(sketch::contradict);
            sketch.mark(step.placements(), Role.PLACED);
            if (step.technique() == Technique.CAGE_COMBINATIONS) {
                // Most of a cage's candidates go at once, and so many badges would hide the few that stay.
                step.eliminations().forEach(gone -> sketch.cross(CellSet.of(gone.cell()), gone.digit()));
            } else {
                sketch.mark(step.eliminations(), Role.REMOVED);
            }
        }
        // Singles and direct steps are meant for players without notes, and mark all the candidates that they need.
        if (!step.eliminations().isEmpty() || !pattern.inferences().isEmpty()) {
            sketch.showCandidates(cellsInvolved(step));
        }
        return sketch.toOverlay();
    }

    /** The cells whose candidates the step relies on or changes. */
    private static CellSet cellsInvolved(Step step) {
        Pattern pattern = step.pattern();
        CellSet cells = pattern.cells().union(Candidate.cellsOf(step.eliminations()));
        if (!step.technique().isForCages()) {
            // A sum holds whatever the candidates of the other cells in its houses.
            cells = cells.union(SearchArea.cellsOf(pattern.houses()));
        }
        for (Inference link : pattern.inferences()) {
            House house = link.house();
            if (house != null && link.claim().holds()) {
                cells = cells.union(house.cells());
            }
        }
        return cells;
    }
}
