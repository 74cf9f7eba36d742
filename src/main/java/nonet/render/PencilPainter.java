package nonet.render;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.render.PencilLayout.Place;

/** Draws notes and corner marks. The highlight or the colour behind one stays inside its space. */
final class PencilPainter {
    private final Graphics2D g;
    private final PencilLayout layout;
    private final Palette palette;
    private final Fonts fonts;
    private final BoardStyle style;
    private final NoteMarks marks;
    private final List<NoteLink> conjugates;
    private final int picked;

    /** The digits that rule notes out; none if such notes are not to be marked. */
    private final Grid placed;

    PencilPainter(Graphics2D g, PencilLayout layout, Palette palette, Fonts fonts, BoardStyle style, Scene scene) {
        this.g = g;
        this.layout = layout;
        this.palette = palette;
        this.fonts = fonts;
        this.style = style;
        this.marks = scene.marks();
        this.conjugates = scene.pairs().conjugates();
        this.picked = scene.highlights().digit();
        this.placed = scene.highlights().flagsNotes()
                ? scene.position().grid()
                : Grid.empty(scene.position().rules());
    }

    /** Leaves out the notes that a hint covers. */
    void paint(Cell cell, DigitSet covered) {
        for (Place place : layout.of(cell)) {
            if (!covered.contains(place.digit())) {
                place.paint(g, () -> paintMark(place, new Candidate(cell, place.digit())));
            }
        }
    }

    private void paintMark(Place place, Candidate candidate) {
        Point2D at = place.centre();
        int digit = place.digit();
        int colour = marks.colour(candidate);
        double side = layout.side();
        double left = at.getX() - place.width() / 2;
        double top = at.getY() - side / 2;
        if (digit == picked) {
            double arc = isRinged(candidate) ? side : side / 2;
            g.setColor(palette.same());
            g.fill(new RoundRectangle2D.Double(left, top, place.width(), side, arc, arc));
        }
        if (colour != 0) {
            Chips.paint(g, new Rectangle2D.Double(left, top, place.width(), side), colour, palette, style);
            (digit == picked ? fonts.boldNote() : fonts.note()).draw(g, digit, at, palette.chipInk());
        } else if (placed.seenFrom(candidate.cell()).contains(digit)) {
            fonts.boldNote().draw(g, digit, at, palette.error());
            g.fill(new Rectangle2D.Double(
                    left + place.width() * 0.2, top + side * 0.88, place.width() * 0.6, side * 0.07));
        } else if (digit == picked) {
            fonts.boldNote().draw(g, digit, at, palette.entry());
        } else {
            fonts.note().draw(g, digit, at, place.corner() ? palette.entry() : palette.note());
        }
    }

    /** A highlight inside the ring of a link or a pair must be round, or it would cover the ring. */
    private boolean isRinged(Candidate candidate) {
        return !marks.linksAt(candidate).isEmpty() || conjugates.stream().anyMatch(pair -> pair.touches(candidate));
    }
}
