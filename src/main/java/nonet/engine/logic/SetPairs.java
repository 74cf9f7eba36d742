package nonet.engine.logic;

import java.util.BitSet;
import java.util.List;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.AlmostLockedSets.Member;
import org.jspecify.annotations.Nullable;

/** ALS-XZ: two almost locked sets, linked by one or two digits that cannot be in both. */
final class SetPairs {
    private final WorkingBoard board;
    private final SimplestSteps steps;

    private SetPairs(WorkingBoard board) {
        this.board = board;
        this.steps = new SimplestSteps(board);
    }

    static void find(WorkingBoard board, Findings out) {
        SetPairs pairs = new SetPairs(board);
        List<Member> sets = AlmostLockedSets.of(board);
        for (int index = 0; index < sets.size(); index++) {
            SimplestSteps.stopIfInterrupted();
            Member larger = sets.get(index);
            // Two single cells would be a naked pair.
            for (Member smaller : sets.subList(0, larger.size() > 1 ? index : 0)) {
                pairs.tryPair(larger, smaller);
            }
        }
        pairs.steps.addTo(out);
    }

    private void tryPair(Member one, Member other) {
        int common = one.set.digits().mask() & other.set.digits().mask();
        int links = 0;
        for (int rest = Integer.bitCount(common) > 1 ? common : 0; rest != 0; rest &= rest - 1) {
            int digit = WorkingBoard.lowestDigit(rest);
            if (one.seeing(digit).containsAll(other.places(digit)) && meeting(one, other, digit) != null) {
                links |= WorkingBoard.bit(digit);
            }
        }
        // Two linked sets in one house say no more than a naked subset.
        if (links == 0 || AlmostLockedSets.meeting(board, one.set.cells(), other.set.cells()) != null) {
            return;
        }
        int link = WorkingBoard.lowestDigit(links);
        if (Integer.bitCount(links) > 1) {
            doublyLinked(one, other, link, WorkingBoard.lowestDigit(links & links - 1));
            return;
        }
        for (int digit : new DigitSet(common & ~links)) {
            BitSet removed = new BitSet();
            AlmostLockedSets.add(removed, one.seeing(digit).intersect(other.seeing(digit)), digit);
            offer(one, other, link, digit, null, removed);
        }
    }

    /** Each set gets one of the two links, and needs all of its other digits. */
    private void doublyLinked(Member one, Member other, int link, int second) {
        BitSet removed = new BitSet();
        for (int digit = 1; digit <= board.size(); digit++) {
            boolean linking = digit == link || digit == second;
            AlmostLockedSets.add(
                    removed,
                    linking
                            ? one.seeing(digit).intersect(other.seeing(digit))
                            : one.seeing(digit).union(other.seeing(digit)),
                    digit);
        }
        offer(one, other, link, second, meeting(one, other, second), removed);
    }

    private void offer(Member one, Member other, int link, int end, @Nullable House closing, BitSet removed) {
        int effort = one.size() + other.size();
        if (steps.wants(removed, effort)) {
            List<Inference> inferences = List.of(
                    Inference.assume(one.claim(end, false)),
                    one.needs(link, end),
                    new Inference(other.claim(link, false), List.of(one.claim(link, true)), meeting(one, other, link)),
                    other.needs(end, link));
            Pattern chain = new Pattern.Chain(inferences, closing != null, closing);
            steps.offer(Technique.ALS_XZ.rating(), chain, removed, effort);
        }
    }

    private @Nullable House meeting(Member one, Member other, int digit) {
        return AlmostLockedSets.meeting(board, one.places(digit), other.places(digit));
    }
}
