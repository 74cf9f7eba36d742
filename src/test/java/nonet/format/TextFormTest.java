package nonet.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.Position;
import org.junit.jupiter.api.Test;

/** Whatever we write must read back, whether or not the grid has a solution. */
class TextFormTest {
    @Property(tries = 200, seed = "1")
    void everyFormReadsBackAsTheSameGrids(@ForAll long seed) {
        Random random = new Random(seed);
        List<Grid> grids = List.of(anyGrid(random), anyGrid(random), anyGrid(random));
        if (Grids.solves(grids.get(1), grids.get(0)) || Grids.solves(grids.get(2), grids.get(1))) {
            // The reader takes such a grid for the printed solution of the one before it.
            return;
        }
        for (TextForm form : TextForm.values()) {
            String text = grids.stream()
                    .map(grid -> form.write(Position.start(grid), Blurb.NONE))
                    .collect(Collectors.joining(form.separator(), form.opening(), form.closing()));

            assertThat(read(text)).as(text).map(Imported::givens).isEqualTo(grids);
        }
    }

    @Property(tries = 100, seed = "2")
    void aGameInProgressKeepsAllThatItsFormCanHold(@ForAll long seed) {
        Random random = new Random(seed);
        Position written = Position.start(anyGrid(random));
        for (int moves = random.nextInt(80); moves > 0; moves--) {
            written = Samples.randomMove(random).applyTo(written);
        }
        for (TextForm form : TextForm.values()) {
            List<Imported> puzzles = read(form.document(written));
            assertThat(puzzles).as(form.document(written)).hasSize(1);
            assertKept(form, written, puzzles.get(0).position());
        }
    }

    @Test
    void aCellWithNoCandidateInAFullRowReadsBack() {
        Grid grid = Grid.parse(".12345678.........9" + ".".repeat(62));

        assertThat(read(TextForm.CANDIDATES.document(Position.start(grid))))
                .map(Imported::givens)
                .containsExactly(grid);
    }

    @Test
    void openSudokuGetsTheNameOfAFolderBeforeTheFirstGame() {
        assertThat(TextForm.OPENSUDOKU.document(Position.start(Samples.EASY.givens())))
                .containsSubsequence("<opensudoku>", "<name>Nonet Sudoku</name>", "<game data=");
    }

    private static void assertKept(TextForm form, Position written, Position read) {
        assertThat(read.givens()).isEqualTo(form == TextForm.CANDIDATES ? written.grid() : written.givens());
        if (form == TextForm.SDK || form == TextForm.SS) {
            assertThat(read.grid()).isEqualTo(written.grid());
        }
        for (Cell cell : Cell.CLASSIC) {
            DigitSet possibleNotes = written.notes(cell).minus(written.grid().seenFrom(cell));
            if (form == TextForm.SDK) {
                assertThat(read.notes(cell)).isEqualTo(written.notes(cell));
                assertThat(read.at(cell).colour()).isEqualTo(written.at(cell).colour());
            } else if (form == TextForm.SS && written.digit(cell) == 0) {
                assertThat(read.at(cell).struck()).isEqualTo(written.at(cell).struck());
            } else if (form == TextForm.CANDIDATES && !possibleNotes.isEmpty()) {
                assertThat(read.notes(cell)).isEqualTo(possibleNotes);
            }
        }
    }

    /** Each row is empty, full, nearly full or in between. The digits may clash, or count up like a heading. */
    private static Grid anyGrid(Random random) {
        int[] percentages = {0, 10, 40, 90, 100};
        int usual = percentages[random.nextInt(percentages.length)];
        boolean mixed = random.nextBoolean();
        int kind = random.nextInt(3);
        int[] digits = new int[Cell.CLASSIC_COUNT];
        for (int row = 0; row < 9; row++) {
            int filled = mixed ? percentages[random.nextInt(percentages.length)] : usual;
            for (int column = 0; column < 9; column++) {
                int digit = switch (kind) {
                    case 0 -> Samples.EXPERT.solution().get(Cell.at(row, column));
                    case 1 -> 1 + (row * 3 + row / 3 + column) % 9;
                    default -> 1 + random.nextInt(9);
                };
                digits[row * 9 + column] = random.nextInt(100) < filled ? digit : 0;
            }
        }
        return Grid.of(digits);
    }

    private static List<Imported> read(String text) {
        Contents contents = PuzzleReader.readAll(text);
        assertThat(contents.faults()).as(text).isEmpty();
        return contents.puzzles();
    }
}
