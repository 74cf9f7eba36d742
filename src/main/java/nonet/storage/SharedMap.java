package nonet.storage;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A file of keys and values that several running copies change: it is read, changed and written under a lock. */
final class SharedMap<V> {
    private final VersionedFile<Map<String, V>> file;
    private final Locks locks;

    /** Changes that are not in the file yet. They already show in what is read. */
    private final List<Consumer<Map<String, V>>> unsaved = new ArrayList<>();

    private boolean twinIsBehind;
    private int changes;

    SharedMap(VersionedFile<Map<String, V>> file, Locks locks) {
        this.file = file;
        this.locks = locks;
    }

    Map<String, V> read() throws IOException {
        return withChanges(file.read().orElse(Map.of()));
    }

    void change(Consumer<Map<String, V>> change) {
        unsaved.add(change);
        changes++;
    }

    /** Something that changes whenever {@link #read} would give another answer. */
    String stamp() {
        return changes + " " + file.stamp();
    }

    boolean exists() {
        return file.exists();
    }

    void flush() throws IOException {
        if (unsaved.isEmpty() && !twinIsBehind) {
            return;
        }
        FileLock lock = locks.lockShared();
        try {
            Map<String, V> saved = file.read().orElse(Map.of());
            Map<String, V> changed = withChanges(saved);
            if (twinIsBehind || !changed.equals(saved)) {
                // Once the first copy has the changes, a retry must not make them again: some of them count up.
                file.write(changed, () -> {
                    unsaved.clear();
                    twinIsBehind = true;
                });
            }
            unsaved.clear();
            twinIsBehind = false;
        } finally {
            lock.release();
        }
    }

    private Map<String, V> withChanges(Map<String, V> saved) {
        Map<String, V> map = new LinkedHashMap<>(saved);
        unsaved.forEach(change -> change.accept(map));
        return map;
    }
}
