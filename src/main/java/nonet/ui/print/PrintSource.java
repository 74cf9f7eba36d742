package nonet.ui.print;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.format.Packed;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.game.Source;
import nonet.render.Book;
import nonet.text.Messages;

/**
 * The puzzles to print.
 *
 * @param offered how many puzzles the source holds
 * @param entries lays out those that have one solution; it may take a while
 */
public record PrintSource(String name, int offered, Supplier<List<Book.Entry>> entries) {
    /**
     * A board, blank and as played.
     *
     * @param puzzle finds the board's puzzle, if it has one solution; it may take a while
     */
    public static List<PrintSource> ofPosition(Messages text, Position position, Supplier<Optional<Puzzle>> puzzle) {
        Supplier<Stream<Book.Entry>> blank = () -> puzzle.get().map(found -> Book.Entry.of(text, found, "")).stream();
        return List.of(
                new PrintSource(text.get("print.this"), 1, () -> blank.get().toList()),
                new PrintSource(
                        text.get("print.played"),
                        1,
                        () -> blank.get()
                                .map(entry -> new Book.Entry(position, entry.solution(), entry.caption(), entry.rule()))
                                .toList()));
    }

    /** The whole collection and its selected rows. The rows come first if there are several. */
    public static List<PrintSource> ofCollection(Messages text, List<Packed> all, List<Packed> selected) {
        PrintSource whole = of(text, text.get("print.collection"), all.size(), () -> all);
        PrintSource rows = of(text, text.get("print.rows", selected.size()), selected.size(), () -> selected);
        return selected.isEmpty() ? List.of(whole) : selected.size() == 1 ? List.of(whole, rows) : List.of(rows, whole);
    }

    /** So many new puzzles, shared out evenly among the kinds in their order. */
    static PrintSource ofNew(Messages text, List<Kind> kinds, int count, long seed) {
        int total = kinds.isEmpty() ? 0 : count;
        return new PrintSource(
                text.get("print.new"),
                total,
                () -> IntStream.range(0, total)
                        .mapToObj(index ->
                                kinds.get(index * kinds.size() / total).generate(Generator.seedOf(seed, index)))
                        .map(puzzle -> Book.Entry.of(text, puzzle, ""))
                        .toList());
    }

    public static PrintSource of(Messages text, String name, int size, Supplier<List<Packed>> puzzles) {
        return new PrintSource(
                name,
                size,
                () -> puzzles.get().stream()
                        .limit(Book.MOST_PUZZLES)
                        .flatMap(each -> Puzzle.of(each.unpack().givens())
                                .map(puzzle -> Book.Entry.of(
                                        text,
                                        puzzle,
                                        text.title(Source.titled(each.title(), each.author()), Optional.empty())))
                                .stream())
                        .toList());
    }
}
