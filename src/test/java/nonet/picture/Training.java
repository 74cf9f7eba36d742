package nonet.picture;

import java.awt.FontFormatException;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nonet.picture.Examples.Example;

/** Makes the digit model's weights from drawn cells, each seen once. Usage: {@code Training [CELLS [FILE]]}. */
public final class Training {
    private static final int CELLS = 900_000;
    private static final int BATCH = 32;
    private static final double FASTEST_RATE = 0.002;

    /** The model aims at this much doubt, shared among the wrong answers, so that its second choice means something. */
    private static final double MODESTY = 0.002;

    private final DigitModel model = new DigitModel();
    private final List<Learner> learners;

    Training(Random random) {
        learners =
                model.layers.stream().map(layer -> new Learner(layer, random)).toList();
    }

    public static void main(String[] arguments) throws IOException, FontFormatException {
        System.setProperty("java.awt.headless", "true");
        int steps = (arguments.length > 0 ? Integer.parseInt(arguments[0]) : CELLS) / BATCH;
        Path file =
                Path.of(arguments.length > 1 ? arguments[1] : "src/main/resources/nonet/picture/" + DigitModel.WEIGHTS);
        Random random = new Random(1);
        Examples examples = new Examples(new Typefaces(), random);
        Training training = new Training(random);
        int wrong = 0;
        for (int step = 1; step <= steps; step++) {
            double rate = FASTEST_RATE * Math.min(step / 300.0, Math.min(1, 1.4 * (steps - step) / steps));
            wrong += training.learn(Stream.generate(examples::next).limit(BATCH).toList(), (float) rate);
            if (step % 1000 == 0) {
                System.out.printf("%d cells, %.2f %% of the last wrong%n", step * BATCH, wrong / 10.0 / BATCH);
                wrong = 0;
            }
        }
        training.write(file);
    }

    /** Returns how many of the examples the model gave less than an even chance before it learnt from them. */
    int learn(List<Example> batch, float rate) {
        List<Convolution> layers = model.layers;
        int last = layers.size() - 1;
        float[][][] inputs = new float[layers.size()][][];
        float[][][] outputs = new float[layers.size()][][];
        inputs[0] = DigitModel.batch(batch.stream().map(Example::patch).toList());
        for (int index = 0; index <= last; index++) {
            outputs[index] = layers.get(index).apply(inputs[index]);
            if (index < last) {
                inputs[index + 1] =
                        DigitModel.strongest(outputs[index], layers.get(index).outSide, layers.get(index + 1).inSide);
            }
        }
        double[][] chances = DigitModel.softmax(outputs[last]);
        float[][] slopes = new float[DigitModel.ANSWERS][batch.size()];
        int wrong = 0;
        for (int image = 0; image < batch.size(); image++) {
            int right = batch.get(image).answer();
            wrong += chances[image][right] < 0.5 ? 1 : 0;
            for (int answer = 0; answer < DigitModel.ANSWERS; answer++) {
                double aim = answer == right ? 1 - MODESTY : MODESTY / (DigitModel.ANSWERS - 1);
                slopes[answer][image] = (float) (chances[image][answer] - aim);
            }
        }
        for (int index = last; index >= 0; index--) {
            slopes = learners.get(index).blame(inputs[index], slopes, index > 0);
            learners.get(index).step(rate);
            if (index > 0) {
                slopes = toStrongest(slopes, inputs[index], outputs[index - 1], layers.get(index - 1).outSide);
            }
        }
        return wrong;
    }

    /** Hands each slope back to the value that {@link DigitModel#strongest} kept. */
    private static float[][] toStrongest(float[][] slopes, float[][] kept, float[][] values, int side) {
        boolean halved = kept[0].length < values[0].length;
        int[] block = halved ? new int[] {0, 1, side, side + 1} : new int[] {0};
        float[][] result = new float[values.length][values[0].length];
        for (int channel = 0; channel < values.length; channel++) {
            for (int index = 0; index < kept[channel].length; index++) {
                if (kept[channel][index] > 0) {
                    int corner = halved ? 4 * index - 2 * (index % (side / 2)) : index;
                    int place = 0;
                    while (values[channel][corner + block[place]] != kept[channel][index]) {
                        place++;
                    }
                    result[channel][corner + block[place]] = slopes[channel][index];
                }
            }
        }
        return result;
    }

    private void write(Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (Convolution layer : model.layers) {
                for (float[] row : layer.weights) {
                    write(row, out);
                }
                write(layer.biases, out);
            }
        }
    }

    private static void write(float[] numbers, DataOutputStream out) throws IOException {
        for (float number : numbers) {
            out.writeFloat(number);
        }
    }
}
