package nonet.picture;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Objects;

/** A small convolutional network that says what a patch shows. {@code Training}, among the tests, makes the weights of each {@link Model}. */
final class Network {
    /** So many patches at a time stay in the processor's cache. */
    private static final int BATCH = 16;

    final List<Convolution> layers;

    Network(int answers) {
        layers = List.of(
                new Convolution(Patch.SIDE, 1, 16, 6, 2, 2),
                new Convolution(16, 16, 24, 3, 1, 1),
                new Convolution(8, 24, 48, 3, 1, 1),
                new Convolution(4, 48, 96, 4, 1, 0),
                new Convolution(1, 96, answers, 1, 1, 0));
    }

    static Network load(Model trained) {
        try (InputStream stream =
                Objects.requireNonNull(Network.class.getResourceAsStream(trained.file), trained.file)) {
            FloatBuffer numbers = ByteBuffer.wrap(stream.readAllBytes()).asFloatBuffer();
            Network model = new Network(trained.answers);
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

    int answers() {
        return layers.get(layers.size() - 1).biases.length;
    }

    /** For each prepared patch, the chance of each answer. */
    double[][] chances(List<float[]> patches) {
        double[][] chances = new double[patches.size()][];
        for (int from = 0; from < chances.length; from += BATCH) {
            Progress.stopIfInterrupted();
            double[][] some = ofBatch(patches.subList(from, Math.min(chances.length, from + BATCH)));
            System.arraycopy(some, 0, chances, from, some.length);
        }
        return chances;
    }

    private double[][] ofBatch(List<float[]> patches) {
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
        double[][] chances = new double[scores[0].length][scores.length];
        for (int image = 0; image < chances.length; image++) {
            double best = Double.NEGATIVE_INFINITY;
            for (float[] answer : scores) {
                best = Math.max(best, answer[image]);
            }
            double sum = 0;
            for (int answer = 0; answer < scores.length; answer++) {
                chances[image][answer] = StrictMath.exp(scores[answer][image] - best);
                sum += chances[image][answer];
            }
            for (int answer = 0; answer < scores.length; answer++) {
                chances[image][answer] /= sum;
            }
        }
        return chances;
    }
}
