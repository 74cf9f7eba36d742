package nonet.engine.logic;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Pattern.Deadly.Exit;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a unique rectangle, a unique loop or a BUG rules out. Each would allow a second solution but for its extra
 * candidates, called escapes, so at least one escape is true.
 */
final class UniquenessEliminations {
    /** Rates a use of the escapes, given how many other cells it needs. */
    interface Scale {
        Rating rate(Exit exit, int helpers);
    }

    private static final int MOST_HELPERS = 4;

    private final WorkingBoard board;
    private final CellSet deadly;
    private final DigitSet deadlyDigits;
    private final List<Candidate> escapes;
    private final CellSet cells;
    private final Scale scale;
    private final Findings out;

    UniquenessEliminations(
            WorkingBoard board,
            CellSet deadly,
            DigitSet deadlyDigits,
            List<Candidate> escapes,
            Scale scale,
            Findings out) {
        this.board = board;
        this.deadly = deadly;
        this.deadlyDigits = deadlyDigits;
        this.escapes = List.copyOf(escapes);
        this.cells = Candidate.cellsOf(escapes);
        this.scale = scale;
        this.out = out;
    }

    void find() {
        int digits = escapeMask();
        if (cells.size() == 1) {
            offer(Exit.ONE_CELL, null, 0, board.candidates(cells, ~digits));
            return;
        }
        if (Integer.bitCount(digits) == 1) {
            offer(Exit.ONE_DIGIT, null, 0, board.candidates(board.rules().commonPeers(cells), digits));
        }
        for (House house : board.rules().sharedHouses(cells)) {
            if (cells.size() == 2) {
                lockedDigit(house, digits);
            }
            if (Integer.bitCount(digits) > 1) {
                nakedSubsets(house, digits);
            }
            if (cells.size() == 2 && deadlyDigits.size() == 2) {
                hiddenSubsets(house);
            }
        }
    }

    /** One of the two cells takes a digit that has no other place, so the other must take its escape. */
    private void lockedDigit(House house, int digits) {
        for (int digit : board.digits(cells.first()).minus(new DigitSet(digits))) {
            if (board.cells(digit).intersect(house.cells()).equals(cells)) {
                List<Candidate> rest = board.candidates(cells, ~WorkingBoard.bit(digit));
                rest.removeAll(escapes);
                offer(Exit.LOCKED_DIGIT, new Pattern.Subset(house, cells, DigitSet.of(digit), true), 0, rest);
            }
        }
    }

    /** One of the escapes is true, so together they act as one cell that can join a naked subset of the house. */
    private void nakedSubsets(House house, int digits) {
        int own = board.tables().places(house.index(), cells);
        int[] masks = Combinations.cellMasks(board, house.index());
        for (int place = 0; place < masks.length; place++) {
            masks[place] = (own >> place & 1) != 0 || masks[place] == 0 ? 0 : masks[place] | digits;
        }
        for (int helpers = 1; helpers <= MOST_HELPERS; helpers++) {
            Combinations.within(masks, helpers, helpers + 1, (places, union) -> {
                CellSet others = board.cellsAt(house.index(), places);
                offer(
                        Exit.NAKED_SUBSET,
                        new Pattern.Subset(house, others, new DigitSet(union), false),
                        others.size(),
                        board.candidates(house.cells().minus(others).minus(cells), union));
            });
        }
    }

    /** At most one of the two cells holds a digit of the loop's pair, so they count as one place in a hidden subset. */
    private void hiddenSubsets(House house) {
        int own = board.tables().places(house.index(), cells);
        int[] masks = board.placesByDigit(house.index());
        int forPair = 0;
        for (int digit : deadlyDigits) {
            forPair |= masks[digit - 1] & ~own;
        }
        for (int digit = 0; digit < masks.length; digit++) {
            masks[digit] = (masks[digit] & own) != 0 || masks[digit] == 0 ? 0 : masks[digit] | forPair;
        }
        if (Integer.bitCount(forPair) == 1) {
            offerHidden(house, forPair, deadlyDigits);
        }
        for (int more = 1; more < MOST_HELPERS - 1; more++) {
            Combinations.within(
                    masks,
                    more,
                    more + 1,
                    (digits, places) -> offerHidden(house, places, deadlyDigits.union(new DigitSet(digits))));
        }
    }

    private void offerHidden(House house, int places, DigitSet digits) {
        CellSet others = board.cellsAt(house.index(), places);
        offer(
                Exit.HIDDEN_SUBSET,
                new Pattern.Subset(house, others, digits, true),
                others.size() == 1 ? 0 : others.size(),
                board.candidates(others, ~digits.mask()));
    }

    private void offer(Exit exit, Pattern.@Nullable Subset subset, int helpers, List<Candidate> eliminations) {
        if (!eliminations.isEmpty()) {
            Pattern pattern = new Pattern.Deadly(deadly, deadlyDigits, escapes, exit, subset);
            out.add(Step.removing(scale.rate(exit, helpers), pattern, eliminations), exit.ordinal());
        }
    }

    private int escapeMask() {
        int mask = 0;
        for (Candidate escape : escapes) {
            mask |= WorkingBoard.bit(escape.digit());
        }
        return mask;
    }
}
