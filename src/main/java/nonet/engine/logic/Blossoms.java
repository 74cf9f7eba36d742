package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.logic.AlmostLockedSets.Member;
import nonet.engine.logic.Inference.Claim;

/** Death blossoms: whichever digit a cell takes, an almost locked set loses it and then needs a certain other one. */
final class Blossoms {
    /** The sets that would lose a digit of the stem, smallest first. */
    private record Petals(int lost, List<Member> sets) {}

    private final WorkingBoard board;
    private final SimplestSteps steps;

    private Blossoms(WorkingBoard board) {
        this.board = board;
        this.steps = new SimplestSteps(board);
    }

    static void find(WorkingBoard board, Findings out) {
        Blossoms blossoms = new Blossoms(board);
        List<Member> sets = AlmostLockedSets.of(board);
        for (Cell stem : board.cellsOfSizeFrom(2)) {
            SimplestSteps.stopIfInterrupted();
            List<Petals> choices = board.digits(stem).toList().stream()
                    .map(digit -> blossoms.petals(stem, digit, sets))
                    .toList();
            for (int digit : board.rules().digits().minus(board.digits(stem))) {
                for (Cell target : blossoms.reached(choices, digit)) {
                    blossoms.offer(stem, choices, new Candidate(target, digit));
                }
            }
        }
        blossoms.steps.addTo(out);
    }

    private Petals petals(Cell stem, int digit, List<Member> sets) {
        return new Petals(
                digit,
                sets.stream()
                        .filter(set -> set.seeing(digit).contains(stem)
                                && AlmostLockedSets.meeting(board, set.places(digit), CellSet.of(stem)) != null)
                        .toList());
    }

    /** The cells that lose the digit to some petal, whichever digit the stem takes. */
    private CellSet reached(List<Petals> choices, int digit) {
        CellSet always = board.cells(digit);
        for (Petals choice : choices) {
            CellSet some = CellSet.NONE;
            for (Member set : choice.sets()) {
                some = some.union(set.seeing(digit));
            }
            always = always.intersect(some);
        }
        return always;
    }

    private void offer(Cell stem, List<Petals> choices, Candidate target) {
        int digit = target.digit();
        List<Inference> inferences = new ArrayList<>();
        CellSet losing = board.cells(digit);
        int effort = 0;
        for (Petals choice : choices) {
            Member petal = choice.sets().stream()
                    .filter(set -> set.seeing(digit).contains(target.cell()))
                    .findFirst()
                    .orElseThrow();
            Claim taken = new Claim(CellSet.of(stem), choice.lost(), true);
            Claim lost = petal.claim(choice.lost(), false);
            inferences.add(Inference.assume(taken));
            inferences.add(
                    new Inference(lost, List.of(taken), AlmostLockedSets.meeting(board, taken.cells(), lost.cells())));
            inferences.add(petal.needs(digit, choice.lost()));
            losing = losing.intersect(petal.seeing(digit));
            effort += 2 + petal.size();
        }
        Pattern blossom = new Pattern.Blossom(stem, digit, List.copyOf(inferences));
        // One petal for all would be a naked subset, and a stem of two between two single cells an XY-Wing.
        if (blossom.sets().size() > 1 && blossom.cells().size() > 3) {
            steps.offer(Step.removing(Technique.DEATH_BLOSSOM.rating(), blossom, Candidate.in(losing, digit)), effort);
        }
    }
}
