package nonet.game;

import java.util.function.Predicate;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;

/**
 * What has been typed and drawn of a puzzle. Its design may not make a board yet.
 *
 * @param design with a blank clue for each rule that is drawn, so that the rule stays on when its last clue is erased
 * @param digits under the plain rules of the design's size
 * @param entries the cells whose digits are a player's and not givens, as a picture can show
 */
public record DraftBoard(Design design, Grid digits, CellSet entries) {
    public DraftBoard {
        design = design.with(design.blank().clues());
    }

    public static DraftBoard empty(Design design) {
        return new DraftBoard(design, Grid.empty(Rules.plain(design.size())), CellSet.NONE);
    }

    public static DraftBoard of(Grid givens) {
        return new DraftBoard(
                givens.rules().design(), givens.under(Rules.plain(givens.rules().size())), CellSet.NONE);
    }

    public int size() {
        return design.size();
    }

    /** Whether nothing has been typed or drawn. */
    public boolean isEmpty() {
        return equals(empty(design.blank()));
    }

    /** The cells that a jigsaw has in no region. */
    public CellSet outsideRegions() {
        return digits.rules().cells().minus(CellSet.unionOf(design.layout().regions()));
    }

    /** Whether a rule is on whose clues are lines, dots or other marks. */
    public boolean takesMarks() {
        return design.types().stream().anyMatch(ClueTool::draws);
    }

    /** Whether a rule is on whose clues have sums. */
    public boolean takesSums() {
        return design.clues().stream().anyMatch(DraftBoard::takesSum);
    }

    /** The cells of the clues that could have a sum and have none. */
    public CellSet withoutSum() {
        return cellsOf(clue -> takesSum(clue) && clue.value() == 0);
    }

    public CellSet outsideSums() {
        return digits.rules().cells().minus(cellsOf(clue -> takesSum(clue) && clue.value() != 0));
    }

    /**
     * The givens, under the design's rules.
     *
     * @throws RulesException if it makes none
     */
    public Grid givens() {
        return digits.without(entries).under(Rules.of(design));
    }

    public Position position() {
        return Position.of(digits.without(entries), digits);
    }

    /** An entry that is erased is an entry no longer. */
    public DraftBoard withDigits(Grid next) {
        return new DraftBoard(design, next, entries.intersect(next.filled()));
    }

    public DraftBoard withEntries(CellSet cells) {
        return new DraftBoard(design, digits, cells.intersect(digits.filled()));
    }

    /** This board with other clues of one type. The rule stays on even if there are none. */
    DraftBoard with(RuleType type, Stream<Clue> clues) {
        return with(design.keeping(clue -> clue.type() != type)
                .with(Stream.concat(Stream.of(Clue.switchOn(type)), clues).toList()));
    }

    public DraftBoard with(Design next) {
        return new DraftBoard(next, digits, entries);
    }

    /** Throws a {@link RulesException} for a region that is too large or a clue that cannot hold, whatever is still to be drawn. */
    void checkWhatIsDrawn() {
        for (CellSet region : design.layout().regions()) {
            if (region.size() > size()) {
                throw new RulesException(RulesException.Fault.REGION_SIZE, region.first(), region.size(), size());
            }
        }
        Rules.of(design.with(Layout.boxes(size())));
    }

    private CellSet cellsOf(Predicate<Clue> test) {
        return CellSet.unionOf(
                design.clues().stream().filter(test).map(Clue::area).toList());
    }

    private static boolean takesSum(Clue clue) {
        return clue.type().gesture() == Gesture.CELLS_AND_SUM;
    }
}
