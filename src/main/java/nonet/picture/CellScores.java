package nonet.picture;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Rules;

/** What the digit model sees in each cell of a board, before any rule is used. */
final class CellScores {
    /** Fewer grey levels than this are grain, even on a board that has nothing else. */
    private static final float LEAST_CONTRAST = 20;

    /** A cell with less than this share of a digit's contrast is empty, and the model is spared it. */
    private static final float BLANK = 0.04f;

    /** Digits that are fewer pixels high than this in a patch are enlarged to the usual height, lest they pass for notes. */
    private static final double SMALL_DIGIT = 11;

    private static final double USUAL_DIGIT = 15;

    private final int turns;
    private final int size;
    private final double[][] chances = new double[Cell.CLASSIC_COUNT][Model.DIGITS.answers];

    /** The model may also be that of handwriting, whose answers are laid out in the same way. */
    CellScores(Board board, int turns, Network model) {
        this.turns = turns;
        this.size = board.size();
        Map<Cell, Patch> patches = new LinkedHashMap<>();
        double zoom = zoom(board);
        board.cells().forEach(cell -> patches.put(cell, board.patch(cell, zoom)));
        float usual = (float) Math.max(
                LEAST_CONTRAST, Ranks.at(0.87, patches.values().stream().mapToDouble(Patch::contrast)));
        patches.values().removeIf(patch -> patch.contrast() <= BLANK * usual);
        Arrays.stream(chances).forEach(cell -> cell[0] = 1);
        double[][] answers = model.chances(
                patches.values().stream().map(patch -> patch.prepared(usual)).toList());
        int next = 0;
        for (Cell cell : patches.keySet()) {
            chances[cell.index()] = answers[next++];
        }
        patches.forEach((cell, patch) -> {
            if (patch.isLightOnDark() && sureness(chances[cell.index()]) < 0.9) {
                Patch dark = patch.darkPart();
                double[] second = model.chances(List.of(dark.prepared(usual)))[0];
                chances[cell.index()] = sureness(second) > 0.9 ? second : chances[cell.index()];
            }
        });
    }

    /** The chance of the likeliest digit. */
    private static double sureness(double[] answers) {
        return Arrays.stream(answers, 1, 10).max().orElseThrow();
    }

    private static double zoom(Board board) {
        int[] heights = board.cells().toList().stream()
                .map(cell -> board.patch(cell, 1))
                .filter(patch -> patch.contrast() > 2 * LEAST_CONTRAST)
                .flatMapToInt(patch -> patch.digitHeight().stream())
                .sorted()
                .toArray();
        if (heights.length < board.size()) {
            return 1;
        }
        double height = heights[heights.length * 3 / 4];
        return height < SMALL_DIGIT ? Math.min(2, USUAL_DIGIT / height) : 1;
    }

    /** Turns the board until its digits stand upright. */
    static CellScores upright(Board board, Network model) {
        CellScores best = new CellScores(board, 0, model);
        for (int turn = 1; turn < 4 && best.shareTurned() > 0.05; turn++) {
            CellScores last = new CellScores(board.turned(turn), turn, model);
            if (last.shareTurned() < best.shareTurned()) {
                best = last;
            }
        }
        return best;
    }

    private double shareTurned() {
        double turned =
                Arrays.stream(chances).mapToDouble(cell -> cell[Model.TURNED]).sum();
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
        return new DigitOdds(chances, Rules.plain(size));
    }
}
