package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.game.Event;
import nonet.game.GameRecord;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.ids.Ids;

/** A game as JSON: the puzzle, the clock and every event since the start. */
final class GameFormat {
    static final VersionedFile.Format<GameRecord> FORMAT =
            new VersionedFile.Format<>("nonet-game", 2, GameFormat::encode, GameFormat::decode);

    private GameFormat() {}

    private static JsonElement encode(GameRecord game) {
        JsonObject json = new JsonObject();
        json.addProperty("id", game.id());
        json.addProperty("givens", game.puzzle().givens().toString());
        json.addProperty("solution", game.puzzle().solution().toString());
        json.addProperty("rating", game.puzzle().rating().tenths());
        json.addProperty("technique", game.puzzle().rating().technique().id());
        json.addProperty("iterations", game.puzzle().iterations());
        json.addProperty("origin", Ids.of(game.origin()));
        Json.putDate(json, "daily", game.daily());
        json.addProperty("millis", game.millis());
        json.add("events", Json.array(game.events(), GameFormat::encodeEvent));
        return json;
    }

    private static GameRecord decode(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        Grid givens = Grid.parse(json.get("givens").getAsString());
        Grid solution = Grid.parse(json.get("solution").getAsString());
        if (!solution.cellsWith(0).isEmpty()
                || !solution.conflicts().isEmpty()
                || !solution.keeping(givens.filled()).equals(givens)) {
            throw new IllegalArgumentException("the solution does not fit the givens");
        }
        Rating rating =
                new Rating(json.get("rating").getAsInt(), Json.constant(Technique.class, json.get("technique")));
        int iterations = json.get("iterations").getAsInt();
        return new GameRecord(
                json.get("id").getAsString(),
                new Puzzle(givens, solution, rating, iterations),
                json.has("origin") ? Json.constant(Origin.class, json.get("origin")) : originInVersionOne(iterations),
                Json.date(json, "daily"),
                json.get("millis").getAsLong(),
                Json.list(json.get("events"), event -> decodeEvent(event.getAsJsonObject())));
    }

    /** Version 1 stores no origin. There, only an imported puzzle has no fill to count. */
    private static Origin originInVersionOne(int iterations) {
        return iterations == 0 ? Origin.IMPORTED : Origin.GENERATED;
    }

    private static JsonElement encodeEvent(Event event) {
        JsonObject json = new JsonObject();
        json.addProperty("at", event.millis());
        json.addProperty("kind", Ids.of(event.kind()));
        Move move = event.move();
        if (move != null) {
            json.add("move", MoveFormat.encode(move));
        }
        return json;
    }

    private static Event decodeEvent(JsonObject json) {
        return new Event(
                json.get("at").getAsLong(),
                Json.constant(Event.Kind.class, json.get("kind")),
                json.has("move") ? MoveFormat.decode(json.get("move")) : null);
    }
}
