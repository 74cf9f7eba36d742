package nonet.format;

import java.util.List;
import nonet.engine.grid.Grid;
import nonet.game.Move;

/** An {@link Imported} puzzle with its givens as a tagged line. A Killer's rules take thirty times the memory of that. */
public record Packed(String givens, List<Move> progress, String title, String author, int line) {
    static Packed of(Imported puzzle) {
        return new Packed(
                puzzle.givens().toString(), puzzle.progress(), puzzle.title(), puzzle.author(), puzzle.line());
    }

    public Imported unpack() {
        return new Imported(Grid.parse(givens), progress, title, author, line);
    }
}
