package nonet.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;

/** A small convolutional network that says what a cell shows. {@code Training}, among the tests, makes its weights. */
final class DigitModel {
    /** The number in the name changes with the layers or with the way in which {@link Patch} prepares a cell. */
    static final String WEIGHTS = "digits-1.bin";

    /** Answer 0 is a cell that is empty or has only notes, 1 to 9 are digits, and this is a digit that is not upright. */
    static final int TURNED = 10;

    static final int ANSWERS = 11;

    final List<Convolution> layers = List.of(
            new Convolution(Patch.SIDE, 1, 16, 6, 2, 2),
            new Convolution(16, 16, 24, 3, 1, 1),
            new Convolution(8, 24, 48, 3, 1, 1),
            new Convolution(4, 48, 96, 4, 1, 0),
            new Convolution(1, 96, ANSWERS, 1, 1, 0));

    static DigitModel load() {
        try (InputStream stream = Objects.requireNonNull(DigitModel.class.getResourceAsStream(WEIGHTS), WEIGHTS)) {
            FloatBuffer numbers = ByteBuffer.wrap(stream.readAllBytes()).asFloatBuffer();
            DigitModel model = new DigitModel();
            for (Convolution layer : model.layers) {
                for (float[] row : layer.weights) {
                    numbers.get(row);
                }
                numbers.get(layer.biases);
            }
            return model;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For each prepared patch, the chance of each answer. */
    double[][] chances(List<float[]> patches) {
        float[][] values = batch(patches);
        for (int index = 0; index < layers.size(); index++) {
            values = layers.get(index).apply(values);
            if (index + 1 < layers.size()) {
                values = strongest(values, layers.get(index).outSide, layers.get(index + 1).inSide);
            }
        }
        return softmax(values);
    }

    static float[][] batch(List<float[]> patches) {
        FloatBuffer all = FloatBuffer.allocate(patches.size() * Patch.SIDE * Patch.SIDE);
        patches.forEach(all::put);
        return new float[][] {all.array()};
    }

    /** Drops negative values and, if the next layer takes half the side, keeps the largest of each 2×2 block. */
    static float[][] strongest(float[][] values, int side, int nextSide) {
        float[][] kept = new float[values.length][];
        for (int channel = 0; channel < values.length; channel++) {
            kept[channel] = side == nextSide ? positive(values[channel]) : positive(halved(values[channel], side));
        }
        return kept;
    }

    private static float[] positive(float[] values) {
        float[] kept = new float[values.length];
        for (int index = 0; index < kept.length; index++) {
            kept[index] = Math.max(0, values[index]);
        }
        return kept;
    }

    private static float[] halved(float[] values, int side) {
        float[] kept = new float[values.length / 4];
        for (int row = 0, to = 0; row < values.length; row += 2 * side) {
            for (int at = row; at < row + side; at += 2) {
                kept[to++] = Math.max(
                        Math.max(values[at], values[at + 1]), Math.max(values[at + side], values[at + side + 1]));
            }
        }
        return kept;
    }

    static double[][] softmax(float[][] scores) {
        double[][] chances = new double[scores[0].length][ANSWERS];
        for (int image = 0; image < chances.length; image++) {
            double best = Double.NEGATIVE_INFINITY;
            for (float[] answer : scores) {
                best = Math.max(best, answer[image]);
            }
            double sum = 0;
            for (int answer = 0; answer < ANSWERS; answer++) {
                chances[image][answer] = StrictMath.exp(scores[answer][image] - best);
                sum += chances[image][answer];
            }
            for (int answer = 0; answer < ANSWERS; answer++) {
                chances[image][answer] /= sum;
            }
        }
        return chances;
    }
}
