package nonet.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Cell;

/** What the digit model sees in each cell of a board that has been turned the right way up, before any rule is used. */
final class CellScores {
    /** Fewer grey levels than this are grain, even on a board that has nothing else. */
    private static final float LEAST_CONTRAST = 20;

    /** A cell with less than this share of a digit's contrast is empty, and the model is spared it. */
    private static final float BLANK = 0.04f;

    private final int turns;
    private final double[][] chances = new double[Cell.CLASSIC_COUNT][DigitModel.ANSWERS];

    private CellScores(Board board, int turns, DigitModel model, Progress progress) {

        this.turns = turns;
        List<Patch> patches = Cell.CLASSIC.stream().map(board::patch).toList();
        float usual =
                (float) Math.max(LEAST_CONTRAST, Ranks.at(0.87, patches.stream().mapToDouble(Patch::contrast)));
        List<Cell> marked = new ArrayList<>();
        for (Cell cell : Cell.CLASSIC) {
            if (patches.get(cell.index()).contrast() > BLANK * usual) {
                marked.add(cell);
            } else {
                chances[cell.index()][0] = 1;
            }
        }
        for (int from = 0; from < marked.size(); from += 16) {
            progress.reach((double) from / marked.size());
            List<Cell> some = marked.subList(from, Math.min(marked.size(), from + 16));
            double[][] answers = model.chances(some.stream()
                    .map(cell -> patches.get(cell.index()).prepared(usual))
                    .toList());
            for (int index = 0; index < some.size(); index++) {
                chances[some.get(index).index()] = answers[index];
            }
        }
    }

    /** Turns the board until its digits stand upright. */
    static CellScores upright(Board board, DigitModel model, Progress progress) {
        CellScores best = new CellScores(board, 0, model, progress.part(0, 0.4));

        for (int turn = 1; turn < 4 && best.shareTurned() > 0.05; turn++) {
            CellScores last =
                    new CellScores(board.turned(turn), turn, model, progress.part(0.2 + 0.2 * turn, 0.4 + 0.2 * turn));
            if (last.shareTurned() < best.shareTurned()) {
                best = last;
            }
        }
        return best;
    }

    private double shareTurned() {
        double turned = Arrays.stream(chances)
                .mapToDouble(cell -> cell[DigitModel.TURNED])
                .sum();
        return turned
                / Math.max(
                        1,
                        Arrays.stream(chances).mapToDouble(cell -> 1 - cell[0]).sum());
    }

    /** The number of quarter turns clockwise that the board was given. */
    int turns() {
        return turns;
    }

    /** For each cell, the chances that it is empty or holds each digit. They add up to less than 1 for a scribble. */
    DigitOdds chances() {
        return new DigitOdds(chances);
    }
}
