package nonet.picture;

import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;

/** Turns a drawing into something like a photo of it: askew, bent, tinted, half in shadow, blurred and grainy. */
final class Camera {
    private Camera() {}

    static BufferedImage photograph(BufferedImage page, double degrees, Random random) {
        int side = (int) (1.5 * Math.max(page.getWidth(), page.getHeight()));
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double tiltX = random.nextDouble(-0.3, 0.3);
        double tiltY = random.nextDouble(-0.3, 0.3);
        double bend = random.nextDouble(-0.015, 0.015);
        double shadowEdge = random.nextDouble(-0.2, 0.2);
        double shadow = random.nextDouble(0.45);
        double[] tint = random.doubles(3, 0.6, 0.9).toArray();
        int[] pixels = new int[side * side];
        int[] source = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
        for (int at = 0; at < pixels.length; at++) {
            int row = at / side;
            double x = (double) (at % side) / side - 0.5;
            double y = (double) row / side - 0.5;
            double depth = 1 + tiltX * x + tiltY * y;
            double u = (cos * x + sin * y) / depth;
            double v = (cos * y - sin * x) / depth + bend * Math.sin(8 * u);
            double light = 1 - shadow * Math.max(0, Math.min(1, 15 * (x + y / 2 - shadowEdge)));
            double grain = random.nextDouble(-7, 7);
            for (int channel = 0; channel < 3; channel++) {
                double level = sample(
                        source,
                        page.getWidth(),
                        u * side + page.getWidth() / 2.0,
                        v * side + page.getHeight() / 2.0,
                        8 * channel);
                pixels[at] |= (int) (12 + level * light * tint[channel] + grain) << (8 * channel);
            }
        }
        BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        photo.setRGB(0, 0, side, side, pixels, 0, side);
        float[] blur = new float[9];
        Arrays.fill(blur, 1f / blur.length);
        return new ConvolveOp(new Kernel(3, 3, blur), ConvolveOp.EDGE_NO_OP, null).filter(photo, null);
    }

    /** Beyond the page lies a grey table. */
    private static double sample(int[] page, int width, double x, double y, int shift) {
        if (x < 0 || y < 0 || x >= width - 1 || (int) y >= page.length / width - 1) {
            return 110;
        }
        int at = ((int) y) * width + (int) x;
        double right = x - (int) x;
        double below = y - (int) y;
        return (1 - below) * ((1 - right) * (page[at] >> shift & 0xFF) + right * (page[at + 1] >> shift & 0xFF))
                + below
                        * ((1 - right) * (page[at + width] >> shift & 0xFF)
                                + right * (page[at + width + 1] >> shift & 0xFF));
    }

    static byte[] file(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            if (!ImageIO.write(image, format, bytes)) {
                throw new IOException("Cannot write this image as " + format);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
