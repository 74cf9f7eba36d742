package nonet.game;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nonet.engine.grid.Cage;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Variant;
import org.jspecify.annotations.Nullable;

/** Draws a draft's regions or cages: what a drag, a digit and an erasure mean while this tool is in hand. */
public final class ShapeTool {
    private static final int LARGEST_SUM = 45;

    private final Draft draft;

    /** The cage whose sum has had its first digit typed, and may get a second. */
    private @Nullable Cage typing;

    public ShapeTool(Draft draft) {
        this.draft = draft;
    }

    /** Makes a cage of the selected cells or, in a jigsaw, adds them to the unfinished region that they touch, if any. */
    public void enclose() {
        CellSet cells = draft.selection().cells();
        DraftBoard board = draft.board();
        if (board.variant() == Variant.JIGSAW) {
            regionFor(cells).ifPresent(index -> draft.change(board.withRegion(cells, index)));
        } else if (board.shapes().cages().stream()
                .noneMatch(cage -> cage.cells().equals(cells))) {
            draft.change(board.withCage(cells, 0));
        }
    }

    /** In a jigsaw, the number of the selected cells' region. In a Killer, a digit of their cage's sum. */
    public void type(int digit) {
        if (draft.board().variant() == Variant.KILLER) {
            Cage cage = cageInHand();
            int longer = 10 * cage.sum() + digit;
            boolean second = cage.equals(typing) && longer <= LARGEST_SUM;
            setSum(second ? longer : digit);
            typing = second ? null : cageInHand();
        } else {
            boolean single = draft.selection().cells().size() == 1;
            paint(digit);
            if (single) {
                draft.advance();
            }
        }
    }

    /** Puts the selected cells into the region with this number, from 1; 0 leaves them as they are. */
    public void paint(int region) {
        if (region > 0) {
            draft.change(draft.board().withRegion(draft.selection().cells(), region - 1));
        }
    }

    public void setSum(int sum) {
        typing = null;
        draft.change(draft.board().withCage(cageInHand().cells(), sum));
    }

    /** Takes the selected cells out of their regions, or removes the cages that they are in. */
    public void erase() {
        CellSet cells = draft.selection().cells();
        CageSelection touched = CageSelection.of(draft.board().shapes().cages(), cells);
        draft.change(draft.board().withoutShapes(cells.union(touched.cells())));
    }

    /** The cage of the one selected cell, or else the cage that the selected cells are or would make. */
    public Cage cageInHand() {
        CellSet cells = draft.selection().cells();
        return draft.board().shapes().cages().stream()
                .filter(cage -> cells.size() == 1
                        ? cage.cells().containsAll(cells)
                        : cage.cells().equals(cells))
                .findFirst()
                .orElse(new Cage(cells, 0));
    }

    /** A region that the cells overlap and that has room for them, or else one that they leave empty, or else any that they overlap. */
    private OptionalInt regionFor(CellSet cells) {
        List<CellSet> regions = draft.board().shapes().regions();
        IntStream touched = IntStream.range(0, regions.size())
                .filter(index -> regions.get(index).intersects(cells)
                        && regions.get(index).union(cells).size() <= 9);
        IntStream free = IntStream.range(0, regions.size()).filter(index -> cells.containsAll(regions.get(index)));
        IntStream any = IntStream.range(0, regions.size())
                .filter(index -> regions.get(index).intersects(cells));
        return IntStream.concat(IntStream.concat(touched, free), any).findFirst();
    }
}
