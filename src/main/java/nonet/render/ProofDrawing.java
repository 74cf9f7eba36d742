package nonet.render;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Condition;
import nonet.engine.grid.House;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.render.Overlay.Role;

/** Draws one line of a proof, on the board as it would be if the suppositions in force were true. */
final class ProofDrawing {
    private ProofDrawing() {}

    static Overlay at(int index, List<ProofLine> lines, Candidates before) {
        List<ProofLine> earlier = inForce(lines.subList(0, index));
        ProofLine current = lines.get(index);
        Candidates supposed = before;
        for (ProofLine line : earlier) {
            supposed = places(line) ? supposed.place(line.candidate()) : supposed.without(candidates(line));
        }
        Sketch sketch = new Sketch(supposed).showCandidates(before.grid().cellsWith(0));
        for (ProofLine line : earlier) {
            if (places(line)) {
                sketch.mark(candidates(line), Role.TRUE);
            }
            if (line.kind() == ProofLine.Kind.SUPPOSED) {
                sketch.frame(line.cells());
            }
        }
        House house = current.house();
        Pattern.Leftover sum = current.leftover();
        Condition condition = current.condition();
        sketch.shade(
                condition != null
                        ? condition.area()
                        : sum != null ? sum.cells() : house == null ? current.cells() : house.cells());
        sketch.outline(sum == null ? List.of() : sum.houses());
        if (current.kind() == ProofLine.Kind.SUPPOSED) {
            sketch.frame(current.cells());
        }
        if (current.kind() == ProofLine.Kind.IMPASSE) {
            // What the cell or the house had before the first supposition, and has lost.
            DigitSet lost = house == null ? DigitSet.ANY : current.digits();
            for (Cell cell : current.cells().intersect(supposed.grid().cellsWith(0))) {
                before.get(cell)
                        .intersect(lost)
                        .forEach(digit -> sketch.mark(List.of(new Candidate(cell, digit)), Role.REMOVED));
            }
        } else {
            sketch.mark(candidates(current), places(current) ? Role.PLACED : Role.REMOVED);
        }
        return sketch.toOverlay();
    }

    /** The lines that are not in a branch which has ended. */
    private static List<ProofLine> inForce(List<ProofLine> lines) {
        List<ProofLine> kept = new ArrayList<>();
        for (ProofLine line : lines) {
            kept.add(line);
            if (line.kind() == ProofLine.Kind.IMPASSE) {
                kept.removeIf(other -> other.depth() == line.depth());
            }
        }
        return kept;
    }

    private static boolean places(ProofLine line) {
        return line.kind() == ProofLine.Kind.SUPPOSED || line.kind() == ProofLine.Kind.FORCED;
    }

    private static List<Candidate> candidates(ProofLine line) {
        return line.digits().toList().stream()
                .map(digit -> new Candidate(line.cells().first(), digit))
                .toList();
    }
}
