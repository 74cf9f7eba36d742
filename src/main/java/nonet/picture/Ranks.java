package nonet.picture;

import java.util.stream.DoubleStream;

/** Medians and their like, which a few wild measurements do not move. */
final class Ranks {
    private Ranks() {}

    /** The value that this share of the values are below, or 0 if there are none. */
    static double at(double share, DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))];
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
