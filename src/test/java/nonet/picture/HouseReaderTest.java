package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.function.Predicate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Rules;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;

class HouseReaderTest {
    private static final int SIDE = Board.SIDE;

    private final Screen screen = new Screen(Samples.PUZZLE);

    @Test
    void notesAndHighlightsAreNoHouses() {
        screen.noted = CellSet.CLASSIC;
        shade(Rules.CLASSIC.peers(Cell.at(4, 4))::contains, Color.LIGHT_GRAY);

        assertThat(houses().extraHouses()).isEmpty();
        assertThat(houses().layout()).isEqualTo(Layout.boxes(9));
    }

    @Test
    void seesALineOnOneDiagonal() {
        screen.extra = pen -> {
            pen.setColor(Color.LIGHT_GRAY);
            pen.drawLine(0, 9 * SIDE, 9 * SIDE, 0);
        };

        assertThat(houses().extraHouses()).containsExactly(RuleType.RISING_DIAGONAL);
    }

    @Test
    void seesShadedDiagonals() {
        shade(cell -> cell.row() == cell.column() || cell.row() + cell.column() == 8, new Color(0xE8E8E8));

        assertThat(houses().extraHouses()).containsExactly(RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL);
    }

    @Test
    void seesWindows() {
        shade(cell -> cell.row() % 4 > 0 && cell.column() % 4 > 0, new Color(0xE0F0E0));

        assertThat(houses().extraHouses()).containsExactly(RuleType.WINDOKU);
    }

    private void shade(Predicate<Cell> cells, Color paper) {
        CellSet.CLASSIC.filter(cells).forEach(cell -> screen.papers.put(cell, paper));
    }

    private HouseReader houses() {
        screen.side = SIDE;
        screen.margin = 0;
        Planes colours = Planes.of(screen.draw());
        Board board = new Board(colours, colours.grey());
        return new HouseReader(board, board.looks());
    }
}
