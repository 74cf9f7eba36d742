package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.picture.PictureException;
import nonet.picture.PictureReader;
import nonet.picture.Reading;

/** What there is to say of a picture, for the window and the command line alike. */
public final class PictureText {
    private PictureText() {}

    /** Why the picture gave no puzzle, and what to do about it. */
    public static String problem(Messages text, PictureException failure) {
        return text.of("picture.problem", failure.problem(), PictureReader.MOST_MEGAPIXELS);
    }

    /** Names each doubtful cell with what was read there, such as "r1c2 (5) and r4c4 (empty)". */
    public static String doubts(Messages text, Reading reading) {
        List<String> cells = new ArrayList<>();
        for (Cell cell : reading.doubtful()) {
            int digit = Math.max(reading.givens().get(cell), reading.entries().get(cell));
            cells.add(cell + " (" + (digit == 0 ? text.get("picture.blank") : digit) + ")");
        }
        return text.get("picture.doubts", text.all(cells));
    }
}
