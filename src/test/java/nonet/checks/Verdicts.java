package nonet.checks;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Grid;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Step;

/** Prints each figure beside whether it passes, and fails the process if any does not. */
final class Verdicts {
    private boolean failed;

    void atLeast(String what, long good, long all, double share) {
        report(what + ": " + good + " of " + all, all > 0 && good >= share * all);
    }

    void all(String what, long good, long all) {
        atLeast(what, good, all, 1);
    }

    void report(String what, boolean passes) {
        System.out.println((passes ? "ok    " : "FAIL  ") + what);
        failed |= !passes;
    }

    void exit() {
        System.exit(failed ? 1 : 0);
    }

    /** Whether the path is sound, for a solution that is written as its digits alone. */
    static boolean isSound(SolvePath path, String solution) {
        Grid puzzle = path.puzzle();
        return isSound(path, Grid.parse(puzzle.toString().replaceFirst(Pattern.quote(puzzle.digits()), solution)));
    }

    /** Whether the path finishes the puzzle, and no step places a wrong digit or removes a true one. */
    static boolean isSound(SolvePath path, Grid solution) {
        return path.before(path.steps().size()).grid().equals(solution)
                && path.steps().stream().allMatch(step -> isSound(step, solution));
    }

    static boolean isSound(Step step, Grid solution) {
        Predicate<Candidate> right = candidate -> solution.get(candidate.cell()) == candidate.digit();
        return step.placements().stream().allMatch(right)
                && step.eliminations().stream().noneMatch(right);
    }
}
