package nonet.storage;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/** Small steps that the formats share. Reading throws a runtime exception on anything unexpected. */
final class Json {
    private Json() {}

    static <T> JsonArray array(Iterable<T> items, Function<T, JsonElement> encode) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(encode.apply(item)));
        return array;
    }

    static <T> List<T> list(JsonElement array, Function<JsonElement, T> decode) {
        List<T> items = new ArrayList<>();
        array.getAsJsonArray().forEach(item -> items.add(decode.apply(item)));
        return items;
    }

    static <E extends Enum<E>> E constant(Class<E> type, JsonElement id) {
        return Ids.find(type, id.getAsString()).orElseThrow();
    }

    static void putDate(JsonObject object, String name, @Nullable LocalDate date) {
        if (date != null) {
            object.addProperty(name, date.toString());
        }
    }

    static @Nullable LocalDate date(JsonObject object, String name) {
        return object.has(name) ? LocalDate.parse(object.get(name).getAsString()) : null;
    }
}
