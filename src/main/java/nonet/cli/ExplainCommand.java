package nonet.cli;

import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import nonet.learn.PathSearch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet explain}: the solution step by step, in the words of the game's hints. */
@Command(name = "explain")
final class ExplainCommand extends BatchCommand {
    private final StepListing listing;

    @Option(names = "--json")
    boolean json;

    ExplainCommand(Output output) {
        super(output);
        this.listing = new StepListing(text);
    }

    @Override
    Runnable process(Imported puzzle, String source) {
        Grid givens = puzzle.givens();
        Solutions solutions = solver.get().solve(givens);
        boolean proper = solutions instanceof Solutions.One;
        PathSearch path = PathSearch.from(Candidates.of(givens));
        while (proper && !path.isComplete()) {
            path = path.further();
        }
        return print(listing.write(givens, solutions, path.steps(), json), solutions);
    }
}
