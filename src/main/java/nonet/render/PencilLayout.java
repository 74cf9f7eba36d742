package nonet.render;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;

/** Where the notes and corner marks of a scene stand. Each has a space of its own. */
final class PencilLayout {
    /** Corner marks fill the corners first, then the edges: these are the places of notes 1, 3, 7, 9 and so on. */
    private static final int[] CORNER_PLACES = {1, 3, 7, 9, 2, 8, 4, 6, 5};

    /** How many of those places leave the middle line free for notes. */
    private static final int ABOVE_AND_BELOW = 6;

    /**
     * The space of one pencil mark.
     *
     * @param width its width before squeezing
     * @param squeeze below 1 in a line that would be too long for its cell
     * @param scale how much larger than usual the mark is drawn, where notes share their cell's room
     */
    record Place(int digit, boolean corner, Point2D centre, double width, double squeeze, double scale) {
        /** Paints with the graphics scaled and squeezed about the centre. */
        void paint(Graphics2D g, Runnable painting) {
            if (squeeze == 1 && scale == 1) {
                painting.run();
                return;
            }
            AffineTransform plain = g.getTransform();
            g.translate(centre.getX(), centre.getY());
            g.scale(scale * squeeze, scale);
            g.translate(-centre.getX(), -centre.getY());
            painting.run();
            g.setTransform(plain);
        }
    }

    private final BoardGeometry geometry;
    private final Scene scene;
    private final double noteSize;

    PencilLayout(BoardGeometry geometry, Fonts fonts, Scene scene) {
        this.geometry = geometry;
        this.scene = scene;
        this.noteSize = fonts.noteSize();
    }

    /** The height of every mark's space, and the width of one in a fixed place. */
    double side() {
        return Math.min(noteSize * 1.17, geometry.notePitch() * 0.967);
    }

    /** Notes have their {@link #ownPlace}, unless corner marks need those; then they stand in a line across the middle. */
    List<Place> of(Cell cell) {
        List<Place> places = new ArrayList<>();
        DigitSet notes = scene.notes(cell);
        List<Integer> corners = scene.corners(cell).toList();
        if (corners.isEmpty()) {
            for (int digit : notes) {
                places.add(ownPlace(new Candidate(cell, digit)));
            }
            return places;
        }
        addLine(places, notes.toList(), false, ninth(cell, 5));
        if (corners.size() <= (notes.isEmpty() ? CORNER_PLACES.length : ABOVE_AND_BELOW)) {
            for (int index = 0; index < corners.size(); index++) {
                places.add(new Place(corners.get(index), true, ninth(cell, CORNER_PLACES[index]), side(), 1, 1));
            }
        } else {
            int half = corners.size() / 2;
            addLine(places, corners.subList(0, half), true, ninth(cell, 2));
            addLine(places, corners.subList(half, corners.size()), true, ninth(cell, 8));
        }
        return places;
    }

    /**
     * Where a note, or a hint's mark on it, stands in a cell with no corner marks. Up to 9×9 that is a fixed place. On a larger board the
     * cell's notes stand in order, and the fewer they are, the larger.
     */
    Place ownPlace(Candidate note) {
        Cell cell = note.cell();
        if (!geometry.packsNotes()) {
            return new Place(note.digit(), false, geometry.centre(cell, note.digit()), side(), 1, 1);
        }
        List<Integer> digits = scene.notes(cell)
                .union(scene.overlay().marked(cell))
                .with(note.digit())
                .toList();
        int columns = digits.size() <= 6 ? 2 : digits.size() <= 12 ? 3 : 4;
        int rows = Math.max(2, (digits.size() + columns - 1) / columns);
        double scale = rows == 2 ? 1.25 : rows == 3 ? 1 : 0.78;
        // Numbers of two figures would run into each other.
        double squeeze = columns > 2 && note.digit() > 9 ? 0.82 : 1;
        return new Place(
                note.digit(),
                false,
                geometry.place(cell, digits.indexOf(note.digit()), columns, rows),
                side(),
                squeeze,
                scale);
    }

    /** The room that the figures of all notes and corner marks take. */
    List<Rectangle2D> inked() {
        List<Rectangle2D> boxes = new ArrayList<>();
        for (Cell cell : scene.position().grid().cellsWith(0)) {
            for (Place place : of(cell)) {
                double width = Math.min(place.width, noteSize * 0.74) * place.squeeze * place.scale;
                double height = noteSize * 0.9 * place.scale;
                boxes.add(new Rectangle2D.Double(
                        place.centre.getX() - width / 2, place.centre.getY() - height / 2, width, height));
            }
        }
        return boxes;
    }

    /** The candidate's note or, if it has none, its corner mark. */
    Point2D centre(Candidate candidate) {
        return of(candidate.cell()).stream()
                .filter(place -> place.digit == candidate.digit())
                .map(Place::centre)
                .findFirst()
                .orElseGet(() -> ownPlace(candidate).centre);
    }

    /** Of the candidates that the cell shows, the one nearest to the point. */
    Optional<Candidate> nearest(Cell cell, double x, double y) {
        return of(cell).stream()
                .min(Comparator.comparingDouble(place -> place.centre.distance(x, y)))
                .map(place -> new Candidate(cell, place.digit));
    }

    /** One of nine places in the cell, row by row, on a board of any size. */
    private Point2D ninth(Cell cell, int number) {
        int row = (number - 1) / 3;
        return geometry.mark(cell, (number - 1) % 3 - 1, row - 1);
    }

    private void addLine(List<Place> places, List<Integer> digits, boolean corner, Point2D middle) {
        double pitch = noteSize * (geometry.packsNotes() ? 1.1 : 0.74);
        double squeeze = Math.min(1, geometry.cell() * 0.92 * geometry.noteScale() / (pitch * digits.size()));
        for (int index = 0; index < digits.size(); index++) {
            double x = middle.getX() + squeeze * pitch * (index - (digits.size() - 1) / 2.0);
            places.add(new Place(digits.get(index), corner, new Point2D.Double(x, middle.getY()), pitch, squeeze, 1));
        }
    }
}
