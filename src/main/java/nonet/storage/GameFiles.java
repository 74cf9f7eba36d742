package nonet.storage;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import nonet.game.GameRecord;
import org.jspecify.annotations.Nullable;

/** A folder of games, a file each. */
final class GameFiles {
    private static final java.util.regex.Pattern NAME = java.util.regex.Pattern.compile("([\\w-]+)\\.json(\\.bak)?");

    private final Path folder;
    private final Consumer<Problem> problems;

    /** The file in use is kept, since it knows what it last wrote and so need not check that before each save. */
    private @Nullable VersionedFile<GameRecord> current;

    private String currentId = "";

    GameFiles(Path folder, Consumer<Problem> problems) {
        this.folder = folder;
        this.problems = problems;
    }

    Optional<GameRecord> read(String id) throws IOException {
        // The file's name decides which game it is, so a copied file is a game of its own.
        return file(id).read()
                .map(game ->
                        new GameRecord(id, game.puzzle(), game.origin(), game.daily(), game.millis(), game.events()));
    }

    void write(GameRecord game) throws IOException {
        file(game.id()).write(game);
    }

    void delete(String id) throws IOException {
        file(id).delete();
    }

    /** When each game was saved, by its id; the latest comes first. */
    Map<String, Instant> list() throws IOException {
        Map<String, Long> saved = new HashMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Matcher name = NAME.matcher(file.getFileName().toString());
                    if (name.matches()) {
                        saved.merge(name.group(1), file.toFile().lastModified(), Math::max);
                    }
                }
            }
        }
        Map<String, Instant> latestFirst = new LinkedHashMap<>();
        saved.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(game -> latestFirst.put(game.getKey(), Instant.ofEpochMilli(game.getValue())));
        return latestFirst;
    }

    private VersionedFile<GameRecord> file(String id) {
        if (current == null || !id.equals(currentId)) {
            current = new VersionedFile<>(folder.resolve(id + ".json"), GameFormat.FORMAT, problems);
            currentId = id;
        }
        return current;
    }
}
