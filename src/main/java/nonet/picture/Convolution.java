package nonet.picture;

import java.util.Arrays;

/**
 * One convolution of a {@link Network}. It works on a batch of square images, held as one array for each channel with
 * the images one after another: long plain loops over those are what the JVM turns into vector instructions.
 */
final class Convolution {
    /** For each output channel, a weight for each input channel and place in the window. */
    final float[][] weights;

    final float[] biases;
    final int inSide;
    final int outSide;

    /** For each place in the window and each output pixel, the input pixel that it sees, or -1 beyond the edge. */
    final int[][] sources;

    Convolution(int inSide, int inChannels, int outChannels, int window, int stride, int padding) {
        this.inSide = inSide;

        outSide = (inSide + 2 * padding - window) / stride + 1;
        weights = new float[outChannels][inChannels * window * window];
        biases = new float[outChannels];
        sources = new int[window * window][outSide * outSide];
        for (int place = 0; place < sources.length; place++) {
            for (int pixel = 0; pixel < outSide * outSide; pixel++) {
                int x = pixel % outSide * stride + place % window - padding;
                int y = pixel / outSide * stride + place / window - padding;
                sources[place][pixel] = x < 0 || y < 0 || x >= inSide || y >= inSide ? -1 : y * inSide + x;
            }
        }
    }

    float[][] apply(float[][] input) {
        int length = input[0].length / (inSide * inSide) * outSide * outSide;
        float[][] output = new float[biases.length][length];
        for (int channel = 0; channel < biases.length; channel++) {
            Arrays.fill(output[channel], biases[channel]);
        }
        float[][] seen = new float[4][length];
        int terms = weights[0].length;
        for (int term = 0; term < terms; term += seen.length) {
            for (int next = 0; next < seen.length; next++) {
                gather(input[(term + next) / sources.length], sources[(term + next) % sources.length], seen[next]);
            }
            for (int channel = 0; channel < biases.length; channel++) {
                addFour(output[channel], seen, weights[channel], term);
            }
        }
        return output;
    }

    private void gather(float[] channel, int[] source, float[] seen) {
        for (int from = 0, to = 0; to < seen.length; from += inSide * inSide, to += source.length) {
            for (int pixel = 0; pixel < source.length; pixel++) {
                seen[to + pixel] = source[pixel] < 0 ? 0 : channel[from + source[pixel]];
            }
        }
    }

    /**
     * Adds four weighted inputs to the sums. That is three times as quick as adding them one by one, but needs the
     * number of weights per output channel to be a multiple of four.
     */
    private static void addFour(float[] sum, float[][] seen, float[] weight, int term) {
        float[] a = seen[0];
        float[] b = seen[1];
        float[] c = seen[2];
        float[] d = seen[3];
        float ofA = weight[term];
        float ofB = weight[term + 1];
        float ofC = weight[term + 2];
        float ofD = weight[term + 3];
        for (int index = 0; index < sum.length; index++) {
            sum[index] += ofA * a[index] + ofB * b[index] + ofC * c[index] + ofD * d[index];
        }
    }
}
