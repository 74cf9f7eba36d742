package nonet.ui.board;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.Objects;
import java.util.Optional;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleSelection;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.accessibility.AccessibleTable;
import javax.swing.JComponent;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Spot;
import nonet.game.Position;
import nonet.game.Selection;
import nonet.render.Aim;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.Palette;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Speech;
import org.jspecify.annotations.Nullable;

/** Shows a scene. It knows nothing of games: a screen tells it what to draw. */
public final class BoardPanel extends JComponent implements Accessible, Speech.Target {
    /** The share of the side that is kept, above and to the left, for the row and column numbers. */
    public static final double MARGIN = 0.036;

    private final Messages text;
    private final Selection selection;
    private final Celebration celebration = new Celebration(this::repaint);
    private final BoardTable table = new BoardTable();
    private final CellReader reader;
    private BoardPainter painter = BoardLook.painter();
    private Scene scene = Scene.of(Position.start(Grid.EMPTY));
    private @Nullable String cover;
    private @Nullable Candidate hovered;
    private DigitSet previewed = DigitSet.NONE;
    private Optional<Aim> aim = Optional.empty();
    private String banner = "";
    private String title = "";
    private boolean labelled;
    private boolean typing;

    public BoardPanel(Messages text, Selection selection) {
        this.text = text;
        this.selection = selection;
        this.reader = new CellReader(this);
        setName("board");
        setFocusable(true);
    }

    public Selection selection() {
        return selection;
    }

    public Scene scene() {
        return scene;
    }

    /** Shows the scene, with row and column numbers if a text beside it names cells. */
    public void show(Scene next, boolean withLabels) {
        if (next.design().size() != scene.design().size()) {
            hovered = null;
            celebration.stop();
        }
        scene = next;
        selection.keepOn(next.position().rules());
        labelled = withLabels;
        cover = null;
        reader.followCursor();
        repaint();
    }

    /** Hides the whole position, from screen readers too, behind a few words. */
    public void cover(String words) {
        Grid blank = Grid.empty(Rules.plain(scene.design().size()));
        show(Scene.of(Position.start(blank)), false);
        cover = words;
    }

    /** Rings the candidate under the pointer from now on, and shows the link that is being drawn if it has a start. */
    public void aim(Optional<Candidate> linkStart, boolean strong) {
        aim = Optional.of(new Aim(linkStart, strong, aim.flatMap(Aim::target).filter(scene.position()::shows)));
        repaint();
    }

    public void stopAiming() {
        aim = Optional.empty();
        repaint();
    }

    /** Shows these digits faintly in an empty cell under the pointer, as the notes that a right click can toggle. */
    public void previewNotes(DigitSet digits) {
        previewed = digits;
        repaint();
    }

    /** Sends a brief wave of light through the cells, starting at one of them. */
    public void celebrate(CellSet cells, Cell from) {
        if (BoardLook.hasMotion()) {
            celebration.start(cells, from, false);
        }
    }

    /** Sends a wave through the whole board, with confetti. */
    public void celebrateWin(Cell from) {
        if (BoardLook.hasMotion()) {
            celebration.start(scene.position().rules().cells(), from, true);
        }
    }

    public void stopCelebrating() {
        celebration.stop();
    }

    public boolean isCelebrating() {
        return celebration.isRunning();
    }

    /** Names the puzzle above the board, whenever neither a banner nor the column numbers stand there. */
    public void setTitle(String words) {
        title = words;
        table.setAccessibleDescription(words);
        repaint();
    }

    /** Writes a few words on a tab above the board; empty words take it away. */
    public void setBanner(String words) {
        banner = words;
        repaint();
    }

    @Override
    public void describeFocus(String words) {
        reader.describeCursor(words);
    }

    /** What the cells hold now, in words for a screen reader. */
    public String describe(CellSet cells) {
        return cells.size() == 1 ? reader.describe(cells.first()) : text.plural("cells-changed", cells.size());
    }

    /** Where the cell is, in this component's coordinates. */
    public Rectangle cellBounds(Cell cell) {
        double scale = 1 / deviceScale();
        return AffineTransform.getScaleInstance(scale, scale)
                .createTransformedShape(geometry(deviceScale()).bounds(cell))
                .getBounds();
    }

    @Override
    public void updateUI() {
        painter = BoardLook.painter();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        return table;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics, 0, 0, getWidth(), getHeight(), (g, x, y, width, height, scale) -> {
                    g.translate(x, y);
                    paintInPixels(g, geometry(scale));
                    g.translate(-x, -y);
                });
    }

    Messages text() {
        return text;
    }

    /** Whether the cursor's cell shows a 1 that waits for its second figure. */
    void showTyping(boolean on) {
        typing = on;
        repaint();
    }

    Optional<String> coverWords() {
        return Optional.ofNullable(cover);
    }

    Optional<Candidate> placeAt(Point point) {
        double scale = deviceScale();
        return geometry(scale).at(point.x * scale, point.y * scale);
    }

    Spot spotAt(Point point) {
        double scale = deviceScale();
        return geometry(scale).spotAt(point.x * scale, point.y * scale);
    }

    Optional<Candidate> candidateAt(Point point) {
        double scale = deviceScale();
        return painter.candidateAt(geometry(scale), scene, point.x * scale, point.y * scale);
    }

    void pointAt(Optional<Candidate> target) {
        if (aim.isPresent() && !aim.get().target().equals(target)) {
            aim = Optional.of(new Aim(aim.get().start(), aim.get().strong(), target));
            repaint();
        }
    }

    Optional<Cell> cellWellUnder(Point point) {
        return placeAt(point).map(Candidate::cell).filter(cell -> {
            Rectangle box = cellBounds(cell);
            return point.distance(box.getCenterX(), box.getCenterY()) < box.width * 0.45;
        });
    }

    void hover(@Nullable Candidate place) {
        if (!Objects.equals(place, hovered)) {
            hovered = place;
            repaint();
        }
    }

    private void paintInPixels(Graphics2D g, BoardGeometry geometry) {
        painter.paint(g, geometry, scene);
        if (labelled) {
            painter.paintLabels(g, geometry);
        } else if (banner.isEmpty() && !title.isEmpty()) {
            BoardSigns.paintTitle(g, geometry, painter.palette(), title);
        }
        if (cover != null) {
            BoardSigns.paintCover(g, geometry, painter.palette(), cover);
            return;
        }
        if (!banner.isEmpty()) {
            BoardSigns.paintBanner(g, geometry, painter.palette(), banner);
        }
        if (aim.isPresent()) {
            painter.paintAim(g, geometry, scene, aim.get());
        } else if (hovered != null) {
            g.setColor(Palette.fade(painter.palette().entry(), 0.07));
            g.fill(geometry.bounds(hovered.cell()));
            if (scene.position().digit(hovered.cell()) == 0) {
                painter.paintNotePreview(g, geometry, scene, hovered, previewed);
            }
        }
        if (typing) {
            BoardSigns.paintTyping(g, geometry.bounds(selection.cursor()), painter.palette());
        }
        celebration.paint(g, geometry, painter.palette().entry());
    }

    private BoardGeometry geometry(double scale) {
        int side = (int) (Math.min(getWidth(), getHeight()) * scale);
        int margin = (int) (side * MARGIN);
        return BoardGeometry.fit(scene.design(), margin, margin, side - margin);
    }

    private double deviceScale() {
        return UIScale.getSystemScaleFactor(getGraphicsConfiguration());
    }

    /** The board as assistive technology sees it: a table whose children are the cells, row by row. */
    private final class BoardTable extends AccessibleJComponent {
        private static final long serialVersionUID = 1;

        @Override
        public String getAccessibleName() {
            return Preset.of(scene.design()) == Preset.CLASSIC
                    ? text.get("board.name")
                    : text.get(
                            "board.name.variant",
                            RulesText.name(text, scene.design()),
                            RulesText.sentences(text, scene.design()));
        }

        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.TABLE;
        }

        @Override
        public AccessibleStateSet getAccessibleStateSet() {
            AccessibleStateSet states = super.getAccessibleStateSet();
            states.add(AccessibleState.MANAGES_DESCENDANTS);
            states.add(AccessibleState.MULTISELECTABLE);
            return states;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return reader.size() * reader.size();
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int index) {
            return index < 0 || index >= getAccessibleChildrenCount() ? null : reader.cell(reader.cellAt(index));
        }

        @Override
        public @Nullable Accessible getAccessibleAt(Point point) {
            return placeAt(point).map(place -> reader.cell(place.cell())).orElse(null);
        }

        @Override
        public AccessibleTable getAccessibleTable() {
            return new CellTable(reader, selection);
        }

        @Override
        public AccessibleSelection getAccessibleSelection() {
            return new CellTable(reader, selection);
        }
    }
}
