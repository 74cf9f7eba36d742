package nonet.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solutions;
import nonet.format.Imported;
import nonet.game.Hint;
import nonet.learn.AnalysisStart;
import nonet.learn.StepSearch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet steps}: every step that a position allows, with its entries and notes, easiest first. */
@Command(name = "steps")
final class StepsCommand extends ListingCommand {

    @Option(names = "--technique", paramLabel = "ID")
    @Nullable
    Technique technique;

    StepsCommand(Output output) {
        super(output);
    }

    @Override
    Runnable processProper(Imported puzzle, Solutions.One solved, String source) {

        AnalysisStart start = AnalysisStart.of(puzzle.position(), solved.solution());
        List<Runnable> results = new ArrayList<>();
        if (!start.mistakes().isEmpty()) {
            String cause = text.get("cli.steps.mistakes", text.all(start.mistakes()));
            results.add(complain(puzzle, source, cause, Cli.NO_SINGLE_SOLUTION));
        }
        if (start.notesPassedOver()) {
            results.add(complain(puzzle, source, text.get("cli.steps.notes"), Cli.SUCCESS));
        }
        Rules rules = puzzle.givens().rules();
        if (technique != null && !technique.suits(rules)) {
            String cause = text.get("cli.steps.unsuited", technique.id(), Preset.of(rules));
            results.add(complain(puzzle, source, cause, Cli.SUCCESS));
        }
        results.add(printSteps(puzzle, solved, steps(start)));
        return () -> results.forEach(Runnable::run);
    }

    private List<Hint.Deduction> steps(AnalysisStart start) {
        List<Technique> sought = technique == null ? List.of(Technique.values()) : List.of(technique);
        return StepSearch.of(start.candidates(), sought).completed().steps().stream()
                .sorted(Comparator.comparingInt(step -> step.rating().tenths()))
                .map(step -> new Hint.Deduction(step, start.candidates()))
                .toList();
    }
}
