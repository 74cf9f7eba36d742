package nonet.engine.logic;

/** How hard a step feels to a person. Ratings go by Sudoku Explainer's scale, which asks little of length or of fame. */
final class Effort {
    private static final int CHAIN_TENTHS = 40;

    /** What any step costs, however easy: it has to be read. */
    private static final int READING = 400;

    private Effort() {}

    /** On the scale of the ratings. A chain goes by its length, and the well-known short ones come first. */
    static int tenths(Step step) {
        if (step.technique() == Technique.W_WING || step.technique() == Technique.REMOTE_PAIR) {
            return CHAIN_TENTHS + step.pattern().inferences().size();
        }
        if (step.pattern() instanceof Pattern.Chain chain && step.rating().difficulty() == Difficulty.EXTREME) {
            return CHAIN_TENTHS + 2 * chain.allLinks().size() + (chain.digits().size() > 1 ? 2 : 0);
        }
        return step.rating().tenths();
    }

    /** The cost of a step within an argument. Two easy steps cost less than a hard one, and many of them more. */
    static int of(Step step, int tenths) {
        int details = 0;
        if (step.pattern() instanceof Pattern.Caged caged) {
            details = caged.cells().size() > 1
                    ? caged.combinations().size() + 2 * caged.obstacles().size()
                    : 0;
        } else if (step.pattern() instanceof Pattern.Leftover leftover) {
            details = 2 * (leftover.houses().size() + leftover.cells().size() - 2);
        } else if (step.pattern() instanceof Pattern.Fitted fitted) {
            details = fitted.cells().size() - 1 + 2 * fitted.consulted().size();
        } else if (step.pattern() instanceof Pattern.Proof proof) {
            details = 2 * proof.lines().size();
        }
        return READING + tenths * (tenths + details);
    }
}
