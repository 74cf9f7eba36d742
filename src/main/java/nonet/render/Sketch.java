package nonet.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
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

    /** Shows the cells' candidates among these digits in place of the player's notes. */
    Sketch showCandidates(CellSet cells, DigitSet digits) {
        cells.forEach(cell -> notes.put(cell, before.get(cell).intersect(digits)));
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

    Sketch add(Arrow arrow) {
        arrows.add(arrow);
        return this;
    }

    Sketch add(Ray ray) {
        rays.add(ray);
        return this;
    }

    Overlay toOverlay() {
        List<Badge> badges = new ArrayList<>();
        roles.forEach((candidate, role) -> badges.add(new Badge(candidate, role)));
        return new Overlay(shaded, outlined, framed, notes, badges, arrows, rays);
    }
}
