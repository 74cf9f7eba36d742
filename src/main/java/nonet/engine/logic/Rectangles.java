package nonet.engine.logic;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;

/** The unique rectangles that the scale does not count: types 5 and 6, and hidden, incomplete and avoidable ones. */
final class Rectangles {
    private final WorkingBoard board;
    private final Corners corners;
    private final CellSet blanks;
    private final Findings out;

    private Rectangles(WorkingBoard board, Corners corners, Findings out) {
        this.board = board;
        this.corners = corners;
        this.blanks = corners.cells().filter(cell -> board.value(cell.index()) == 0);
        this.out = out;
    }

    static void find(WorkingBoard board, Findings out) {
        Findings found = out.sameSearch();
        for (Corners corners : Corners.of(board)) {
            new Rectangles(board, corners, found).find();
        }
        SimplestSteps steps = new SimplestSteps(board);
        for (Step step : found.steps()) {
            steps.offer(
                    step,
                    step.pattern() instanceof Pattern.Deadly deadly && deadly.subset() != null
                            ? deadly.subset().cells().size()
                            : 0);
        }
        steps.addTo(out);
    }

    private void find() {
        List<Candidate> escapes = board.candidates(blanks, ~corners.pair().mask());
        CellSet escaping = Candidate.cellsOf(escapes);
        if (escapes.isEmpty() || blanks.size() == 3 || blanks.intersects(board.cellsOfSize(1, 1))) {
            return;
        }
        if (blanks.size() < 3) {
            useEscapes(escapes, Technique.AVOIDABLE_RECTANGLE);
            return;
        }
        if (escaping.containsAll(corners.falling()) || escaping.containsAll(corners.rising())) {
            useEscapes(escapes, Technique.UNIQUE_RECTANGLE_5);
        } else if (board.candidates(blanks, corners.pair().mask()).size() < 2 * blanks.size()) {
            useEscapes(escapes, Technique.INCOMPLETE_RECTANGLE);
        }
        CellSet bare = blanks.minus(escaping);
        for (int digit : corners.pair()) {
            // With three bare corners it is type 1, which says more.
            (bare.size() < 3 ? bare : CellSet.NONE).forEach(corner -> hidden(corner, digit));
            if (bare.equals(corners.falling()) || bare.equals(corners.rising())) {
                opposite(bare, digit, House.Kind.ROW);
                opposite(bare, digit, House.Kind.COLUMN);
            }
        }
    }

    private void useEscapes(List<Candidate> escapes, Technique technique) {
        if (out.wants(technique)) {
            new UniquenessEliminations(
                            board, corners.cells(), corners.pair(), escapes, (exit, helpers) -> technique.rating(), out)
                    .find();
        }
    }

    /** If the far corner took the other digit, this one would go to both of its neighbours. */
    private void hidden(Cell bare, int digit) {
        CellSet far = corners.diagonalOf(bare).without(bare);
        List<House> lines = Stream.concat(lines(far, House.Kind.ROW), lines(far, House.Kind.COLUMN))
                .toList();
        List<Candidate> eliminations =
                board.candidates(far, corners.pair().without(digit).mask());
        offer(Technique.HIDDEN_RECTANGLE, CellSet.of(bare), digit, lines, eliminations);
    }

    /** The digit fills one diagonal of the rectangle, and it cannot be the one that leaves the bare corners alike. */
    private void opposite(CellSet bare, int digit, House.Kind kind) {
        List<Candidate> eliminations = board.candidates(blanks.minus(bare), WorkingBoard.bit(digit));
        offer(Technique.UNIQUE_RECTANGLE_6, bare, digit, lines(bare, kind).toList(), eliminations);
    }

    private Stream<House> lines(CellSet cells, House.Kind kind) {
        return board.houses().stream()
                .filter(house -> house.kind() == kind && house.cells().intersects(cells));
    }

    private void offer(Technique technique, CellSet bare, int digit, List<House> lines, List<Candidate> eliminations) {
        boolean confined = lines.stream()
                .allMatch(line -> line.cells()
                        .intersect(board.cells(digit))
                        .equals(line.cells().intersect(blanks)));
        if (confined) {
            Pattern pattern = new Pattern.Rectangle(blanks, corners.pair(), bare, digit, lines);
            out.add(Step.removing(technique.rating(), pattern, eliminations));
        }
    }
}
