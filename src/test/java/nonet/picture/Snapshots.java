package nonet.picture;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import nonet.engine.grid.Grid;

/** Pictures of a puzzle, for the tests of the front ends and for the installer's check. */
public final class Snapshots {
    private Snapshots() {}

    /** Writes a photo of a puzzle to a JPEG file. Usage: {@code Snapshots PUZZLE FILE}. */
    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Files.write(Path.of(arguments[1]), photo(Grid.parse(arguments[0])));
    }

    /** Another program's board, with the entries in a second colour. */
    public static BufferedImage screenshot(Grid givens, Grid entries) {
        Screen screen = new Screen(givens);
        screen.entries = entries;
        return screen.draw();
    }

    /** A board whose top left cell is under a blot. */
    public static BufferedImage blotted(Grid givens) {
        Screen screen = new Screen(givens);
        screen.extra = pen -> {
            pen.setColor(screen.ink);
            pen.fillOval(screen.side / 4, screen.side / 5, screen.side / 2, screen.side * 3 / 5);
        };
        return screen.draw();
    }

    /** A JPEG file of a page that lies askew and on its side. */
    public static byte[] photo(Grid givens) {
        Screen screen = new Screen(givens);
        screen.thinLine = Color.GRAY;
        return Camera.file(Camera.photograph(screen.draw(), 97, new Random(1)), "jpeg");
    }

    public static byte[] png(BufferedImage image) {
        return Camera.file(image, "png");
    }
}
