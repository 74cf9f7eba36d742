package nonet.picture;

import java.util.List;

/** Amounts of red, green and blue. */
record Colour(double red, double green, double blue) {
    static Colour median(List<Colour> colours) {
        return new Colour(
                Ranks.median(colours.stream().mapToDouble(Colour::red)),
                Ranks.median(colours.stream().mapToDouble(Colour::green)),
                Ranks.median(colours.stream().mapToDouble(Colour::blue)));
    }

    double mean() {
        return (red + green + blue) / 3;
    }

    double most() {
        return Math.max(red, Math.max(green, blue));
    }

    Colour times(double factor) {
        return new Colour(red * factor, green * factor, blue * factor);
    }

    Colour negative() {
        return new Colour(255 - red, 255 - green, 255 - blue);
    }

    /** The largest difference in any of the three. */
    double distance(Colour other) {
        return Math.max(
                Math.abs(red - other.red), Math.max(Math.abs(green - other.green), Math.abs(blue - other.blue)));
    }
}
