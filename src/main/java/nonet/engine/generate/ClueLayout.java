package nonet.engine.generate;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Clue;

/**
 * Lays clues that do not cross, and improves them by local search: it puts in a random clue, takes out those in its way, fills the
 * gap, and keeps the change unless the clues then need more help.
 */
final class ClueLayout {
    /** So many clues are tried for the gap that a change leaves. */
    private static final int REFILLS = 400;

    /** So many clues are tried for one that is on a cell which the layout leaves undecided. */
    private static final int AIMS = 30;

    /** A change that needs up to so much more help is kept too, so that the search can leave a dead end. */
    private static final int TOLERANCE = 10;

    private final List<List<LaidClue>> families;
    private final int share;
    private final Chance chance;
    private final QuickLogic logic;
    private List<LaidClue> best = List.of();
    private CellSet givens = CellSet.NONE;

    /**
     * @param families for each preset of the puzzle, the clues that its solution fits, from the shortest to the longest
     * @param mostCells how many cells the clues may have together, if a cell counts for each clue that is on it
     */
    ClueLayout(List<List<LaidClue>> families, int mostCells, QuickLogic logic, Chance chance) {
        this.families = families;
        this.share = mostCells / families.size();
        this.chance = chance;
        this.logic = logic;
    }

    /** Makes so many changes, or fewer if they stop gaining or the clues need no givens. */
    void search(int changes) {
        List<List<LaidClue>> current =
                families.stream().map(family -> List.<LaidClue>of()).toList();
        CellSet undecided = CellSet.CLASSIC;
        int help = Integer.MAX_VALUE - TOLERANCE;
        int least = help;
        // A search that has stopped gaining does better on another grid, and sooner if there are few clues to choose
        // from.
        int patience =
                Math.min(changes / 5, families.stream().mapToInt(List::size).sum() / 2);
        for (int change = 0, gained = 0; change < changes && change <= gained + patience && least > 0; change++) {
            List<List<LaidClue>> next = changed(current, change % families.size(), undecided);
            int allowed = help + chance.below(TOLERANCE + 1);
            int needed = logic.helpNeeded(flat(next), allowed);
            if (needed <= allowed) {
                current = next;
                help = needed;
                undecided = logic.undecided();
            }
            if (needed < least) {
                best = flat(next);
                givens = logic.givens();
                least = needed;
                gained = change;
            }
        }
    }

    /** The best that the search has found. */
    List<Clue> clues() {
        return best.stream().map(LaidClue::clue).toList();
    }

    /** Cells that are enough to give with the {@link #clues}. */
    CellSet givens() {
        return givens;
    }

    private List<List<LaidClue>> changed(List<List<LaidClue>> laid, int family, CellSet undecided) {
        LaidClue added = draw(family);
        for (int aim = 0; aim < AIMS && !added.touches(undecided); aim++) {
            added = draw(family);
        }
        List<List<LaidClue>> next = new ArrayList<>();
        for (List<LaidClue> some : laid) {
            List<LaidClue> kept = new ArrayList<>(some);
            kept.removeIf(added::crosses);
            next.add(kept);
        }
        List<LaidClue> own = next.get(family);
        while (cellsIn(own) + added.cells.length > share) {
            own.remove(chance.below(own.size()));
        }
        own.add(added);
        LaidClue.Room taken = new LaidClue.Room();
        flat(next).forEach(taken::add);
        for (int each = 0; each < families.size(); each++) {
            refill(next.get(each), each, taken);
        }
        return next;
    }

    private void refill(List<LaidClue> laid, int family, LaidClue.Room taken) {
        int cellsLeft = share - cellsIn(laid);
        for (int tries = 0; tries < REFILLS && cellsLeft > 1; tries++) {
            LaidClue clue = draw(family);
            if (clue.cells.length <= cellsLeft && !taken.crosses(clue)) {
                laid.add(clue);
                taken.add(clue);
                cellsLeft -= clue.cells.length;
            }
        }
    }

    /** A random clue of the family. Each round of leaning narrows the choice to some of the longest. */
    private LaidClue draw(int family) {
        List<LaidClue> choices = families.get(family);
        int among = choices.size();
        for (int round = 0; round < choices.get(0).leaning(); round++) {
            among = 1 + chance.below(among);
        }
        return choices.get(choices.size() - 1 - chance.below(among));
    }

    private static int cellsIn(List<LaidClue> clues) {
        int count = 0;
        for (LaidClue clue : clues) {
            count += clue.cells.length;
        }
        return count;
    }

    private static List<LaidClue> flat(List<List<LaidClue>> laid) {
        List<LaidClue> all = new ArrayList<>();
        laid.forEach(all::addAll);
        return all;
    }
}
