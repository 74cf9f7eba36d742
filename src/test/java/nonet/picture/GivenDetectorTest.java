package nonet.picture;

import static nonet.picture.Samples.PUZZLE;
import static nonet.picture.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.picture.GivenDetector.Split;
import org.junit.jupiter.api.Test;

class GivenDetectorTest {
    private static final Colour WHITE = new Colour(255, 255, 255);
    private static final Colour BLACK = new Colour(20, 20, 20);
    private static final Colour BLUE = new Colour(30, 90, 200);
    private static final Colour RED = new Colour(200, 30, 30);
    private static final CellSet ENTERED =
            CellSet.CLASSIC.filter(cell -> cell.row() == 2).minus(PUZZLE.filled());
    private static final Grid PLAYED = SOLUTION.keeping(PUZZLE.filled().union(ENTERED));

    private final Map<Cell, CellColours> looks = new HashMap<>(Cell.CLASSIC.stream()
            .collect(Collectors.toMap(cell -> cell, cell -> new CellColours(WHITE, BLACK, false, 3))));

    @Test
    void greyDigitsAreEntries() {
        paint(ENTERED, WHITE, new Colour(120, 120, 120));

        assertThat(split(PLAYED, true)).isEqualTo(new Split(ENTERED, CellSet.NONE));
    }

    @Test
    void digitsBesideShadedGivensAreEntries() {
        paint(PUZZLE.filled(), new Colour(204, 204, 204), BLACK);

        assertThat(split(PLAYED, true)).isEqualTo(new Split(ENTERED, CellSet.NONE));
    }

    @Test
    void aSelectedGivenInWhiteStaysAGiven() {
        looks.put(Cell.at(0, 0), new CellColours(BLUE, new Colour(255, 255, 120), true, 3));

        assertThat(split(PUZZLE, true).entries()).isEmpty();
    }

    @Test
    void aGivenThatAnEntryReddensStaysAGivenButIsShown() {
        Cell given = Cell.at(8, 8);
        Cell wrong = Cell.at(8, 0);
        paint(ENTERED, WHITE, BLUE);
        paint(CellSet.of(given, wrong), WHITE, RED);

        assertThat(split(PLAYED.with(wrong, PUZZLE.get(given)), true))
                .isEqualTo(new Split(ENTERED.with(wrong), CellSet.of(given, wrong)));
    }

    @Test
    void digitsThatThePuzzleNeedsAreGivensInAnyColour() {
        CellSet lower = PUZZLE.filled().filter(cell -> cell.row() > 5);
        paint(lower, WHITE, RED);

        assertThat(split(PUZZLE, true)).isEqualTo(new Split(CellSet.NONE, lower));
    }

    @Test
    void aTintOnPartOfAPhotoMakesNoEntries() {
        paint(ENTERED, new Colour(200, 150, 60), new Colour(25, 15, 10));

        assertThat(split(PLAYED, false)).isEqualTo(new Split(CellSet.NONE, CellSet.NONE));
    }

    private void paint(CellSet cells, Colour paper, Colour ink) {
        cells.forEach(cell -> looks.put(cell, new CellColours(paper, ink, false, 3)));
    }

    private Split split(Grid digits, boolean onScreen) {
        return new GivenDetector(
                        new DigitOdds(Samples.certain(digits), digits.rules()), looks, onScreen, new ReadingResolver())
                .split();
    }
}
