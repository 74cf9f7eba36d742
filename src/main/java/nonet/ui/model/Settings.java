package nonet.ui.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nonet.storage.Store;

/** The values of each {@link Setting}, saved as they change. An unknown choice gives the default. */
public final class Settings {
    private final Map<String, String> values;
    private final Store store;
    private final List<Runnable> listeners = new ArrayList<>();

    public Settings(Map<String, String> saved, Store store) {
        this.values = new HashMap<>(saved);
        this.store = store;
    }

    public void addListener(Runnable changed) {
        listeners.add(changed);
    }

    public <T> T get(Setting<T> setting) {
        String stored = values.get(setting.key());
        return stored == null ? setting.usual() : setting.parse(stored).orElse(setting.usual());
    }

    public boolean has(Setting<?> setting) {
        return values.containsKey(setting.key());
    }

    public <T> void set(Setting<T> setting, T value) {
        String stored = setting.format(value);
        if (!stored.equals(values.put(setting.key(), stored))) {
            store.saveSetting(setting.key(), stored);
            listeners.forEach(Runnable::run);
        }
    }

    public void toggle(Setting<Boolean> flag) {
        set(flag, !get(flag));
    }
}
