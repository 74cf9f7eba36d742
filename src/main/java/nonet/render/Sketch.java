package nonet.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.render.Overlay.Arrow;
import nonet.render.Overlay.Badge;
import nonet.render.Overlay.Ray;
import nonet.render.Overlay.Role;

/** An overlay in the making, for one position. Each method adds to it. */
final class Sketch {
    private final Candidates before;
    private final List<House> outlined = new ArrayList<>();
    private final Map<Cell, DigitSet> notes = new HashMap<>();
    private final Map<Candidate, Role> roles = new LinkedHashMap<>();
    private final List<Arrow> arrows = new ArrayList<>();
    private final List<Ray> rays = new ArrayList<>();
    private final List<Candidate> crosses = new ArrayList<>();
    private final List<Badge> contradictions = new ArrayList<>();
    private final List<CellSet> lettered = new ArrayList<>();
    private CellSet shaded = CellSet.NONE;
    private CellSet framed = CellSet.NONE;

    Sketch(Candidates before) {
        this.before = before;
    }

    Sketch shade(CellSet cells) {
        shaded = shaded.union(cells);
        return this;
    }

    Sketch outline(List<House> houses) {
        outlined.addAll(houses);
        return this;
    }

    Sketch frame(CellSet cells) {
        framed = framed.union(cells);
        return this;
    }

    /** Gives each group of cells the next letter, and a colour with it. */
    Sketch letter(List<CellSet> groups) {
        lettered.addAll(groups);
        return this;
    }

    /** Shows the cells' candidates in place of the player's notes. */
    Sketch showCandidates(CellSet cells) {
        cells.forEach(cell -> notes.put(cell, before.get(cell)));
        return this;
    }

    /** A candidate that is marked twice keeps the later role. */
    Sketch mark(List<Candidate> candidates, Role role) {
        candidates.forEach(candidate -> roles.put(candidate, role));
        return this;
    }

    /** Marks those of the digits that are candidates in the cells. */
    Sketch mark(CellSet cells, DigitSet digits, Role role) {
        for (Cell cell : cells) {
            before.get(cell).intersect(digits).forEach(digit -> roles.put(new Candidate(cell, digit), role));
        }
        return this;
    }

    Sketch cross(CellSet cells, int digit) {
        crosses.addAll(Candidate.in(cells, digit));
        return this;
    }

    /** Replaces the candidate's mark of true or false. It can still be marked as the step's result. */
    void contradict(Candidate candidate) {
        roles.remove(candidate);
        contradictions.add(new Badge(candidate, Role.CONTRADICTION));
    }

    Sketch add(Arrow arrow) {
        arrows.add(arrow);
        return this;
    }

    Sketch add(Ray ray) {
        rays.add(ray);
        return this;
    }

    Overlay toOverlay() {
        List<Badge> badges = new ArrayList<>(contradictions);
        roles.forEach((candidate, role) -> badges.add(new Badge(candidate, role)));
        return new Overlay(shaded, outlined, framed, notes, badges, arrows, rays, crosses, lettered, CellSet.NONE);
    }
}
