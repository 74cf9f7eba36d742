package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.Color;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Rules;
import org.junit.jupiter.api.Test;

class OtherKindsTest {
    private static final int SIDE = Board.SIDE;

    private final Screen screen = new Screen(Samples.PUZZLE);

    @Test
    void notesAndHighlightsAreNoOtherKind() {
        screen.noted = CellSet.CLASSIC;
        Rules.CLASSIC.peers(Cell.at(4, 4)).forEach(cell -> screen.papers.put(cell, Color.LIGHT_GRAY));

        assertThat(signs().areSeen()).isFalse();
        assertThat(signs().hasSums()).isFalse();
    }

    @Test
    void seesCages() {
        screen.extra = pen -> {
            pen.setColor(Color.DARK_GRAY);
            pen.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 3}, 0));
            for (int row = 0; row < 9; row++) {
                for (int column = 0; column < 9; column += 3) {
                    pen.drawRect(column * SIDE + 6, row * SIDE + 6, 3 * SIDE - 12, SIDE - 12);
                }
            }
        };

        assertThat(signs().areSeen()).isTrue();
    }

    @Test
    void seesTheSumsOfCagesThatHaveNoLines() {
        screen.extra = pen -> Cell.CLASSIC.stream()
                .filter(cell -> cell.index() % 3 == 0)
                .forEach(cell ->
                        screen.write(pen, "15", cell.column() * SIDE + 13, cell.row() * SIDE + 11, 0.22, Color.BLACK));

        assertThat(signs().hasSums()).isTrue();
    }

    @Test
    void seesDiagonalLines() {
        screen.extra = pen -> {
            pen.setColor(Color.LIGHT_GRAY);
            pen.drawLine(0, 0, 9 * SIDE, 9 * SIDE);
            pen.drawLine(0, 9 * SIDE, 9 * SIDE, 0);
        };

        assertThat(signs().areSeen()).isTrue();
    }

    @Test
    void seesShadedDiagonals() {
        CellSet.CLASSIC
                .filter(cell -> cell.row() == cell.column() || cell.row() + cell.column() == 8)
                .forEach(cell -> screen.papers.put(cell, new Color(0xE8E8E8)));

        assertThat(signs().areSeen()).isTrue();
    }

    @Test
    void seesWindows() {
        CellSet.CLASSIC
                .filter(cell -> cell.row() % 4 > 0 && cell.column() % 4 > 0)
                .forEach(cell -> screen.papers.put(cell, new Color(0xE0F0E0)));

        assertThat(signs().areSeen()).isTrue();
    }

    private OtherKinds signs() {
        screen.side = SIDE;
        screen.margin = 0;
        Planes colours = Planes.of(screen.draw());
        return new OtherKinds(new Board(colours, colours.grey()));
    }
}
