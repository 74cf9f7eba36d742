package nonet.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nonet.picture.Examples.Example;
import org.junit.jupiter.api.Test;

class TrainingTest {
    @Test
    void aNewModelLearnsAFewPatchesByHeart() {
        Random random = new Random(1);
        List<Example> examples = new ArrayList<>();
        for (int answer = 0; answer < 4; answer++) {
            float[] patch = new float[Patch.SIDE * Patch.SIDE];
            for (int index = 0; index < patch.length; index++) {
                patch[index] = index / Patch.SIDE / 8 == answer ? random.nextFloat() : 0;
            }
            examples.add(new Example(patch, answer));
        }
        Training training = new Training(Model.DIGITS.answers, random);

        assertThat(training.learn(examples, 0)).isEqualTo(examples.size());
        for (int step = 0; step < 8; step++) {
            training.learn(examples, 0.0005f);
        }
        assertThat(training.learn(examples, 0)).isZero();
    }
}
