package nonet.ids;

import java.util.Locale;
import java.util.Optional;

/** A constant's id is its name in lower case with hyphens, such as {@code x-wing}. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that has exactly this id. */
    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String id) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equals(id)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
