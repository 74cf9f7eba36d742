package nonet.text;

import java.util.List;
import nonet.engine.grid.House;
import nonet.engine.grid.Variant;

/** Fills in the words of a reason that depend on the board, such as "row, column or region" for {@code [houses]}. */
final class BoardTerms {
    private static final List<String> TERMS = List.of("houses", "in-houses", "all-houses", "fin-box", "group");

    private BoardTerms() {}

    /** The kind of house that sets the board apart; a box if there is none. */
    static House.Kind specialKind(Variant variant) {
        return switch (variant) {
            case KILLER -> House.Kind.CAGE;
            case JIGSAW -> House.Kind.REGION;
            case DIAGONAL -> House.Kind.DIAGONAL;
            case WINDOKU -> House.Kind.WINDOW;
            case CLASSIC, SIX_BY_SIX, FOUR_BY_FOUR -> House.Kind.BOX;
        };
    }

    static String fill(Messages text, String sentence, House.Kind kind) {
        String filled = sentence;
        for (String term : TERMS) {
            String prefix = "step.term." + term;
            if (filled.contains("[" + term + "]")) {
                House.Kind own = text.has(Messages.key(prefix, kind)) ? kind : House.Kind.BOX;
                filled = filled.replace("[" + term + "]", text.of(prefix, own));
            }
        }
        return filled;
    }
}
