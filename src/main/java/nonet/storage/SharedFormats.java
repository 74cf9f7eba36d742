package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.learn.Score;
import nonet.progress.Result;

/** The formats of the files that all running copies share: settings, statistics and practice. */
final class SharedFormats {
    static final VersionedFile.Format<Map<String, String>> SETTINGS =
            mapOf("nonet-settings", 1, JsonPrimitive::new, JsonElement::getAsString);

    /** Results by game id, oldest first. */
    static final VersionedFile.Format<Map<String, Result>> STATISTICS =
            mapOf("nonet-statistics", 2, SharedFormats::encodeResult, SharedFormats::decodeResult);

    /** Scores by technique id. */
    static final VersionedFile.Format<Map<String, Score>> PRACTICE =
            mapOf("nonet-practice", 1, SharedFormats::encodeScore, SharedFormats::decodeScore);

    private SharedFormats() {}

    private static <V> VersionedFile.Format<Map<String, V>> mapOf(
            String name, int version, Function<V, JsonElement> encode, Function<JsonElement, V> decode) {
        return new VersionedFile.Format<>(
                name,
                version,
                map -> {
                    JsonObject json = new JsonObject();
                    map.forEach((key, value) -> json.add(key, encode.apply(value)));
                    return json;
                },
                json -> {
                    Map<String, V> map = new LinkedHashMap<>();
                    json.getAsJsonObject().asMap().forEach((key, value) -> map.put(key, decode.apply(value)));
                    return map;
                });
    }

    private static JsonElement encodeResult(Result result) {
        JsonObject json = new JsonObject();
        json.addProperty("game", result.game());
        json.addProperty("variant", result.kind().variant().id());
        json.addProperty("level", result.kind().level().id());
        Json.putDate(json, "date", result.date());
        json.addProperty("won", result.won());
        json.addProperty("millis", result.millis());
        json.addProperty("helped", result.helped());
        Json.putDate(json, "daily", result.daily());
        return json;
    }

    private static Result decodeResult(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        // Version 1 stores no variant, since all of its games are classic.
        Variant variant = json.has("variant")
                ? Variant.fromId(json.get("variant").getAsString()).orElseThrow()
                : Variant.CLASSIC;
        return new Result(
                json.get("game").getAsString(),
                new Kind(variant, Json.constant(Difficulty.class, json.get("level"))),
                Objects.requireNonNull(Json.date(json, "date")),
                json.get("won").getAsBoolean(),
                json.get("millis").getAsLong(),
                json.get("helped").getAsBoolean(),
                Json.date(json, "daily"));
    }

    private static JsonElement encodeScore(Score score) {
        JsonObject json = new JsonObject();
        json.addProperty("tried", score.tried());
        json.addProperty("solved", score.solved());
        return json;
    }

    private static Score decodeScore(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        return new Score(json.get("tried").getAsInt(), json.get("solved").getAsInt());
    }
}
