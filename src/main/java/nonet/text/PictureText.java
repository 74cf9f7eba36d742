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
    public static String problem(Messages text, PictureException.Problem problem) {
        return text.of("picture.problem", problem, PictureReader.MOST_MEGAPIXELS);
    }

    /** Names each doubtful cell with what was read there, such as "r1c2 (5), r3c1 (cage of 12) and r4c4 (empty)". */
    public static String doubts(Messages text, Reading reading) {
        List<String> cells = new ArrayList<>();
        for (Cell cell : reading.doubtful()) {
            int digit = reading.board().digits().get(cell);
            String blank = reading.board().design().clues().stream()
                    .filter(clue -> clue.cells().contains(cell))
                    .map(cage -> text.get("picture.cage", cage.value()))
                    .findFirst()
                    .orElse(text.get("picture.blank"));
            cells.add(cell + " (" + (digit == 0 ? blank : digit) + ")");
        }
        return text.get("picture.doubts", text.all(cells));
    }
}
