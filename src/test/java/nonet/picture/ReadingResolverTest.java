package nonet.picture;

import static nonet.picture.Samples.PUZZLE;
import static org.assertj.core.api.Assertions.assertThat;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import org.junit.jupiter.api.Test;

class ReadingResolverTest {
    /** A cell that holds a 5, and whose row has a 3. */
    private static final Cell CORNER = Cell.at(0, 0);

    private final ReadingResolver resolver = new ReadingResolver();
    private final double[][] byCell = Samples.certain(PUZZLE);
    private final DigitOdds chances = new DigitOdds(byCell, Rules.CLASSIC);

    @Test
    void aSureAndProperReadingHasNoDoubts() {
        assertThat(settled()).isEqualTo(PUZZLE);
        assertThat(doubts()).isEmpty();
    }

    @Test
    void aDigitThatTheRulesChangeIsInDoubtHoweverSureTheModelWas() {
        byCell[0][3] = 0.98;
        byCell[0][5] = 0.02;

        assertThat(settled()).isEqualTo(PUZZLE);
        assertThat(doubts()).containsExactly(CORNER);
    }

    @Test
    void anUnsureDigitIsInDoubtThoughItFits() {
        byCell[0][3] = 0.3;
        byCell[0][5] = 0.7;

        assertThat(doubts()).containsExactly(CORNER);
    }

    @Test
    void aMisprintIsKeptAndShown() {
        byCell[0][3] = 1;
        byCell[0][5] = 1e-5;

        assertThat(settled()).isEqualTo(PUZZLE.with(CORNER, 3));
        assertThat(doubts()).containsExactly(CORNER, Cell.at(0, 1));
    }

    @Test
    void aPuzzleWithSeveralSolutionsIsNeverWithoutDoubt() {
        Grid few = PUZZLE.keeping(CellSet.CLASSIC.filter(cell -> cell.row() < 6));

        assertThat(resolver.doubts(few, Grid.EMPTY, new DigitOdds(Samples.certain(few), few.rules())))
                .isNotEmpty();
    }

    private Grid settled() {
        return resolver.settle(chances.likeliest(), CellSet.CLASSIC, chances);
    }

    private CellSet doubts() {
        return resolver.doubts(settled(), Grid.EMPTY, chances);
    }
}
