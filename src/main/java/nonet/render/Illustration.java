package nonet.render;

import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.House;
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

    /** Only where to look. */
    public static Overlay where(Step step) {
        return Overlay.shading(SearchArea.of(step.pattern()), CellSet.NONE);
    }

    /** The full reasoning or, for a chain, as much as leads up to one link. */
    public static Overlay of(Step step, Candidates before, int link) {
        List<Inference> links = step.pattern().inferences();
        Sketch sketch = link == WHOLE
                ? step.pattern().accept(new PatternDrawing(step, before))
                : ChainDrawing.upTo(link, links, before);
        if (link == WHOLE || link == links.size() - 1) {
            sketch.mark(step.eliminations(), Role.REMOVED).mark(step.placements(), Role.PLACED);
        }
        if (step.needsNotes(before)) {
            sketch.showCandidates(cellsInvolved(step), digitsShown(step));
        }
        return sketch.toOverlay();
    }

    /** Steps meant for players without notes show only their own digits. */
    private static DigitSet digitsShown(Step step) {
        return step.technique().rating().tenths() < Technique.POINTING.rating().tenths()
                ? step.pattern().digits().with(step.placements().get(0).digit())
                : DigitSet.ALL;
    }

    /** The cells whose candidates the step relies on or changes. */
    private static CellSet cellsInvolved(Step step) {
        Pattern pattern = step.pattern();
        CellSet cells = pattern.cells()
                .union(SearchArea.cellsOf(pattern.houses()))
                .union(Candidate.cellsOf(step.eliminations()));
        for (Inference link : pattern.inferences()) {
            House house = link.house();
            if (house != null && link.claim().holds()) {
                cells = cells.union(house.cells());
            }
        }
        return cells;
    }
}
