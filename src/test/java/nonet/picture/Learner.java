package nonet.picture;

import java.util.Arrays;
import java.util.Random;

/** Teaches one layer of the digit model, by back-propagation and the Adam rule with weight decay. */
final class Learner {
    private final Convolution layer;
    private final Slopes[] weights;
    private final Slopes biases;

    /** Starts the layer from random weights. */
    Learner(Convolution layer, Random random) {
        this.layer = layer;
        for (float[] row : layer.weights) {
            for (int index = 0; index < row.length; index++) {
                row[index] = (float) (random.nextGaussian() * Math.sqrt(1.5 / row.length));
            }
        }
        weights = Arrays.stream(layer.weights).map(Slopes::new).toArray(Slopes[]::new);
        biases = new Slopes(layer.biases);
    }

    /** Takes how the error changes with each output, and returns how it changes with each input, if that is wanted. */
    float[][] blame(float[][] input, float[][] outputSlopes, boolean passBack) {
        float[][] inputSlopes = new float[input.length][input[0].length];
        float[] seen = new float[layer.weights[0].length];
        float[] seenSlopes = new float[seen.length];
        int pixels = layer.outSide * layer.outSide;
        int places = layer.sources.length;
        for (int at = 0; at < outputSlopes[0].length; at++) {
            int start = at / pixels * layer.inSide * layer.inSide;
            for (int place = 0; place < places; place++) {
                int source = layer.sources[place][at % pixels];
                for (int channel = 0; channel < input.length; channel++) {
                    seen[channel * places + place] = source < 0 ? 0 : input[channel][start + source];
                }
            }
            Arrays.fill(seenSlopes, 0);
            for (int channel = 0; channel < outputSlopes.length; channel++) {
                float slope = outputSlopes[channel][at];
                if (slope != 0) {
                    biases.slopes[channel] += slope;
                    add(weights[channel].slopes, seen, slope);
                    if (passBack) {
                        add(seenSlopes, layer.weights[channel], slope);
                    }
                }
            }
            for (int place = 0; passBack && place < places; place++) {
                int source = layer.sources[place][at % pixels];
                for (int channel = 0; source >= 0 && channel < input.length; channel++) {
                    inputSlopes[channel][start + source] += seenSlopes[channel * places + place];
                }
            }
        }
        return inputSlopes;
    }

    void step(float rate) {
        for (Slopes row : weights) {
            row.step(rate, 0.03f);
        }
        biases.step(rate, 0);
    }

    private static void add(float[] sum, float[] values, float times) {
        for (int index = 0; index < sum.length; index++) {
            sum[index] += times * values[index];
        }
    }

    private static final class Slopes {
        final float[] slopes;
        private final float[] values;
        private final float[] mean;
        private final float[] square;

        Slopes(float[] values) {
            this.values = values;
            slopes = new float[values.length];
            mean = new float[values.length];
            square = new float[values.length];
        }

        void step(float rate, float decay) {
            for (int index = 0; index < values.length; index++) {
                // The tiny term keeps the averages out of the range where arithmetic is very slow.
                float slope = slopes[index] + 1e-12f;
                mean[index] += 0.1f * (slope - mean[index]);
                square[index] += 0.005f * (slope * slope - square[index]);
                values[index] -=
                        rate * (mean[index] / ((float) Math.sqrt(square[index]) + 1e-6f) + decay * values[index]);
            }
            Arrays.fill(slopes, 0);
        }
    }
}
