package nonet.cli;

import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import picocli.CommandLine.Command;

/** {@code nonet solve}: the solution's digits, {@code none}, {@code multiple} or {@code gave up}. */
@Command(name = "solve")
final class SolveCommand extends BatchCommand {
    SolveCommand(Output output) {
        super(output);
    }

    @Override
    Runnable process(Imported puzzle, String source) {
        Solutions solutions = solver.get().solve(puzzle.givens());
        return print(
                (solutions instanceof Solutions.One one ? one.solution().digits() : verdict(solutions)) + "\n",
                solutions);
    }
}
