package nonet.game;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Sum;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/** Draws clues that are some cells and their sum, such as cages. A new one takes its cells from the others, which lose their sums. */
public final class SumTool implements DraftTool {
    private final Draft draft;
    private final RuleType type;

    /** The clue whose sum has had its first digit typed, and may get a second. */
    private @Nullable Clue typing;

    SumTool(Draft draft, RuleType type) {
        this.draft = draft;
        this.type = type;
    }

    @Override
    public String id() {
        return Ids.of(type);
    }

    @Override
    public void enclose() {
        if (!clues().contains(inHand())) {
            choose(0);
        }
    }

    @Override
    public void type(int digit) {
        int longer = 10 * inHand().value() + digit;
        boolean second = inHand().equals(typing) && longer <= Sum.LARGEST_TOTAL;
        choose(second ? longer : digit);
        typing = second ? null : inHand();
    }

    /** Gives the clue in hand this sum or, with 0, none. */
    @Override
    public void choose(int sum) {
        typing = null;
        CellSet cells = inHand().area();
        if (!cells.isEmpty()) {
            Stream<Clue> others = clues().stream()
                    .map(clue -> clue.area().intersects(cells)
                            ? new Clue(type, clue.area().minus(cells), 0)
                            : clue);
            replace(Stream.concat(others, Stream.of(new Clue(type, cells, sum))));
        }
    }

    /** Removes the clues that the selected cells are in. */
    @Override
    public void erase() {
        replace(clues().stream()
                .filter(clue -> !clue.area().intersects(draft.selection().cells())));
    }

    /** The clue of the one selected cell, or else the clue that the selected cells are or would make. */
    public Clue inHand() {
        CellSet cells = draft.selection().cells();
        return clues().stream()
                .filter(clue -> cells.size() == 1
                        ? clue.area().containsAll(cells)
                        : clue.area().equals(cells))
                .findFirst()
                .orElse(new Clue(type, cells, 0));
    }

    private List<Clue> clues() {
        return draft.board().design().drawn(type);
    }

    private void replace(Stream<Clue> clues) {
        draft.change(draft.board().with(type, clues));
    }
}
