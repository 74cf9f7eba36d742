package nonet.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Rules;
import nonet.game.NoteLink;
import nonet.game.Position;
import org.jspecify.annotations.Nullable;

/** The one drawing of the board. A painter remembers its fonts, so keep it for as long as its palette holds. */
public final class BoardPainter {
    private final Palette palette;
    private final Font font;
    private final BoardStyle style;
    private @Nullable Fonts cached;

    public BoardPainter(Palette palette, Font font, BoardStyle style) {
        this.palette = palette;
        this.font = font;
        this.style = style;
    }

    public Palette palette() {
        return palette;
    }

    public void paint(Graphics2D graphics, BoardGeometry geometry, Scene scene) {
        paintWithoutSums(graphics, geometry, scene, CellSet.NONE);
        paintSums(graphics, geometry, scene, 0);
    }

    /** The sums of the cages, in a font of at least this size. */
    void paintSums(Graphics2D graphics, BoardGeometry geometry, Scene scene, float leastSize) {
        if (!geometry.form().fenced()) {
            return;
        }
        Graphics2D g = smooth(graphics);
        Font usual = fonts(geometry).sum();
        RulesPainter rules = new RulesPainter(g, geometry, palette, scene);
        CellSet tinted = rules.tinted();
        rules.paintLabels(
                usual.deriveFont(Math.max(leastSize, usual.getSize2D())),
                cell -> colours(scene, cell).isEmpty()
                        ? background(scene, cell, tinted)
                        : palette.tints().get(colours(scene, cell).first() - 1));
        g.dispose();
    }

    /** The digits of the {@code crowded} cells move down and to the right, to make room for an enlarged sum. */
    void paintWithoutSums(Graphics2D graphics, BoardGeometry geometry, Scene scene, CellSet crowded) {
        Graphics2D g = smooth(graphics);
        Fonts fonts = fonts(geometry);
        RulesPainter rules = new RulesPainter(g, geometry, palette, scene);
        CellSet tinted = rules.tinted();
        CluePainter clues = new CluePainter(g, geometry, palette, fonts.sum(), scene.design());
        paintCells(g, geometry, scene, tinted);
        clues.paintBeneath();
        paintLines(g, geometry);
        rules.paint(fonts.sum());
        PencilLayout layout = new PencilLayout(geometry, fonts, scene);
        clues.paintThinLines(layout::inked);
        OverlayPainter overlay = new OverlayPainter(g, geometry, palette, fonts, scene);
        PencilPainter pencil = new PencilPainter(g, layout, palette, fonts, style, scene);
        paintPairsAndLinks(g, geometry, layout, scene);
        overlay.paintBeneath();
        for (Cell cell : scene.position().rules().cells()) {
            if (scene.position().digit(cell) != 0
                    || scene.highlights().solution().get(cell) != 0) {
                double shift = crowded.contains(cell) ? Math.round(geometry.cell() * 0.11) : 0;
                g.translate(shift, shift);
                paintContent(g, geometry, scene, cell);
                g.translate(-shift, -shift);
            } else {
                pencil.paint(cell, overlay.covered(cell));
            }
        }
        overlay.paintAbove();
        paintSelection(
                g,
                geometry,
                scene.highlights().selected().intersect(scene.position().rules().cells()));
        clues.paintMarks();
        g.dispose();
    }

    /** Shows, over a painted board, what a click with a marking tool would do. */
    public void paintAim(Graphics2D graphics, BoardGeometry geometry, Scene scene, Aim aim) {
        Graphics2D g = smooth(graphics);
        new LinkPainter(g, geometry, new PencilLayout(geometry, fonts(geometry), scene), palette, scene).paint(aim);
        g.dispose();
    }

    /** Shows faintly the notes that a right click can add to a cell, and rings the one at the pointer. */
    public void paintNotePreview(
            Graphics2D graphics, BoardGeometry geometry, Scene scene, Candidate pointed, DigitSet digits) {
        Graphics2D g = smooth(graphics);
        Cell cell = pointed.cell();
        int target = digits.size() == 1 ? digits.first() : pointed.digit();
        // Corner marks stand in the notes' places, and notes that are packed have none to show beforehand.
        for (int digit : scene.corners(cell).isEmpty() && !geometry.packsNotes()
                ? digits.minus(scene.notes(cell))
                : DigitSet.NONE) {
            Point2D at = geometry.centre(cell, digit);
            fonts(geometry).note().draw(g, digit, at, Palette.fade(palette.note(), digit == target ? 0.35 : 0.2));
            if (digit == target) {
                double side = geometry.notePitch();
                g.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {2}, 0));
                g.setColor(Palette.fade(palette.entry(), 0.6));
                g.draw(Plane.circle(at, side / 2));
            }
        }
        g.dispose();
    }

    /** Of the notes and corner marks in the cell under a point, the one that is drawn nearest to it. */
    public Optional<Candidate> candidateAt(BoardGeometry geometry, Scene scene, double x, double y) {
        return geometry.at(x, y)
                .flatMap(place -> new PencilLayout(geometry, fonts(geometry), scene).nearest(place.cell(), x, y))
                .filter(scene.position()::shows);
    }

    /** Row and column numbers, just outside the board, for reading names such as r3c5. */
    public void paintLabels(Graphics2D graphics, BoardGeometry geometry) {
        Graphics2D g = smooth(graphics);
        int size = geometry.size();
        double gap = geometry.cell() * size / 9.0 * 0.2 + geometry.margin();
        Digits digits = fonts(geometry).label();
        for (int line = 0; line < size; line++) {
            Point2D centre = geometry.centre(Cell.at(line, line));
            digits.draw(g, line + 1, new Point2D.Double(centre.getX(), geometry.top() - gap), palette.note());
            digits.draw(g, line + 1, new Point2D.Double(geometry.left() - gap, centre.getY()), palette.note());
        }
        g.dispose();
    }

    /** A copy of the graphics that draws smoothly. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    private Fonts fonts(BoardGeometry geometry) {
        if (cached == null || !cached.suit(geometry)) {
            cached = Fonts.of(font, geometry, style);
        }
        return cached;
    }

    /** Whole pixels need no smoothing, and fill much faster without. */
    private void paintCells(Graphics2D g, BoardGeometry geometry, Scene scene, CellSet tinted) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        fill(g, geometry.bounds(), palette.cell());
        Rules rules = scene.position().rules();
        for (Cell cell : rules.cells()) {
            Color background = background(scene, cell, tinted);
            if (!background.equals(palette.cell())) {
                fill(g, geometry.bounds(cell), background);
            }
        }

        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (Cell cell : rules.cells()) {
            if (!colours(scene, cell).isEmpty()) {
                Tints.paint(g, geometry.bounds(cell), colours(scene, cell), palette, style);
            }
        }
    }

    /** Lines go on top, thick over thin. Left as gaps between cells, a PDF viewer would round some away. */
    private void paintLines(Graphics2D g, BoardGeometry geometry) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        geometry.lines(false).forEach(bar -> fill(g, bar, palette.thinLine()));
        geometry.lines(true).forEach(bar -> fill(g, bar, palette.thickLine()));
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    private void paintPairsAndLinks(Graphics2D g, BoardGeometry geometry, PencilLayout layout, Scene scene) {
        if (!scene.pairs().isEmpty()) {
            new PairPainter(g, geometry, layout, palette).paint(scene.pairs());
        }
        List<NoteLink> links = scene.marks().links();
        if (!links.isEmpty()) {
            new LinkPainter(g, geometry, layout, palette, scene).paint(links);
        }
    }

    /** The player's colours for the cell. A hint's shading hides them. */
    private static DigitSet colours(Scene scene, Cell cell) {
        return scene.overlay().shaded().contains(cell)
                ? DigitSet.NONE
                : scene.position().at(cell).colours();
    }

    private static void fill(Graphics2D g, Rectangle box, Color colour) {
        g.setColor(colour);
        g.fillRect(box.x, box.y, box.width, box.height);
    }

    private Color background(Scene scene, Cell cell, CellSet tinted) {
        Highlights highlights = scene.highlights();
        if (scene.overlay().shaded().contains(cell)) {
            return palette.house();
        } else if (highlights.selected().contains(cell)) {
            return palette.selected();
        } else if (highlights.digit() != 0 && scene.position().digit(cell) == highlights.digit()) {
            return palette.same();
        } else if (scene.pairs().cells().contains(cell)) {
            return palette.pairCell();
        }
        boolean peer = highlights.peers().contains(cell);
        if (tinted.contains(cell)) {
            return peer ? Palette.mix(palette.extra(), palette.extraLine(), 0.16) : palette.extra();
        }
        return peer ? palette.peer() : palette.cell();
    }

    /** The cell's digit or, failing that, the solution's. Beside a wrong digit the solution's is drawn small. */
    private void paintContent(Graphics2D g, BoardGeometry geometry, Scene scene, Cell cell) {
        int digit = scene.position().digit(cell);
        int solution = scene.highlights().solution().get(cell);
        Fonts fonts = fonts(geometry);
        if (digit == 0) {
            fonts.entry().draw(g, solution, geometry.centre(cell), palette.pattern());
            return;
        }
        paintDigit(g, geometry, scene, cell);
        if (solution != 0 && solution != digit) {
            fonts.badge().draw(g, solution, geometry.besideDigit(cell), palette.pattern());
        }
    }

    /** A clash is underlined and a mistake has a cross beside it, so that neither rests on colour. */
    private void paintDigit(Graphics2D g, BoardGeometry geometry, Scene scene, Cell cell) {
        boolean given = scene.position().isGiven(cell);
        boolean conflict = scene.highlights().conflicts().contains(cell);
        boolean mistake = scene.highlights().mistakes().contains(cell);
        boolean faulty = mistake || (conflict && !isBlameless(scene, cell));
        Color colour = faulty ? palette.error() : given ? palette.given() : palette.entry();
        Point2D centre = geometry.centre(cell);
        Fonts fonts = fonts(geometry);
        (given ? fonts.given() : fonts.entry()).draw(g, scene.position().digit(cell), centre, colour);

        double size = geometry.cell();
        g.setStroke(new BasicStroke((float) size * 0.04f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        if (conflict) {
            double y = centre.getY() + size * 0.33;
            g.draw(new Line2D.Double(centre.getX() - size * 0.22, y, centre.getX() + size * 0.22, y));
        }
        if (mistake) {
            double x = centre.getX() + size * 0.32;
            double y = centre.getY() - size * 0.32;
            double reach = size * 0.06;
            g.draw(new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
            g.draw(new Line2D.Double(x - reach, y + reach, x + reach, y - reach));
        }
    }

    /** Whether a digit in a clash is plainly not its cause: a given against entries, or an entry against a marked mistake. */
    private static boolean isBlameless(Scene scene, Cell cell) {
        Position position = scene.position();
        CellSet rivals = position.rules().peers(cell).intersect(position.grid().cellsWith(position.digit(cell)));
        return position.isGiven(cell)
                ? rivals.intersect(position.givens().filled()).isEmpty() && hasEntries(scene)
                : rivals.intersects(scene.highlights().mistakes());
    }

    /** In the editor every digit is a given, and one that breaks a cage's sum has no rival. */
    private static boolean hasEntries(Scene scene) {
        return !scene.position().grid().equals(scene.position().givens());
    }

    /** The frame shows the selection on a coloured or shaded cell too, and without colour vision. */
    private void paintSelection(Graphics2D g, BoardGeometry geometry, CellSet selected) {
        g.setColor(palette.entry());
        for (Cell cell : selected) {
            OverlayPainter.frame(g, geometry.bounds(cell), Math.max(1.5f, geometry.cell() * 0.026f));
        }
    }
}
