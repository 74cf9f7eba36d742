package nonet.render;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.render.Overlay.Arrow;
import nonet.render.Overlay.Role;

/** Draws the links of a chain as marked candidates with arrows between them. */
final class ChainDrawing {
    /** More arrows than this are a tangle, so the whole of such a chain is drawn faint. */
    private static final int MOST_STRONG_ARROWS = 10;

    private ChainDrawing() {}

    static Sketch whole(List<Inference> links, Candidates before) {
        Sketch sketch = new Sketch(before);
        boolean tangled = links.stream().mapToInt(link -> link.causes().size()).sum() > MOST_STRONG_ARROWS;
        links.forEach(link -> draw(sketch, link, tangled));
        return sketch;
    }

    /** One link, after the fainter ones that lead to it from its supposition. */
    static Sketch upTo(int index, List<Inference> links, Candidates before) {
        int supposition = index;
        while (!links.get(supposition).causes().isEmpty()) {
            supposition--;
        }
        Sketch sketch = new Sketch(before);
        links.subList(supposition, index).forEach(link -> draw(sketch, link, true));
        Inference current = links.get(index);
        draw(sketch, current, false);
        House house = current.house();
        return sketch.shade(house == null ? current.claim().cells() : house.cells())
                .frame(current.claim().cells());
    }

    private static void draw(Sketch sketch, Inference link, boolean faint) {
        Claim claim = link.claim();
        sketch.mark(Candidate.in(claim.cells(), claim.digit()), claim.holds() ? Role.TRUE : Role.FALSE);
        link.causes().forEach(cause -> sketch.add(new Arrow(cause, claim, faint)));
    }
}
