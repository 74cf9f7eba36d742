package nonet.picture;

import static nonet.picture.Samples.PUZZLE;
import static nonet.picture.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.picture.PictureException.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureReaderTest {
    private static final Grid ENTRIES =
            SOLUTION.without(PUZZLE.filled()).keeping(CellSet.CLASSIC.filter(cell -> cell.row() < 2));

    @Test
    void readsAScreenshotWithNotesEntriesAndHighlights(@TempDir Path folder) throws IOException, PictureException {
        Screen screen = new Screen(PUZZLE);
        screen.entries = ENTRIES;
        screen.noted = CellSet.CLASSIC;
        screen.keypad = true;
        Cell selected = Cell.at(4, 3);
        Rules.CLASSIC.peers(selected).forEach(cell -> screen.papers.put(cell, new Color(0xE2EBF3)));
        screen.papers.put(selected, new Color(0xFFE070));
        List<Double> shares = new ArrayList<>();

        Reading reading = PictureReader.read(
                        Files.write(folder.resolve("a.png"), Camera.file(screen.draw(), "png")), shares::add)
                .get(0);

        assertThat(reading.givens()).isEqualTo(PUZZLE);
        assertThat(reading.entries()).isEqualTo(ENTRIES);
        assertThat(reading.doubtful()).isEmpty();
        assertThat(shares).isSorted().hasSizeGreaterThan(5).endsWith(1.0);
    }

    @Test
    void readsADarkBoardWithGapsAndNoBorder() throws PictureException {
        Screen screen = new Screen(PUZZLE).dark();
        screen.boxGap = 4;
        screen.border = false;
        PUZZLE.cellsWith(8).forEach(cell -> screen.inks.put(cell, Color.ORANGE));

        Reading reading = read(screen.draw());

        assertThat(reading.givens()).isEqualTo(PUZZLE);
        assertThat(reading.entries()).isEqualTo(Grid.EMPTY);
    }

    @Test
    void readsABoardThatHasOnlyTheLinesOfItsBoxes() throws PictureException {
        Screen screen = small(PUZZLE);
        screen.ruled = Screen.Ruled.BOXES;

        assertThat(read(screen.draw()).givens()).isEqualTo(PUZZLE);
    }

    @Test
    void readsAPhotoOnItsSideAndTurnsItUpright() throws PictureException {
        Screen screen = new Screen(PUZZLE);
        screen.thinLine = Color.GRAY;
        screen.papers.put(Cell.at(0, 8), Color.YELLOW);
        byte[] photo = Camera.file(Camera.photograph(screen.draw(), 258, new Random(1)), "jpeg");

        Reading reading = PictureReader.read(photo, share -> {}).get(0);

        assertThat(reading.givens()).isEqualTo(PUZZLE);
        assertThat(reading.entries()).isEqualTo(Grid.EMPTY);
        int side = reading.straightened().getHeight();
        Color topRight = new Color(reading.straightened().getRGB(side * 17 / 18, side / 18));
        assertThat(topRight.getBlue()).isLessThan(topRight.getGreen() / 3);
    }

    @Test
    void aDigitUnderGlareIsInDoubt() throws PictureException {
        Screen screen = small(PUZZLE);
        screen.thinLine = Color.GRAY;
        screen.extra = pen -> {
            // Under glare the light is never even.
            pen.setPaint(new GradientPaint(0, 0, new Color(0, 0, 0, 70), 250, 200, new Color(0, 0, 0, 0)));
            pen.fillRect(0, 0, screen.at(9), screen.at(9));
            pen.setColor(Color.WHITE);
            pen.fillOval(
                    screen.at(1) - screen.side / 4,
                    screen.at(6) - screen.side / 4,
                    screen.side * 3 / 2,
                    screen.side * 3 / 2);
        };

        Reading reading = read(Camera.photograph(screen.draw(), 0, new Random(2)));

        assertThat(reading.doubtful()).contains(Cell.at(6, 1));
    }

    @Test
    void refusesAGridThatIsCutOff() {
        BufferedImage whole = small(PUZZLE).draw();

        assertRefused(whole.getSubimage(0, 0, whole.getWidth(), whole.getHeight() - 45), Problem.CUT_OFF);
    }

    @Test
    void refusesAnEmptyGrid() {
        assertRefused(small(Grid.EMPTY).draw(), Problem.EMPTY_GRID);
    }

    @Test
    void refusesPicturesWithNoGrid() {
        assertRefused(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB), Problem.NO_GRID);
        assertRefused(small(PUZZLE).draw().getSubimage(0, 0, 70, 70), Problem.NO_GRID);
    }

    @Test
    void readsBothPuzzlesOfAPageFromTheLeft() throws PictureException {
        assertThat(PictureReader.read(beside(PUZZLE, turned(PUZZLE), 11, 0), share -> {}))
                .map(Reading::givens)
                .containsExactly(PUZZLE, turned(PUZZLE));
    }

    @Test
    void gridsThatOverlapAreNotPassedOffAsOne() throws PictureException {
        assertThat(read(beside(PUZZLE, turned(PUZZLE), 6, 6)).unread()).contains(Problem.OVERLAPPING);
    }

    @Test
    void readsAPuzzleBesideACopyOfItself() throws PictureException {
        assertThat(read(beside(PUZZLE, PUZZLE, 11, 0)).givens()).isEqualTo(PUZZLE);
    }

    private static Grid turned(Grid grid) {
        return Grid.parse(new StringBuilder(grid.toString()).reverse().toString());
    }

    /** Two boards, the second so many cells to the right of the first and below it. */
    private static BufferedImage beside(Grid first, Grid second, int right, int below) {
        Screen screen = small(first);
        screen.margin = 2;
        BufferedImage page =
                new BufferedImage((11 + right) * screen.side, (11 + below) * screen.side, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = page.createGraphics();
        pen.fillRect(0, 0, page.getWidth(), page.getHeight());
        pen.drawImage(screen.draw(), screen.side, screen.side, null);
        screen.givens = second;
        pen.drawImage(screen.draw(), (1 + right) * screen.side, (1 + below) * screen.side, null);
        pen.dispose();
        return page;
    }

    @Test
    void stopsWhenInterrupted() {
        byte[] file = Camera.file(small(PUZZLE).draw(), "jpeg");
        for (double when : new double[] {0.01, 0.41}) {
            try {
                assertThatThrownBy(() -> PictureReader.read(file, share -> {
                            if (share > when) {
                                Thread.currentThread().interrupt();
                            }
                        }))
                        .isInstanceOf(CancellationException.class);
            } finally {
                Thread.interrupted();
            }
        }
    }

    private static Screen small(Grid givens) {
        Screen screen = new Screen(givens);
        screen.side = 28;
        return screen;
    }

    private static Reading read(BufferedImage image) throws PictureException {
        List<Reading> readings = PictureReader.read(image, share -> {});
        assertThat(readings).hasSize(1);
        return readings.get(0);
    }

    private static void assertRefused(BufferedImage image, Problem problem) {
        assertThatThrownBy(() -> read(image))
                .isInstanceOfSatisfying(
                        PictureException.class, e -> assertThat(e.problem()).isEqualTo(problem));
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "7, 1", "4, 2", "5, 3"})
    void aJpegThatIsTaggedAsMirroredIsReadAsItIsShown(byte orientation, int quarterTurns) throws PictureException {
        BufferedImage shown = new Screen(Samples.PUZZLE).draw();
        int side = Math.max(shown.getWidth(), shown.getHeight());
        BufferedImage stored = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = stored.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, side, side);
        g.rotate(quarterTurns * Math.PI / 2, side / 2.0, side / 2.0);
        g.drawImage(shown, side, 0, -shown.getWidth(), shown.getHeight(), null);
        byte[] plain = Camera.file(stored, "jpeg");
        byte[] exif = "\u00ff\u00e1\0\042Exif\0\0MM\0*\0\0\0\010\0\1\1\022\0\3\0\0\0\1\0?\0\0\0\0\0\0"
                .replace('?', (char) orientation)
                .getBytes(StandardCharsets.ISO_8859_1);
        ByteBuffer file = ByteBuffer.allocate(plain.length + exif.length);
        file.put(plain, 0, 2).put(exif).put(plain, 2, plain.length - 2);
        assertThat(PictureReader.read(file.array(), share -> {}).get(0).givens())
                .isEqualTo(Samples.PUZZLE);
    }
}
