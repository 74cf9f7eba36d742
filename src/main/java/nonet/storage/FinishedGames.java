package nonet.storage;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nonet.game.GameRecord;

/** The latest games that were won, kept move by move for review. One waits here until it has been written. */
final class FinishedGames {
    private final GameFiles files;
    private final int most;
    private final Map<String, GameRecord> unsaved = new LinkedHashMap<>();

    FinishedGames(GameFiles files, int most) {
        this.files = files;
        this.most = most;
    }

    void add(GameRecord game) {
        unsaved.put(game.id(), game);
    }

    Set<String> ids() throws IOException {
        Set<String> ids = new HashSet<>(files.list().keySet());
        ids.addAll(unsaved.keySet());
        return ids;
    }

    Optional<GameRecord> read(String id) throws IOException {
        return unsaved.containsKey(id) ? Optional.of(unsaved.get(id)) : files.read(id);
    }

    /** {@code written} hears the id of each game that is now safe here. */
    void flush(Attempts attempts, Consumer<String> written) {
        unsaved.values()
                .removeIf(game -> attempts.make(() -> {
                    files.write(game);
                    written.accept(game.id());
                    for (String oldest :
                            files.list().keySet().stream().skip(most).toList()) {
                        files.delete(oldest);
                    }
                }));
    }
}
