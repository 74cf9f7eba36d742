package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Objects;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;
import nonet.game.Timing;
import nonet.ids.Ids;
import nonet.learn.Course.Score;
import nonet.progress.Result;

/** The formats of the files that all running copies share: settings, statistics and practice. */
final class SharedFormats {
    static final SharedMap.Format<String> SETTINGS = new SharedMap.Format<>(
            "settings.json", "nonet-settings", 1, new Entries.Codec<>(JsonPrimitive::new, JsonElement::getAsString));

    /** Results by game id, oldest first. */
    static final SharedMap.Format<Result> STATISTICS = new SharedMap.Format<>(
            "statistics.json",
            "nonet-statistics",
            3,
            new Entries.Codec<>(SharedFormats::encodeResult, SharedFormats::decodeResult));

    /** Scores by technique id. */
    static final SharedMap.Format<Score> PRACTICE = new SharedMap.Format<>(
            "practice.json",
            "nonet-practice",
            1,
            new Entries.Codec<>(SharedFormats::encodeScore, SharedFormats::decodeScore));

    private SharedFormats() {}

    /** Versions 1 and 2 of a result say only whether the player was helped. */
    static boolean lacksTiming(JsonElement result) {
        return result instanceof JsonObject json && !json.has("timing");
    }

    private static JsonElement encodeResult(Result result) {
        JsonObject json = new JsonObject();
        json.addProperty("game", result.game());
        json.addProperty("variant", Ids.of(result.kind().preset()));
        json.addProperty("level", result.kind().level().id());
        Json.putDate(json, "date", result.date());
        json.addProperty("won", result.won());
        json.addProperty("millis", result.millis());
        json.addProperty("timing", Ids.of(result.timing()));
        Json.putDate(json, "daily", result.daily());
        if (!result.puzzle().isEmpty()) {
            json.addProperty("puzzle", result.puzzle());
        }
        if (result.status() != Result.Status.COUNTED) {
            json.addProperty("status", Ids.of(result.status()));
        }
        return json;
    }

    private static Result decodeResult(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        // Version 1 stores no preset, since all of its games are classic.
        Preset preset = json.has("variant") ? Json.constant(Preset.class, json.get("variant")) : Preset.CLASSIC;
        return new Result(
                json.get("game").getAsString(),
                new Kind(preset, Json.constant(Difficulty.class, json.get("level"))),
                Objects.requireNonNull(Json.date(json, "date")),
                json.get("won").getAsBoolean(),
                json.get("millis").getAsLong(),
                decodeTiming(json),
                Json.date(json, "daily"),
                json.has("status") ? Json.constant(Result.Status.class, json.get("status")) : Result.Status.COUNTED,
                json.has("puzzle") ? json.get("puzzle").getAsString() : "");
    }

    private static Timing decodeTiming(JsonObject result) {
        if (lacksTiming(result)) {
            return result.get("helped").getAsBoolean() ? Timing.HELPED : Timing.FAIR;
        }
        return Json.constant(Timing.class, result.get("timing"));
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
