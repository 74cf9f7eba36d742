package nonet.engine.rule;

import java.util.List;
import java.util.stream.IntStream;

/** The figures of the value, such as 1225, are among the four digits round a corner: one that is there twice, at least twice. */
record QuadrupleRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        String wanted = figuresOf(clue);
        // The state has a bit for each of the wanted figures that has been found.
        statement.allow(clue.cells(), (found, place, digit) -> {
            int next = found
                    | IntStream.range(0, wanted.length())
                            .filter(at -> (found >> at & 1) == 0 && wanted.charAt(at) - '0' == digit)
                            .map(at -> 1 << at)
                            .findFirst()
                            .orElse(0);
            return wanted.length() - Integer.bitCount(next) <= 3 - place ? next : Automaton.REJECT;
        });
    }

    @Override
    public List<Figure> figures(Clue clue, Design design) {
        return List.of(Figure.mark(Figure.Style.QUADRUPLE, Spot.amid(clue.cells()), figuresOf(clue)));
    }

    @Override
    public Gesture gesture() {
        return Gesture.CORNER;
    }

    @Override
    public int mostValue(int size) {
        return 1111 * size;
    }

    @Override
    public boolean suits(int size) {
        return size <= LARGEST_FOR_SUMS;
    }

    private static String figuresOf(Clue clue) {
        return Figure.label(clue).replace("0", "");
    }
}
