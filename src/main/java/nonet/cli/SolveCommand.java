package nonet.cli;

import java.util.stream.Collectors;
import nonet.engine.grid.Grid;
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
                (solutions instanceof Solutions.One one ? written(one.solution()) : verdict(solutions)) + "\n",
                solutions);
    }

    /** Above 9×9, numbers with commas between them. */
    private static String written(Grid solution) {
        return solution.rules().size() <= 9
                ? solution.digits()
                : solution.rules().cells().toList().stream()
                        .map(cell -> Integer.toString(solution.get(cell)))
                        .collect(Collectors.joining(","));
    }
}
