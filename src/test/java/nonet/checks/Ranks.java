package nonet.checks;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How well two ways of grading agree on an order. */
final class Ranks {
    private Ranks() {}

    /** Spearman's rank correlation. */
    static double correlation(double[] grades, double[] otherGrades) {
        double[] one = ranks(grades);
        double[] other = ranks(otherGrades);
        return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
    }

    /** Equal values share the middle of their ranks, and the ranks are centred on zero. */
    private static double[] ranks(double[] values) {
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(other -> Math.signum(value - other))
                        .sum())
                .toArray();
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(index -> one[index] * other[index])
                .sum();
    }
}
