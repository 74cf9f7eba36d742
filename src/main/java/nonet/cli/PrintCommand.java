package nonet.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.generate.Puzzle;
import nonet.format.Imported;
import nonet.game.Source;
import nonet.render.Book;
import nonet.render.Pdf;
import nonet.storage.OutputFile;
import nonet.text.FileErrorText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nonet print}: a PDF book. A puzzle without a single solution is reported and left out. */
@Command(name = "print")
final class PrintCommand extends BatchCommand {
    private final List<Book.Entry> entries = new ArrayList<>();

    @Option(names = "--output", paramLabel = "X.pdf", required = true)
    Path file = Path.of("");

    @Option(names = "--per-page", paramLabel = "N")
    int perPage = 4;

    @Option(names = "--paper", paramLabel = "a4|a5|letter")
    Book.Paper paper = Book.Paper.A4;

    @Option(names = "--title", paramLabel = "TEXT")
    @Nullable
    String title;

    @Option(names = "--title-page")
    boolean titlePage;

    @Option(names = "--no-solutions")
    boolean withoutSolutions;

    PrintCommand(Output output) {
        super(output);
    }

    @Override
    public Integer call() {
        if (!Book.PER_PAGE.contains(perPage)) {
            throw new UsageException("--per-page: " + text.get("cli.not-one-of", perPage, text.any(Book.PER_PAGE)));
        }
        if (Files.isRegularFile(file) && inputs().stream().anyMatch(this::isOutput)) {
            throw new UsageException(text.get("cli.output-is-input", file));
        }
        int status = super.call();
        if (entries.isEmpty()) {
            output.complain(text.get("cli.nothing-to-print"));
            return status;
        }
        Book.Layout layout = new Book.Layout(
                paper,
                perPage,
                title == null ? text.get("book.title") : title,
                titlePage ? text.plural("collection.count", entries.size()) : "",
                withoutSolutions ? "" : text.get("book.solutions"),
                false);
        try {
            OutputFile.write(file, Pdf.of(new Book(entries, layout)));
            return status;
        } catch (IOException failure) {
            output.complain(file + ": " + FileErrorText.of(text, file, failure));
            return Cli.BAD_INPUT;
        }
    }

    @Override
    Runnable process(Imported imported, String source) {
        Optional<Puzzle> puzzle = Puzzle.of(imported.givens());
        if (puzzle.isPresent()) {
            return () -> {
                if (entries.size() == Book.MOST_PUZZLES) {
                    throw new UsageException(text.get("book.too-many", Book.MOST_PUZZLES));
                }
                entries.add(Book.Entry.of(
                        text,
                        puzzle.get(),
                        text.title(Source.titled(imported.title(), imported.author()), Optional.empty())));
            };
        }
        String cause = text.get(
                "cli.left-out." + verdict(solver.get().solve(imported.givens())).replace(' ', '-'));
        return complain(imported, source, cause, Cli.NO_SINGLE_SOLUTION);
    }

    /** Whether the input is the output file, under any name. On Unix, a redirected standard input has a name too. */
    private boolean isOutput(String input) {
        try {
            return Files.isSameFile(file, Path.of(input.equals(STANDARD_INPUT) ? "/dev/stdin" : input));
        } catch (IOException | InvalidPathException missing) {
            return false;
        }
    }
}
