package nonet.storage;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import nonet.game.GameRecord;

/** The unfinished games, a file each. A running copy touches only the games that it has claimed. */
final class GameFiles {
    private static final java.util.regex.Pattern NAME = java.util.regex.Pattern.compile("([\\w-]+)\\.json(\\.bak)?");

    private final Path folder;
    private final Locks locks;
    private final Consumer<Problem> problems;
    private final Map<String, VersionedFile<GameRecord>> open = new HashMap<>();

    GameFiles(Path folder, Locks locks, Consumer<Problem> problems) {
        this.folder = folder;
        this.locks = locks;
        this.problems = problems;
    }

    /** Claims the game; false if another running copy has it. */
    boolean claim(String id) {
        try {
            return locks.claim(id);
        } catch (IOException unwritable) {
            // A folder that takes no lock takes no save either, so reading the game is safe.
            return true;
        }
    }

    Optional<GameRecord> read(String id) throws IOException {
        // The file's name decides which game it is, so a copied file is a game of its own.
        return file(id).read()
                .map(game ->
                        new GameRecord(id, game.puzzle(), game.origin(), game.daily(), game.millis(), game.events()));
    }

    void write(GameRecord game) throws IOException {
        if (!locks.claim(game.id())) {
            throw new FileSystemException(folder.toString(), null, "locked");
        }
        file(game.id()).write(game);
    }

    void release(String id) throws IOException {
        open.remove(id);
        locks.release(id);
    }

    void delete(String id) throws IOException {
        if (locks.claim(id)) {
            file(id).delete();
            release(id);
        }
    }

    /** The games that no other running copy has open, the latest first. */
    List<GameRecord> list() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<GameRecord> games = new ArrayList<>();
        for (String id : ids()) {
            if (locks.holds(id)) {
                read(id).ifPresent(games::add);
            } else if (claim(id)) {
                try {
                    read(id).ifPresent(games::add);
                } finally {
                    release(id);
                }
            }
        }
        return games;
    }

    private List<String> ids() throws IOException {
        Map<String, Long> saved = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (name.matches()) {
                    saved.merge(name.group(1), file.toFile().lastModified(), Math::max);
                }
            }
        }
        return saved.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private VersionedFile<GameRecord> file(String id) {
        return open.computeIfAbsent(
                id, key -> new VersionedFile<>(folder.resolve(key + ".json"), GameFormat.FORMAT, problems));
    }
}
