package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.game.DraftBoard;
import nonet.picture.PictureException.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards other than the classic one, drawn as other programs might. */
class BoardReaderTest {
    private static final Grid KILLER = Grid.parse(
            "killer:6..5.87.......32....5..........45.2...........4.19..........1....62.......84.7..6:AABBBCDEFAGGHICDEFJKKHIILLMJJNNOPPLMJQQNORSSTUVWWORRTTUVVXXYZZTabcdXYeefabcdgggff:10,11,11,9,13,6,17,15,12,27,7,16,11,11,21,8,9,13,5,24,12,16,4,19,10,4,5,10,14,6,15,15,19");

    private enum Cages {
        DASHED,
        SOLID,
        TINTED,
        DARK
    }

    @ParameterizedTest
    @EnumSource
    void readsAKiller(Cages style) throws PictureException {
        Screen screen = style == Cages.DARK ? new Screen(KILLER).dark() : new Screen(KILLER);
        screen.side = 52;
        screen.digitSize = 0.55;
        screen.font = new Font(style == Cages.SOLID ? Font.SERIF : Font.SANS_SERIF, Font.PLAIN, 1);
        List<Clue> cages = KILLER.rules().design().drawn(RuleType.CAGE);
        if (style == Cages.TINTED) {
            cages.forEach(cage -> tint(screen, cage.area()));
        }
        screen.extra = pen -> cages.forEach(cage -> draw(screen, pen, cage, style));

        Reading reading = read(screen.draw());
        assertThat(reading.board()).isEqualTo(DraftBoard.of(KILLER));
        assertThat(reading.unread()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6x6:..4...56.234..312..154..436.12...3..",
                "4x4:34...23..14...12",
                "jigsaw:7...59.31...137.6..3...45.79..67...5...8.5...2...46..86.35...8..1.762...47.91...6:111122333111222333112222443555554443556666443556666747888996747889999777888899977"
            })
    void readsTheSizeAndTheRegions(String line) throws PictureException {
        Grid puzzle = Grid.parse(line);
        Screen screen = new Screen(puzzle);
        screen.cells = puzzle.rules().size();
        screen.box = (row, column) -> puzzle.rules().design().layout().regionOf(Cell.at(row, column));

        assertThat(read(screen.draw()).board()).isEqualTo(DraftBoard.of(puzzle));
    }

    @ParameterizedTest
    @ValueSource(floats = {3, 14})
    void aBoardWithLinesIsNotPassedOffAsAClassic(float width) throws PictureException {
        Screen screen = new Screen(Samples.PUZZLE.keeping(CellSet.rectangle(0, 0, 3, 9)));
        screen.extra = pen -> {
            pen.setColor(new Color(0x60A060C0, true));
            pen.setStroke(new BasicStroke(width));
            pen.drawRect(screen.side * 3 / 2, screen.side * 11 / 2, screen.side, screen.side);
        };

        assertThat(read(screen.draw()).unread()).contains(Problem.MARKS);
    }

    @Test
    void readsDigitsAsSmallAsNotes() throws PictureException {
        Screen screen = new Screen(Samples.PUZZLE);
        screen.side = 60;
        screen.digitSize = 0.3;

        assertThat(read(screen.draw()).givens()).isEqualTo(Samples.PUZZLE);
    }

    @Test
    void tellsEntriesFromBoldGivensOfTheSameInk() throws PictureException {
        Grid entries = Samples.SOLUTION.without(Samples.PUZZLE.filled()).keeping(CellSet.rectangle(0, 0, 2, 9));
        Screen screen = new Screen(Samples.PUZZLE);
        screen.side = 50;
        Font plain = screen.font;
        screen.font = plain.deriveFont(Font.BOLD);
        screen.extra = pen -> {
            screen.font = plain;
            entries.filled()
                    .forEach(cell -> screen.write(
                            pen,
                            "" + entries.get(cell),
                            (cell.column() + 0.5) * screen.side,
                            (cell.row() + 0.5) * screen.side,
                            screen.digitSize,
                            screen.ink));
        };

        Reading reading = read(screen.draw());

        assertThat(reading.givens()).isEqualTo(Samples.PUZZLE);
        assertThat(reading.entries()).isEqualTo(entries);
    }

    /** Gives a cage the first tint that none of its neighbours has. */
    private static void tint(Screen screen, CellSet cage) {
        List<Color> free = new ArrayList<>(List.of(
                new Color(0xFFF3B0),
                new Color(0xC8E6C9),
                new Color(0xF8D0DC),
                new Color(0xCFE3FA),
                Color.WHITE,
                new Color(0xE0D4F4)));
        KILLER.rules().design().layout().edges().stream()
                .filter(edge -> edge.stream().anyMatch(cage::contains))
                .flatMap(List::stream)
                .map(screen.papers::get)
                .forEach(free::remove);
        cage.forEach(cell -> screen.papers.put(cell, free.get(0)));
    }

    private static void draw(Screen screen, Graphics2D pen, Clue cage, Cages style) {
        int side = screen.side;
        Cell first = cage.area().first();
        if (style != Cages.TINTED) {
            Area inside = new Area();
            cage.area()
                    .forEach(cell ->
                            inside.add(new Area(new Rectangle(cell.column() * side, cell.row() * side, side, side))));
            inside.subtract(new Area(new BasicStroke(10).createStrokedShape(inside)));
            pen.setStroke(new BasicStroke(
                    1.2f,
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_MITER,
                    1,
                    style == Cages.SOLID ? null : new float[] {4, 3},
                    0));
            pen.setColor(screen.noteInk);
            pen.draw(inside);
            pen.setColor(screen.paper);
            pen.fillRect(first.column() * side + 3, first.row() * side + 3, 17, 14);
        }
        screen.write(pen, "" + cage.value(), first.column() * side + 11, first.row() * side + 10, 0.25, screen.ink);
    }

    private static Reading read(BufferedImage image) throws PictureException {
        List<Reading> readings = PictureReader.read(image, share -> {});
        assertThat(readings).hasSize(1);
        return readings.get(0);
    }

    @Test
    void readsAWebPFile() throws IOException, PictureException {
        try (InputStream file = getClass().getResourceAsStream("four.webp")) {
            assertThat(PictureReader.read(file.readAllBytes(), share -> {}))
                    .map(Reading::givens)
                    .containsExactly(Grid.parse("4x4:34...23..14...12").under(Rules.plain(4)));
        }
    }
}
