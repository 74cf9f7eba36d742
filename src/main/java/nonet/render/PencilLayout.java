package nonet.render;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;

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
     */
    record Place(int digit, boolean corner, Point2D centre, double width, double squeeze) {}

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

    /** Notes have fixed places, unless corner marks need those; then they stand in a line across the middle. */
    List<Place> of(Cell cell) {
        List<Place> places = new ArrayList<>();
        DigitSet notes = scene.notes(cell);
        List<Integer> corners = scene.corners(cell).toList();
        if (corners.isEmpty()) {
            for (int digit : notes) {
                places.add(new Place(digit, false, geometry.centre(cell, digit), side(), 1));
            }
            return places;
        }
        addLine(places, notes.toList(), false, ninth(cell, 5));
        if (notes.isEmpty() || corners.size() <= ABOVE_AND_BELOW) {
            for (int index = 0; index < corners.size(); index++) {
                places.add(new Place(corners.get(index), true, ninth(cell, CORNER_PLACES[index]), side(), 1));
            }
        } else {
            int half = corners.size() / 2;
            addLine(places, corners.subList(0, half), true, ninth(cell, 2));
            addLine(places, corners.subList(half, corners.size()), true, ninth(cell, 8));
        }
        return places;
    }

    /** The candidate's note or, if it has none, its corner mark. */
    Point2D centre(Candidate candidate) {
        return of(candidate.cell()).stream()
                .filter(place -> place.digit == candidate.digit())
                .map(Place::centre)
                .findFirst()
                .orElseGet(() -> geometry.centre(candidate.cell(), candidate.digit()));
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
        double pitch = noteSize * 0.74;
        double squeeze = Math.min(1, geometry.cell() * 0.92 * geometry.noteScale() / (pitch * digits.size()));
        for (int index = 0; index < digits.size(); index++) {
            double x = middle.getX() + squeeze * pitch * (index - (digits.size() - 1) / 2.0);
            places.add(new Place(digits.get(index), corner, new Point2D.Double(x, middle.getY()), pitch, squeeze));
        }
    }
}
