package nonet.picture;

import java.awt.FontFormatException;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import nonet.ids.Ids;
import nonet.picture.Examples.Example;

/** Makes the weights of the models from drawn patches, each seen once. Usage: {@code Training [MODEL...]}; with none, it makes them all. */
public final class Training {
    private static final Path FOLDER = Path.of("src/main/resources/nonet/picture");
    private static final Map<Model, Integer> PATCHES =
            Map.of(Model.DIGITS, 900_000, Model.HANDWRITING, 240_000, Model.CAGES, 480_000);
    private static final int BATCH = 32;
    private static final double FASTEST_RATE = 0.002;

    /** The model aims at this much doubt, shared among the wrong answers, so that its second choice means something. */
    private static final double MODESTY = 0.002;

    private final Network model;
    private final List<Learner> learners;

    Training(int answers, Random random) {
        model = new Network(answers);
        learners =
                model.layers.stream().map(layer -> new Learner(layer, random)).toList();
    }

    public static void main(String[] arguments) throws IOException, FontFormatException {
        System.setProperty("java.awt.headless", "true");
        for (Model model : Model.values()) {
            if (arguments.length == 0 || List.of(arguments).contains(Ids.of(model))) {
                train(model);
            }
        }
    }

    private static void train(Model made) throws IOException, FontFormatException {
        int steps = PATCHES.get(made) / BATCH;
        Random random = new Random(1);
        Examples examples = switch (made) {
            case DIGITS -> new Examples(new Typefaces(), random);
            case HANDWRITING -> new HandExamples(new Typefaces(), random);
            case CAGES -> new CageExamples(new Typefaces(), random);
        };
        Training training = new Training(made.answers, random);
        if (made != Model.DIGITS) {
            training.startFrom(FOLDER.resolve(Model.DIGITS.file));
        }
        int wrong = 0;
        for (int step = 1; step <= steps; step++) {
            double rate = FASTEST_RATE * Math.min(step / 300.0, Math.min(1, 1.4 * (steps - step) / steps));
            wrong += training.learn(Stream.generate(examples::next).limit(BATCH).toList(), (float) rate);
            if (step % 1000 == 0) {
                System.out.printf("%d cells, %.2f %% of the last wrong%n", step * BATCH, wrong / 10.0 / BATCH);
                wrong = 0;
            }
        }
        training.write(FOLDER.resolve(made.file));
    }

    /** Takes over all layers but the last, which know strokes and shapes already, and so learn the rest much sooner. */
    private void startFrom(Path file) throws IOException {
        FloatBuffer numbers = ByteBuffer.wrap(Files.readAllBytes(file)).asFloatBuffer();
        for (Convolution layer : model.layers.subList(0, model.layers.size() - 1)) {
            Arrays.stream(layer.weights).forEach(numbers::get);
            numbers.get(layer.biases);
        }
    }

    /** Returns how many of the examples the model gave less than an even chance before it learnt from them. */
    int learn(List<Example> batch, float rate) {
        List<Convolution> layers = model.layers;
        int last = layers.size() - 1;
        float[][][] inputs = new float[layers.size()][][];
        float[][][] outputs = new float[layers.size()][][];
        inputs[0] = Network.batch(batch.stream().map(Example::patch).toList());
        for (int index = 0; index <= last; index++) {
            outputs[index] = layers.get(index).apply(inputs[index]);
            if (index < last) {
                inputs[index + 1] =
                        Network.strongest(outputs[index], layers.get(index).outSide, layers.get(index + 1).inSide);
            }
        }
        double[][] chances = Network.softmax(outputs[last]);
        float[][] slopes = new float[model.answers()][batch.size()];
        int wrong = 0;
        for (int image = 0; image < batch.size(); image++) {
            int right = batch.get(image).answer();
            wrong += chances[image][right] < 0.5 ? 1 : 0;
            for (int answer = 0; answer < model.answers(); answer++) {
                double aim = answer == right ? 1 - MODESTY : MODESTY / (model.answers() - 1);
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

    /** Hands each slope back to the value that {@link Network#strongest} kept. */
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
