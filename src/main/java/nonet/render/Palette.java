package nonet.render;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Function;

/** The board's colours. Each has a key {@code Board.NAME} in the theme files and in paper.properties. */
public record Palette(
        Color cell,
        Color peer,
        Color same,
        Color selected,
        Color house,
        Color given,
        Color entry,
        Color note,
        Color error,
        Color pattern,
        Color thinLine,
        Color thickLine,
        Color extra,
        Color extraLine,
        Color clue,
        Color clueLine,
        Color whisper,
        Color renban,
        Color regionSum,
        Color link,
        Color pair,
        Color pairCell,
        Color chipInk,
        List<Color> chips,
        List<Color> tints) {

    public static Palette read(Function<String, Color> colours) {
        List<Color> chips = new ArrayList<>();
        List<Color> tints = new ArrayList<>();
        for (int colour = 1; colour <= 9; colour++) {
            chips.add(colours.apply("Board.chip" + colour));
            tints.add(colours.apply("Board.tint" + colour));
        }
        return new Palette(
                colours.apply("Board.cell"),
                colours.apply("Board.peer"),
                colours.apply("Board.same"),
                colours.apply("Board.selected"),
                colours.apply("Board.house"),
                colours.apply("Board.given"),
                colours.apply("Board.entry"),
                colours.apply("Board.note"),
                colours.apply("Board.error"),
                colours.apply("Board.pattern"),
                colours.apply("Board.thinLine"),
                colours.apply("Board.thickLine"),
                colours.apply("Board.extra"),
                colours.apply("Board.extraLine"),
                colours.apply("Board.clue"),
                colours.apply("Board.clueLine"),
                colours.apply("Board.whisper"),
                colours.apply("Board.renban"),
                colours.apply("Board.regionSum"),
                colours.apply("Board.link"),
                colours.apply("Board.pair"),
                colours.apply("Board.pairCell"),
                colours.apply("Board.chipInk"),
                List.copyOf(chips),
                List.copyOf(tints));
    }

    /** Black on white, whatever the theme. */
    public static Palette paper() {
        ResourceBundle colours = ResourceBundle.getBundle("nonet.render.paper", Locale.ROOT);
        return read(key -> Color.decode(colours.getString(key)));
    }

    /** The colour, with a share of another stirred in. */
    static Color mix(Color colour, Color other, double share) {
        return new Color(
                (int) Math.round(colour.getRed() + share * (other.getRed() - colour.getRed())),
                (int) Math.round(colour.getGreen() + share * (other.getGreen() - colour.getGreen())),
                (int) Math.round(colour.getBlue() + share * (other.getBlue() - colour.getBlue())));
    }

    /** The colour, made translucent. Keep it off paper: Windows prints a page with any such colour as a bitmap. */
    public static Color fade(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
