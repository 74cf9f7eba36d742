package nonet.ui.model;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nonet.engine.generate.Puzzle;
import nonet.format.Packed;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Source;
import nonet.progress.Statistics;
import nonet.storage.PuzzleCollection;
import nonet.storage.SavedGame;
import nonet.storage.Store;
import nonet.text.Messages;

/** The collections that the player has opened, and how far they are through each. */
public final class Library {
    /** A collection with the rows that are solved, and those that are begun. */
    public record Opened(PuzzleCollection collection, BitSet solved, BitSet begun) {}

    private record Next(Puzzle puzzle, List<Move> progress, Source source) {}

    private final Store store;
    private final GameOpener games;
    private final Notices notices;
    private final Supplier<Messages> text;

    public Library(Store store, GameOpener games, Notices notices, Supplier<Messages> text) {
        this.store = store;
        this.games = games;
        this.notices = notices;
        this.text = text;
    }

    /** Keeps a collection that has just been read, and delivers it with its progress. */
    public void add(PuzzleCollection collection, Consumer<Opened> then) {
        if (collection.isWorthKeeping()) {
            store.keep(collection);
        }
        games.request("wait.reading", () -> withProgress(collection), then);
    }

    public void open(PuzzleCollection.Summary kept, Consumer<Opened> then) {
        games.request(
                "wait.reading",
                () -> store.openCollection(kept.id()).join().map(this::withProgress),
                opened -> opened.ifPresentOrElse(then, () -> tell("collection.gone", kept.name())));
    }

    /** Takes the collection off the list. Its games and results stay. */
    public void forget(PuzzleCollection collection, Runnable changed) {
        store.forgetCollection(collection.id());
        changed.run();
        notices.offer(text.get().get("collection.forgotten", collection.name()), "past.undo", () -> {
            store.keep(collection);
            changed.run();
        });
    }

    /** Starts the next puzzle that is not solved, going round to the first row after the last. */
    public void playNext(Source last) {
        games.<Runnable>request(
                "wait.rating",
                () -> {
                    Optional<PuzzleCollection> collection =
                            store.openCollection(last.collection()).join();
                    Optional<Next> next = collection.flatMap(found -> next(withProgress(found), last.row()));
                    return () -> next.ifPresentOrElse(
                            found -> games.bring(found.puzzle, Origin.IMPORTED, found.progress, found.source),
                            () -> tell(collection.isEmpty() ? "collection.gone" : "collection.finished", last.name()));
                },
                Runnable::run);
    }

    private static Optional<Next> next(Opened opened, int after) {
        List<Packed> puzzles = opened.collection.puzzles();
        return IntStream.range(1, puzzles.size())
                .map(step -> (after + step) % puzzles.size())
                .filter(row -> !opened.solved.get(row))
                .mapToObj(row -> Puzzle.of(puzzles.get(row).unpack().givens())
                        .filter(puzzle -> !puzzle.givens().isFull())
                        .map(puzzle -> new Next(puzzle, puzzles.get(row).progress(), opened.collection.sourceOf(row))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** A puzzle counts as solved or begun wherever it was played from. */
    private Opened withProgress(PuzzleCollection collection) {
        Set<String> underWay = store.unfinished().join().stream()
                .map(SavedGame::record)
                .filter(game -> !game.events().isEmpty())
                .map(game -> game.puzzle().givens().toString())
                .collect(Collectors.toSet());
        Statistics statistics = store.statistics().join();
        Opened opened = new Opened(collection, new BitSet(), new BitSet());
        for (int row = 0; row < collection.puzzles().size(); row++) {
            String line = collection.puzzles().get(row).givens();
            opened.solved.set(row, statistics.hasSolved(line));
            opened.begun.set(row, underWay.contains(line));
        }
        return opened;
    }

    private void tell(String key, String name) {
        notices.tell(text.get().get(key, name));
    }
}
