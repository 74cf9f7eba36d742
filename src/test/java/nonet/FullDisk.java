package nonet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the saving of some files fail until it is closed. A file is saved through a temporary one beside it. On Linux
 * that name is linked to /dev/full, which answers as a full disk does; elsewhere a folder takes its place.
 */
public final class FullDisk implements AutoCloseable {
    private static final Path FULL = Path.of("/dev/full");

    private final List<Path> obstacles = new ArrayList<>();

    public FullDisk(Path folder, String... names) throws IOException {
        for (String name : names) {
            Path temporary = folder.resolve(name + ".tmp");
            Files.createDirectories(temporary.getParent());
            obstacles.add(
                    Files.exists(FULL) ? Files.createSymbolicLink(temporary, FULL) : Files.createDirectory(temporary));
        }
    }

    @Override
    public void close() throws IOException {
        for (Path obstacle : obstacles) {
            Files.deleteIfExists(obstacle);
        }
    }
}
