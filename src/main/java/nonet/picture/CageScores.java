package nonet.picture;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;

/** What the model of cages sees at the corners and edges of a board's cells. */
final class CageScores {
    private final Board board;
    private final Network model;
    private final float inkLessPaper;
    private final Map<List<Cell>, double[]> edges = new HashMap<>();
    private final Map<Cell, double[]> corners = new HashMap<>();

    CageScores(Board board, Network model) {
        this.board = board;
        this.model = model;
        double[] levels = IntStream.iterate(0, at -> at < board.grey().data.length, at -> at + 7)
                .mapToDouble(at -> board.grey().data[at] & 0xFF)
                .sorted()
                .toArray();
        double paper = levels[levels.length / 2];
        double dark = levels[levels.length / 100] - paper;
        double light = levels[levels.length - 1 - levels.length / 100] - paper;
        inkLessPaper = (float) (-dark > light ? Math.min(-40, dark) : Math.max(40, light));
    }

    /** The chance that a cage's line runs beside the edge. */
    double fenced(List<Cell> edge) {
        return edgeAnswers(edge)[Model.FENCED];
    }

    double marked(List<Cell> edge) {
        return edgeAnswers(edge)[Model.MARKED];
    }

    /** The chance that this sum is written in the cell's corner; 0 stands for none. */
    double sum(Cell cell, int sum) {
        if (corners.isEmpty()) {
            ask(board.cells().toList(), board::corner, corners, 0, Model.OPEN);
        }
        return Objects.requireNonNull(corners.get(cell))[sum];
    }

    private double[] edgeAnswers(List<Cell> edge) {
        if (edges.isEmpty()) {
            ask(Layout.boxes(board.size()).edges(), board::edge, edges, Model.OPEN, Model.CAGES.answers);
        }
        return Objects.requireNonNull(edges.get(edge));
    }

    /** Only some of the answers make sense for a kind of patch, so their chances are scaled to add up to 1. */
    private <T> void ask(List<T> places, Function<T, Patch> patchOf, Map<T, double[]> answers, int from, int to) {
        double[][] chances = model.chances(places.stream()
                .map(place -> patchOf.apply(place).preparedFor(inkLessPaper))
                .toList());
        for (int index = 0; index < chances.length; index++) {
            double all = Arrays.stream(chances[index], from, to).sum();
            answers.put(
                    places.get(index),
                    Arrays.stream(chances[index]).map(chance -> chance / all).toArray());
        }
    }
}
