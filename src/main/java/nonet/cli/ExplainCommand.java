package nonet.cli;

import nonet.engine.grid.Candidates;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import nonet.learn.PathSearch;
import picocli.CommandLine.Command;

/** {@code nonet explain}: the solution step by step, in the words of the game's hints. */
@Command(name = "explain")
final class ExplainCommand extends ListingCommand {

    ExplainCommand(Output output) {
        super(output);
    }

    @Override
    Runnable processProper(Imported puzzle, Solutions.One solved, String source) {

        PathSearch path = PathSearch.from(Candidates.of(puzzle.givens()));
        while (!path.isComplete()) {
            path = path.further();
        }
        return printSteps(puzzle, solved, path.steps());
    }
}
