package nonet.game;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;

/**
 * The either-or choices that the player has asked to see. They are read from the player's notes, and so give nothing
 * away.
 *
 * @param cells cells with two candidates
 * @param conjugates a digit's only two places in a house
 */
public record Pairs(CellSet cells, List<NoteLink> conjugates) {
    public static final Pairs NONE = new Pairs(CellSet.NONE, List.of());

    public boolean isEmpty() {
        return cells.isEmpty() && conjugates.isEmpty();
    }

    public static CellSet cellsWithTwo(Position position) {
        return position.rules().cells().filter(cell -> position.notes(cell).size() == 2);
    }

    /** A cell without notes may still take the digit, so it spoils a pair. A cage need not hold the digit, and makes none. */
    public static List<NoteLink> conjugates(Position position, int digit) {
        Grid grid = position.grid();
        CellSet places = grid.cellsWith(0)
                .filter(cell -> !grid.seenFrom(cell).contains(digit)
                        && (position.notes(cell).isEmpty() || position.shows(new Candidate(cell, digit))));
        Set<NoteLink> pairs = new LinkedHashSet<>();
        for (House house : position.rules().houses()) {
            List<Candidate> ends = Candidate.in(places.intersect(house.cells()), digit);
            if (ends.size() == 2 && ends.stream().allMatch(position::shows)) {
                pairs.add(new NoteLink(ends.get(0), ends.get(1), true));
            }
        }
        return List.copyOf(pairs);
    }
}
