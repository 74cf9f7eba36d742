package nonet.picture;

/** A place in a picture, or a step from one place to another. A pixel's centre is half a unit from its corner. */
record Point(double x, double y) {
    static final Point ZERO = new Point(0, 0);

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    double dot(Point other) {
        return x * other.x + y * other.y;
    }

    /** The area of the parallelogram on both steps: positive if the other is clockwise from this one on the screen. */
    double cross(Point other) {
        return x * other.y - y * other.x;
    }
}
