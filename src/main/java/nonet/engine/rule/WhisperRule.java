package nonet.engine.rule;

import java.util.List;

/** Neighbours on a whisper line differ by at least its value or, without one, by half of the board's size. */
record WhisperRule() implements Rule {
    @Override
    public void state(Clue clue, Design design, Statement statement) {
        int gap = clue.number(design.size());
        statement.path(clue.cells(), (one, other) -> Math.abs(one - other) >= gap);
    }

    /** An unusual gap is written on the line, halfway between its first two cells. */
    @Override
    public List<Figure> figures(Clue clue, Design design) {
        Figure line = Figure.line(Figure.Style.WHISPER, Spot.along(clue.cells()));
        Spot start = Spot.amid(clue.cells().stream().limit(2).toList());
        return clue.value() == 0
                ? List.of(line)
                : List.of(line, Figure.mark(Figure.Style.LETTER, start, "≥" + clue.value()));
    }

    @Override
    public Gesture gesture() {
        return Gesture.PATH;
    }

    @Override
    public int mostValue(int size) {
        return size - 1;
    }

    @Override
    public int usualValue(int size) {
        return (size + 1) / 2;
    }
}
