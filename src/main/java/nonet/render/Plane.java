package nonet.render;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;

/** The bits of plane geometry that several painters need. */
final class Plane {
    private Plane() {}

    static Ellipse2D circle(Point2D centre, double radius) {
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    /** The point at this share of the way. */
    static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }

    static Point2D towards(Point2D from, Point2D to, double distance) {
        return between(from, to, distance / from.distance(to));
    }

    /** The point so far to the left of the middle of a line. */
    static Point2D beside(Point2D from, Point2D to, double offset) {
        double share = offset / from.distance(to);
        return new Point2D.Double(
                (from.getX() + to.getX()) / 2 + (to.getY() - from.getY()) * share,
                (from.getY() + to.getY()) / 2 - (to.getX() - from.getX()) * share);
    }
}
