package nonet.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Design;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.text.Messages;
import nonet.text.RulesText;

/** Puzzles laid out on pages, with their solutions at the back. The preview, the printer and the PDF all draw this. */
public final class Book {
    private static final Font FONT = font();
    /** One puzzle. Its solution is a position, so that the digits found stand apart from the givens. A classic one needs no rule. */
    public record Entry(Position puzzle, Position solution, String caption, String rule) {
        /** A puzzle under its level and, if it has one, its title. */
        public static Entry of(Messages text, Puzzle puzzle, String title) {
            Rules rules = puzzle.givens().rules();
            return new Entry(
                    Position.start(puzzle.givens()),
                    Position.of(puzzle.givens(), puzzle.solution()),
                    text.kind(Kind.of(puzzle)) + (title.isEmpty() ? "" : " · " + title),
                    rules.isClassic() ? "" : RulesText.sentences(text, rules.design()));
        }
    }

    /** Sizes of paper, in points. */
    public enum Paper {
        A4(595.28, 841.89, 44),
        A5(419.53, 595.28, 30),
        LETTER(612, 792, 44);

        public final double width;
        public final double height;

        final double margin;

        Paper(double width, double height, double margin) {
            this.margin = margin;
            this.width = width;
            this.height = height;
        }

        /** The size that is usual in the locale's country. */
        public static Paper of(Locale locale) {
            return Set.of("US", "CA", "MX").contains(locale.getCountry()) ? LETTER : A4;
        }
    }

    /**
     * The choices of a layout.
     *
     * @param subtitle what a title page says below the title, or empty for no such page
     * @param solutions their heading, or empty to leave them out
     * @param letters whether the digits above 9 are printed as A to G
     */
    public record Layout(Paper paper, int perPage, String title, String subtitle, String solutions, boolean letters) {}

    /** How a page is shared among its boards, in points. */
    private record Slots(int columns, double width, double height, double ruleHeight) {
        double side() {
            return Math.min(width - GAP, height - CAPTION - ruleHeight - GAP / 2);
        }
    }

    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    /** A book is built in memory, so it has a limit. */
    public static final int MOST_PUZZLES = 2000;

    private static final int SOLUTIONS_PER_PAGE = 12;

    private static final int LARGE_SOLUTIONS_PER_PAGE = 6;

    /** Above 9×9, a cell has room for a number of two figures in pencil: 6 mm. */
    private static final double SMALLEST_LARGE_CELL = 17;

    private static final double GAP = 22;
    private static final double HEADER = 30;
    private static final double CAPTION = 17;
    private static final float RULE_LINE = 9;
    private static final float RULE_SIZE = 7.5f;

    /** A cage's sum is never printed smaller than this, and a Killer no smaller than such sums have room in. */
    private static final float SMALLEST_SUM = 7.05f;

    private static final double SMALLEST_KILLER = 175;

    /** On a smaller board than this, a sum reaches the middle of its cell. */
    private static final double ROOMY_KILLER = 280;

    /** Boards are drawn about this wide and scaled, so that their lines keep their proportions. */
    private static final int BOARD_SIDE = 900;

    private final List<Entry> entries;
    private final Layout layout;
    private final int perPage;

    private final BoardPainter painter;
    private final int answersPerPage;
    private final Lettering lettering = new Lettering(FONT);

    public Book(List<Entry> entries, Layout layout) {
        this.entries = List.copyOf(entries);
        this.layout = layout;
        this.painter = new BoardPainter(Palette.paper(), FONT, new BoardStyle(false, false, layout.letters));
        boolean hasSums =
                entries.stream().anyMatch(entry -> !entry.puzzle.rules().sums().isEmpty());
        int mostRows = entries.stream()
                .mapToInt(entry -> entry.puzzle.rules().size())
                .max()
                .orElse(0);
        double leastSide = Math.max(hasSums ? SMALLEST_KILLER : 0, mostRows > 9 ? mostRows * SMALLEST_LARGE_CELL : 0);
        this.perPage = PER_PAGE.stream()
                .filter(count -> count <= layout.perPage && slots(count, false).side() >= leastSide)
                .reduce(1, Math::max);
        this.answersPerPage = mostRows > 9 ? LARGE_SOLUTIONS_PER_PAGE : SOLUTIONS_PER_PAGE;
    }

    /** A font that has Cyrillic and that a PDF can embed; PDFBox brings it along. */
    static InputStream fontFile() {
        return Objects.requireNonNull(
                Book.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
    }

    public Layout layout() {
        return layout;
    }

    /** As many as the layout asks for, unless that would make a Killer or a large board too small. */
    public int perPage() {
        return perPage;
    }

    public int pageCount() {
        return titlePages() + pages(perPage) + (layout.solutions.isEmpty() ? 0 : pages(answersPerPage));
    }

    /** Draws a page, counted from 0, in points from its top left corner. */
    public void paintPage(Graphics2D graphics, int page) {
        Graphics2D g = BoardPainter.smooth(graphics);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setColor(painter.palette().given());
        if (page < titlePages()) {
            double y = layout.paper.height * 0.4;
            lettering.writeCentred(g, layout.title, (float) textWidth() / 16, layout.paper.margin, y, textWidth());
            lettering.writeCentred(g, layout.subtitle, 13, layout.paper.margin, y + 30, textWidth());
        } else {
            paintBoards(g, page - titlePages());
        }
        g.dispose();
    }

    private void paintBoards(Graphics2D g, int page) {
        boolean answers = page >= pages(perPage);
        int count = answers ? answersPerPage : perPage;
        int first = (answers ? page - pages(perPage) : page) * count;
        Slots slots = slots(count, answers);
        double side = slots.side();
        double margin = layout.paper.margin;
        lettering.write(g, answers ? layout.solutions : layout.title, 15, margin, margin + 10, textWidth());
        lettering.writeCentred(
                g, Integer.toString(page + 1), 9, margin, layout.paper.height - margin * 0.7, textWidth());
        for (int slot = 0; slot < count && first + slot < entries.size(); slot++) {
            Entry entry = entries.get(first + slot);
            int row = slot / slots.columns;
            double x = margin + slot % slots.columns * slots.width + (slots.width - GAP - side) / 2;
            double y = margin
                    + HEADER
                    + row * slots.height
                    + (slots.height - side - CAPTION - slots.ruleHeight) / 4
                    + CAPTION;
            lettering.write(g, (first + slot + 1) + ". " + entry.caption, answers ? 8.5f : 11, x, y - 6, side);
            if (!answers) {
                writeRule(g, entry.rule, x, y + side + RULE_LINE + 1, side);
            }
            Graphics2D board = (Graphics2D) g.create();
            board.translate(x, y);
            paintBoard(board, entry, side, answers);
            board.dispose();
        }
    }

    /** A solution is too small for legible sums, and needs none. */
    private void paintBoard(Graphics2D g, Entry entry, double side, boolean solved) {
        Design design = entry.puzzle.rules().design();
        BoardGeometry geometry =
                BoardGeometry.ofCells(design, 0, BOARD_SIDE / design.size(), 2, design.size() > 9 ? 5 : 7);
        double scale = side / Math.max(geometry.outerBounds().width, geometry.outerBounds().height);
        Scene scene = Scene.of(solved ? entry.solution : entry.puzzle);
        g.scale(scale, scale);
        CellSet withSums = CellSet.of(entry.puzzle.rules().sums().stream()
                .map(cage -> cage.cells().first())
                .toArray(Cell[]::new));
        boolean crowded = !solved && side < ROOMY_KILLER;
        painter.paintWithoutSums(g, geometry, scene, crowded ? withSums : CellSet.NONE);
        if (!solved) {
            painter.paintSums(g, geometry, scene, (float) (SMALLEST_SUM / scale));
        }
    }

    private Slots slots(int count, boolean answers) {
        int columns = count > 6 ? 3 : count > 2 ? 2 : 1;
        int rows = count / columns;
        Slots bare = new Slots(
                columns,
                (textWidth() + GAP) / columns,
                (layout.paper.height - 2 * layout.paper.margin - HEADER) / rows,
                0);
        if (answers) {
            return bare;
        }
        // The lines take room from the board, and so get shorter themselves.
        int lines = entries.stream()
                .map(Entry::rule)
                .distinct()
                .mapToInt(rule -> ruleLines(rule, 0.8 * bare.side()).size())
                .max()
                .orElse(0);
        return new Slots(columns, bare.width, bare.height, lines * RULE_LINE);
    }

    private double textWidth() {
        return layout.paper.width - 2 * layout.paper.margin;
    }

    private int titlePages() {
        return layout.subtitle.isEmpty() ? 0 : 1;
    }

    /** Writes a sentence in small print, on as many lines as it needs. */
    private void writeRule(Graphics2D g, String rule, double x, double y, double room) {
        List<String> lines = ruleLines(rule, room);
        for (int line = 0; line < lines.size(); line++) {
            lettering.write(g, lines.get(line), RULE_SIZE, x, y + line * RULE_LINE, room);
        }
    }

    /** The rules in small print, broken between words into lines that fit. */
    private List<String> ruleLines(String rule, double room) {
        List<String> lines = new ArrayList<>();
        Font small = FONT.deriveFont(RULE_SIZE);
        for (String word : rule.isEmpty() ? new String[0] : rule.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0
                    && small.getStringBounds(lines.get(last) + " " + word, new FontRenderContext(null, true, true))
                                    .getWidth()
                            < 0.95 * room) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    private int pages(int count) {
        return (entries.size() + count - 1) / count;
    }

    private static Font font() {
        try (InputStream file = fontFile()) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException broken) {
            throw new IllegalStateException("the built-in font cannot be loaded", broken);
        }
    }
}
