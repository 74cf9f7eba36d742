package nonet.ui.model;

import java.util.Map;
import java.util.Optional;
import nonet.ids.Ids;

/** One setting: its key in the settings file, its usual value, and how a value is written there. */
public abstract class Setting<T> {
    private final String key;
    private final T usual;

    private Setting(String key, T usual) {
        this.key = key;
        this.usual = usual;
    }

    static Setting<Boolean> flag(String key, boolean usual) {
        return new Setting<>(key, usual) {
            @Override
            Optional<Boolean> parse(String stored) {
                return Optional.of(stored.equals("true"));
            }
        };
    }

    /** Free text, usually empty. */
    static Setting<String> text(String key) {
        return new Setting<>(key, "") {
            @Override
            Optional<String> parse(String stored) {
                return Optional.of(stored);
            }
        };
    }

    /** A digit from 1 to 16, usually 1. */
    static Setting<Integer> digit(String key) {
        return new Setting<>(key, 1) {
            @Override
            Optional<Integer> parse(String stored) {
                return stored.matches("[1-9]|1[0-6]") ? Optional.of(Integer.parseInt(stored)) : Optional.empty();
            }
        };
    }

    static <E extends Enum<E>> Setting<E> choice(String key, E usual) {
        return choice(key, usual, Map.of());
    }

    /** A choice, some of whose values an earlier version stored under other ids. */
    static <E extends Enum<E>> Setting<E> choice(String key, E usual, Map<String, E> earlierIds) {
        return new Setting<>(key, usual) {
            @Override
            Optional<E> parse(String stored) {
                return Ids.find(usual.getDeclaringClass(), stored)
                        .or(() -> Optional.ofNullable(earlierIds.get(stored)));
            }

            @Override
            String format(E value) {
                return Ids.of(value);
            }
        };
    }

    public String key() {
        return key;
    }

    T usual() {
        return usual;
    }

    /** Empty for a value that this version does not know. */
    abstract Optional<T> parse(String stored);

    String format(T value) {
        return value.toString();
    }
}
