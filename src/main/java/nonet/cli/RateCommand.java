package nonet.cli;

import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import picocli.CommandLine.Command;

/** {@code nonet rate}: the line, the rating, the level and the hardest technique, between tabs. */
@Command(name = "rate")
final class RateCommand extends BatchCommand {
    RateCommand(Output output) {
        super(output);
    }

    @Override
    Runnable process(Imported puzzle, String source) {
        Solutions solutions = solver.get().solve(puzzle.givens());
        String fields =
                solutions instanceof Solutions.One ? fields(Logic.rateProper(puzzle.givens())) : verdict(solutions);
        return print(puzzle.givens() + "\t" + fields + "\n", solutions);
    }

    private static String fields(Rating rating) {
        return rating + "\t" + rating.difficulty().id() + "\t"
                + rating.technique().id();
    }
}
