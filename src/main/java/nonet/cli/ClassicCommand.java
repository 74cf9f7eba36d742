package nonet.cli;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.Callable;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.format.TextForm;
import nonet.game.Position;
import nonet.text.Messages;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet classic}: twenty givens and the iteration count, then the solution on Enter. */
@Command(name = "classic")
final class ClassicCommand implements Callable<Integer> {
    private final Output output;

    @Option(names = "--seed", paramLabel = "N")
    Long seed = new Random().nextLong();

    ClassicCommand(Output output) {
        this.output = output;
    }

    @Override
    public Integer call() throws IOException {
        Messages text = output.text();
        Puzzle puzzle = Generator.classic(seed);
        output.print(TextForm.GRID.document(Position.start(puzzle.givens())));
        output.print("\n" + text.get("cli.iterations", puzzle.iterations()) + "\n");
        output.flush();
        if (output.terminal().outputFailure().isPresent()) {
            return Cli.BAD_INPUT;
        }
        output.terminal().err().println(text.get("cli.press-enter"));
        output.flush();
        int key;
        do {
            key = output.terminal().in().read();
        } while (key != '\n' && key >= 0);
        output.print("\n" + TextForm.GRID.document(Position.start(puzzle.solution())));
        return Cli.SUCCESS;
    }
}
