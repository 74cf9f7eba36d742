package nonet.cli;

import java.util.Arrays;
import java.util.List;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.format.Blurb;
import nonet.format.Imported;
import nonet.format.TextForm;
import nonet.game.Position;
import nonet.ids.Ids;
import nonet.text.RulesText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet convert}: the givens in another form. It solves nothing, so any grid converts whose rules the form can hold. */
@Command(name = "convert")
final class ConvertCommand extends BatchCommand {
    @Option(names = "--to", paramLabel = "FORMAT", required = true)
    TextForm form = TextForm.LINE;

    private boolean begun;

    ConvertCommand(Output output) {
        super(output);
    }

    @Override
    public Integer call() {
        int status = super.call();
        output.print(begun ? form.closing() : "");
        return status;
    }

    @Override
    Runnable process(Imported puzzle, String source) {
        Rules rules = puzzle.givens().rules();
        if (!form.holds(rules)) {
            List<String> others = Arrays.stream(TextForm.values())
                    .filter(other -> other.holds(rules))
                    .map(Ids::of)
                    .toList();
            String cause = text.get("format.cannot-hold", Ids.of(form), Preset.of(rules), text.any(others));
            return complain(puzzle, source, cause, Cli.BAD_INPUT);
        }
        Blurb blurb = form.takesBlurb()
                ? new Blurb(puzzle.title(), puzzle.author(), RulesText.sentences(text, rules.design()))
                : Blurb.NONE;
        String lines = form.write(Position.start(puzzle.givens()), blurb);
        return () -> {
            output.print((begun ? form.separator() : form.opening()) + lines);
            begun = true;
        };
    }
}
