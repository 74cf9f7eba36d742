package nonet.cli;

import java.util.List;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import nonet.game.Hint;
import picocli.CommandLine.Option;

/** A command that prints each puzzle with a list of steps, in words or as JSON. */
abstract class ListingCommand extends BatchCommand {
    private final StepListing listing;

    @Option(names = "--json")
    boolean json;

    ListingCommand(Output output) {
        super(output);
        this.listing = new StepListing(text);
    }

    /** Does the work of {@link #process} for a puzzle that has a single solution. */
    abstract Runnable processProper(Imported puzzle, Solutions.One solved, String source);

    @Override
    final Runnable process(Imported puzzle, String source) {
        Solutions solutions = solver.get().solve(puzzle.givens());
        return solutions instanceof Solutions.One solved
                ? processProper(puzzle, solved, source)
                : printSteps(puzzle, solutions, List.of());
    }

    Runnable printSteps(Imported puzzle, Solutions solutions, List<Hint.Deduction> steps) {
        return print(listing.write(puzzle.givens(), solutions, steps, json), solutions);
    }
}
