package nonet.ids;

import java.util.Locale;
import java.util.Optional;

/**
 * How a constant is written in files, options and text keys: its name in lower case with hyphens, such as {@code x-wing}. A constant
 * whose id cannot be a Java name, such as {@code 6x6}, gives it as its {@code toString}.
 */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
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
