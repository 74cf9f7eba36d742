package nonet.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import nonet.engine.grid.RulesException;
import nonet.engine.solve.Solutions;
import nonet.engine.solve.Solver;
import nonet.format.FormatException;
import nonet.format.Imported;
import nonet.format.PuzzleReader;
import nonet.game.Move;
import nonet.picture.PictureException;
import nonet.picture.Reading;
import nonet.storage.InputFile;
import nonet.text.FileErrorText;
import nonet.text.Messages;
import nonet.text.PictureText;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * A command that does one thing with every puzzle of its input. A puzzle that cannot be read is reported at its place
 * in the order, and the rest still run.
 */
abstract class BatchCommand implements Callable<Integer> {
    static final String STANDARD_INPUT = "-";

    final Output output;
    final Messages text;

    /** A solver for each thread. */
    final Supplier<Solver> solver = ThreadLocal.withInitial(Solver::new)::get;

    @Parameters(paramLabel = "FILE", descriptionKey = "files")
    List<String> files = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N")
    int threads = Pipeline.usualThreads();

    BatchCommand(Output output) {
        this.output = output;
        this.text = output.text();
    }

    /** Works on one puzzle, on any thread, and returns what to do with the result in input order. */
    abstract Runnable process(Imported puzzle, String source);

    @Override
    public Integer call() {
        try (Pipeline pipeline = new Pipeline(output, threads)) {
            for (String file : inputs()) {
                read(file, pipeline);
            }
            pipeline.drain();
        }
        return output.status();
    }

    /** The names of the files to read, where {@link #STANDARD_INPUT} may be one. */
    List<String> inputs() {
        return files.isEmpty() ? List.of(STANDARD_INPUT) : files;
    }

    /** The word for a puzzle without a single solution; it does not change with the language. */
    static String verdict(Solutions solutions) {
        return solutions instanceof Solutions.None
                ? "none"
                : solutions instanceof Solutions.GaveUp ? "gave up" : "multiple";
    }

    /** Prints the lines, and notes in the exit status a puzzle without a single solution. */
    Runnable print(String lines, Solutions solutions) {
        return () -> {
            output.print(lines);
            output.fail(solutions instanceof Solutions.One ? Cli.SUCCESS : Cli.NO_SINGLE_SOLUTION);
        };
    }

    /** Says what is amiss with a puzzle, such as why it is left out, and notes that in the exit status. */
    Runnable complain(Imported puzzle, String source, String cause, int status) {
        return () -> {
            output.complain(source + ": " + text.get("format.at", puzzle.line(), cause));
            output.fail(status);
        };
    }

    private void read(String file, Pipeline pipeline) {
        boolean standard = file.equals(STANDARD_INPUT);
        String source = standard ? text.get("cli.standard-input") : file;
        try (InputStream opened = standard ? InputStream.nullInputStream() : InputFile.open(Path.of(file))) {
            BufferedInputStream in =
                    new BufferedInputStream(standard ? output.terminal().in() : opened);
            if (PictureInput.isNext(in)) {
                Optional<Path> path = standard ? Optional.empty() : Optional.of(Path.of(file));
                PictureInput.read(in, path.filter(Files::isRegularFile))
                        .forEach(reading -> add(reading, source, pipeline));
            } else {
                readAll(PuzzleReader.of(in), source, pipeline);
            }
        } catch (PictureException failure) {
            report(source, PictureText.problem(text, failure.problem()), pipeline);
        } catch (FormatException fault) {
            report(source, FileErrorText.of(text, fault), pipeline);
        } catch (IOException failure) {
            report(source, FileErrorText.of(text, Path.of(file), failure), pipeline);
        } catch (InvalidPathException impossibleName) {
            report(source, text.get("format.bad-name"), pipeline);
        }
    }

    /** A picture's best reading goes on as any puzzle does, after a word on the cells in doubt. */
    private void add(Reading reading, String source, Pipeline pipeline) {
        if (reading.unread().isPresent()) {
            report(source, PictureText.problem(text, reading.unread().get()), pipeline);
            return;
        }
        if (!reading.doubtful().isEmpty()) {
            pipeline.add(() -> () -> output.complain(source + ": " + PictureText.doubts(text, reading)));
        }
        try {
            Imported puzzle = new Imported(reading.board().givens(), Move.entries(reading.entries()), "", "", 1);
            pipeline.add(() -> process(puzzle, source));
        } catch (RulesException misread) {
            report(source, text.get("picture.misshapen", FileErrorText.of(text, misread)), pipeline);
        }
    }

    private void readAll(PuzzleReader reader, String source, Pipeline pipeline) throws IOException {
        while (!pipeline.isStopped()) {
            // Someone who types puzzles one at a time gets each answer at once.
            if (!reader.ready()) {
                pipeline.drain();
            }
            try {
                Optional<Imported> puzzle = reader.next();
                if (puzzle.isEmpty()) {
                    return;
                }
                pipeline.add(() -> process(puzzle.get(), source));
            } catch (FormatException fault) {
                report(source, FileErrorText.of(text, fault), pipeline);
            }
        }
    }

    private void report(String source, String cause, Pipeline pipeline) {
        pipeline.add(() -> () -> {
            output.complain(source + ": " + cause);
            output.fail(Cli.BAD_INPUT);
        });
    }
}
