package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MeshTest {
    private static final int CELL = 50;

    @Test
    void aCornerThatACageHasDrawnAsideIsPutBack() {
        assertThat(withCornerAside(4)
                        .evenedOut()
                        .at(4, 4)
                        .minus(new Point(4 * CELL, 4 * CELL))
                        .length())
                .isLessThan(0.01);
    }

    @Test
    void paperThatBendsAtABoxIsFollowed() {
        Mesh bent = withCornerAside(3);

        assertThat(bent.evenedOut()).isSameAs(bent);
    }

    /** An even mesh, but for one corner on its diagonal. */
    private static Mesh withCornerAside(int place) {
        Point[][] corners = new Point[10][10];
        for (int row = 0; row <= 9; row++) {
            for (int column = 0; column <= 9; column++) {
                corners[row][column] = new Point(column * CELL, row * CELL);
            }
        }
        corners[place][place] = corners[place][place].plus(new Point(5, 0));
        return new Mesh(corners);
    }
}
