package nonet.cli;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import nonet.game.Hint;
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
        List<Hint.Deduction> steps = new ArrayList<>();
        Candidates candidates = Candidates.of(givens);
        for (Step step : proper ? Logic.solve(givens).steps() : List.<Step>of()) {
            steps.add(new Hint.Deduction(step, candidates));
            candidates = step.applyTo(candidates);
        }
        return print(listing.write(givens, solutions, steps, json), solutions);
    }
}
