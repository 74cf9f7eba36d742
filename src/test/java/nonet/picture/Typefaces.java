package nonet.picture;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The outlines of the digits in the fonts that the model learns from. docs/picture-reader.md names their packages. */
final class Typefaces {
    /** A folder under /usr/share/fonts and the start of its files' names, after how often the family is drawn. */
    private static final String FAMILIES = """
            6 opentype/urw-base35/NimbusSans
            1 opentype/urw-base35/NimbusRoman
            1 opentype/urw-base35/NimbusMono
            1 opentype/urw-base35/URWGothic
            1 opentype/urw-base35/URWBookman
            1 opentype/urw-base35/C059
            1 opentype/urw-base35/P052
            4 truetype/liberation/LiberationSans
            1 truetype/liberation/LiberationSerif
            1 truetype/liberation/LiberationMono
            2 truetype/dejavu/DejaVuSans
            1 truetype/dejavu/DejaVuSerif
            3 truetype/open-sans/
            2 truetype/roboto/unhinted/RobotoTTF/
            1 opentype/roboto/slab/
            2 truetype/lato/
            2 truetype/crosextra/
            1 opentype/cantarell/
            1 opentype/comic-neue/
            1 truetype/firacode/
            1 truetype/quicksand/
            1 truetype/oxygen/
            1 truetype/andika/
            2 truetype/paratype/
            1 opentype/league-spartan/
            2 truetype/vollkorn/
            1 opentype/b612/
            1 opentype/cabin/
            1 opentype/jura/
            1 truetype/humor-sans/
            1 truetype/fifthhorseman/
            1 truetype/breip/
            """;

    private static final int HANDWRITTEN = 3;

    private final List<List<Shape[]>> families = new ArrayList<>();

    Typefaces() throws IOException, FontFormatException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of("/usr/share/fonts"))) {
            files = all.filter(file -> file.toString().matches(".*\\.[ot]tf"))
                    .sorted()
                    .toList();
        }
        for (String line : FAMILIES.lines().toList()) {
            List<Shape[]> family = new ArrayList<>();
            for (Path file : files) {
                if (file.toString().startsWith("/usr/share/fonts/" + line.substring(2))) {
                    Font font = Font.createFont(Font.TRUETYPE_FONT, file.toFile());
                    // Boards are seldom set in italics, so those come once and the others four times.
                    int times = font.getFontName().matches("(?i).*(italic|oblique).*") ? 1 : 4;
                    Shape[] digits = outlines(font.deriveFont(200f));
                    Stream.generate(() -> digits).limit(times).forEach(family::add);
                }
            }
            if (family.isEmpty()) {
                throw new IOException("No font " + line.substring(2) + "; docs/picture-reader.md names the packages.");
            }
            Stream.generate(() -> family).limit(line.charAt(0) - '0').forEach(families::add);
        }
    }

    /** The digits 0 to 9 of some font, each centred from side to side, on a scale where the 8 spans -0.5 to 0.5. */
    Shape[] any(Random random) {
        List<Shape[]> family = families.get(random.nextInt(families.size()));
        return family.get(random.nextInt(family.size()));
    }

    /** As {@link #any}, of the fonts that imitate handwriting or of the others. The former come last in the list. */
    Shape[] any(Random random, boolean handwritten) {
        int printed = families.size() - HANDWRITTEN;
        List<Shape[]> family =
                families.get(handwritten ? printed + random.nextInt(HANDWRITTEN) : random.nextInt(printed));
        return family.get(random.nextInt(family.size()));
    }

    private static Shape[] outlines(Font font) {
        FontRenderContext context = new FontRenderContext(null, true, true);
        Rectangle2D eight = font.createGlyphVector(context, "8").getOutline().getBounds2D();
        Shape[] digits = new Shape[10];
        for (int digit = 0; digit < digits.length; digit++) {
            Shape outline =
                    font.createGlyphVector(context, String.valueOf(digit)).getOutline();
            AffineTransform fit = AffineTransform.getScaleInstance(1 / eight.getHeight(), 1 / eight.getHeight());
            fit.translate(-outline.getBounds2D().getCenterX(), -eight.getCenterY());
            digits[digit] = fit.createTransformedShape(outline);
        }
        return digits;
    }
}
