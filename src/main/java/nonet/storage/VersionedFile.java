package nonet.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A JSON document with a format name, a version and a checksum, kept in two identical copies. A copy that is damaged,
 * or comes from a newer version, is renamed and never overwritten.
 */
final class VersionedFile<T> {
    /** One kind of content. {@code decode} may throw any runtime exception to refuse it. */
    record Format<T>(String name, int version, Function<T, JsonElement> encode, Function<JsonElement, T> decode) {}

    private static final long LARGEST = 64L << 20;

    /** One copy as it was found: its content if it is good, or else why not; neither if it is missing. */
    private record Copy<T>(Path path, @Nullable T content, Problem.@Nullable Kind fault) {}

    private final List<Path> paths;
    private final Format<T> format;
    private final Consumer<Problem> problems;
    private byte[] lastWritten = {};

    VersionedFile(Path path, Format<T> format, Consumer<Problem> problems) {
        this.paths = List.of(path, path.resolveSibling(path.getFileName() + ".bak"));
        this.format = format;
        this.problems = problems;
    }

    /** Something that changes whenever the file does. */
    String stamp() {
        File file = paths.get(0).toFile();
        return file.length() + " " + file.lastModified();
    }

    boolean exists() {
        return paths.stream().anyMatch(Files::exists);
    }

    Optional<T> read() throws IOException {
        Copy<T> main = inspect(paths.get(0));
        if (main.content != null) {
            return Optional.of(main.content);
        }
        Copy<T> twin = inspect(paths.get(1));
        for (Copy<T> copy : List.of(main, twin)) {
            try {
                keepAside(copy, twin.content != null);
            } catch (IOException readOnly) {
                // The bad copy stays where it is, and write() will not get past it.
                problems.accept(new Problem(Problem.Kind.UNREADABLE, copy.path, Attempts.cause(readOnly)));
            }
        }
        return Optional.ofNullable(twin.content);
    }

    void write(T content) throws IOException {
        write(content, () -> {});
    }

    /** {@code stored} runs as soon as the content would be read back, before the twin is written. */
    void write(T content, Runnable stored) throws IOException {
        JsonElement data = format.encode.apply(content);
        JsonObject document = new JsonObject();
        document.addProperty("format", format.name);
        document.addProperty("version", format.version);
        document.addProperty("crc32", checksum(data));
        document.add("data", data);
        byte[] bytes = (document + "\n").getBytes(UTF_8);
        Files.createDirectories(paths.get(0).toAbsolutePath().getParent());
        replace(paths.get(0), bytes);
        stored.run();
        replace(paths.get(1), bytes);
        lastWritten = bytes;
    }

    private void replace(Path path, byte[] bytes) throws IOException {
        protect(path);
        AtomicFiles.replace(path, bytes);
    }

    void delete() throws IOException {
        for (Path path : List.of(paths.get(1), paths.get(0))) {
            protect(path);
            Files.deleteIfExists(path);
        }
    }

    /** Renames a damaged or newer file, so that it is not overwritten or deleted. */
    private void protect(Path path) throws IOException {
        boolean ours = Files.exists(path)
                && Files.size(path) == lastWritten.length
                && lastWritten.length > 0
                && Arrays.equals(Files.readAllBytes(path), lastWritten);
        if (!ours) {
            keepAside(inspect(path), true);
        }
    }

    private Copy<T> inspect(Path path) throws IOException {
        if (!Files.exists(path)) {
            return new Copy<>(path, null, null);
        }
        byte[] bytes =
                Files.isRegularFile(path) && Files.size(path) <= LARGEST ? Files.readAllBytes(path) : new byte[0];
        try {
            JsonObject document =
                    JsonParser.parseString(new String(bytes, UTF_8)).getAsJsonObject();
            int version = document.get("version").getAsInt();
            if (document.get("format").getAsString().equals(format.name) && version >= 1) {
                if (version > format.version) {
                    return new Copy<>(path, null, Problem.Kind.NEWER);
                }
                JsonElement data = document.get("data");
                if (document.get("crc32").getAsString().equals(checksum(data))) {
                    return new Copy<>(path, format.decode.apply(data), null);
                }
            }
            return new Copy<>(path, null, Problem.Kind.DAMAGED);
        } catch (RuntimeException malformed) {
            return new Copy<>(path, null, Problem.Kind.DAMAGED);
        }
    }

    private void keepAside(Copy<T> copy, boolean goodCopyExists) throws IOException {
        if (copy.fault == null) {
            return;
        }
        String name = copy.path.getFileName() + (copy.fault == Problem.Kind.NEWER ? ".newer-" : ".damaged-");
        int number = 1;
        while (Files.exists(copy.path.resolveSibling(name + number))) {
            number++;
        }
        Path aside = copy.path.resolveSibling(name + number);
        AtomicFiles.move(copy.path, aside);
        boolean recovered = copy.fault == Problem.Kind.DAMAGED && goodCopyExists;
        problems.accept(new Problem(recovered ? Problem.Kind.RECOVERED : copy.fault, aside, ""));
    }

    private static String checksum(JsonElement data) {
        CRC32 crc = new CRC32();
        crc.update(data.toString().getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
