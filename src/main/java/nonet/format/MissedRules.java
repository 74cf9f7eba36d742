package nonet.format;

import nonet.engine.grid.Grid;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import nonet.format.FormatException.Cause;

/** A rule that a setter has only drawn or told shows in the solutions: ours are not one, or not the setter's. */
final class MissedRules {
    private MissedRules() {}

    /**
     * Refuses the puzzle if it must have such a rule.
     *
     * @param words the setter's rules, or empty
     * @param drawing the name of a kind of drawing that the puzzle has and that states no rule, or empty
     * @param solution the setter's, as {@link Grid#digits} has it; anything shorter is none
     */
    static void refuse(Imported puzzle, String words, String drawing, String solution) throws FormatException {
        Grid givens = puzzle.givens();
        boolean hasSolution = solution.length() == givens.rules().cells().size();
        if (words.isEmpty() && drawing.isEmpty() && !hasSolution) {
            return;
        }
        Solutions found = new Solver().solve(givens);
        boolean fits = found instanceof Solutions.One one
                ? !hasSolution || one.solution().digits().equals(solution)
                : found instanceof Solutions.GaveUp;
        if (fits) {
            return;
        } else if (!drawing.isEmpty()) {
            throw new FormatException(puzzle.line(), Cause.RULE_DRAWN, drawing);
        }
        throw words.isEmpty()
                ? new FormatException(puzzle.line(), Cause.OTHER_SOLUTION)
                : new FormatException(puzzle.line(), Cause.RULE_TEXT, Characters.title(words));
    }
}
