package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.game.Event;
import nonet.game.GameRecord;
import nonet.game.Move;
import nonet.game.Origin;
import nonet.game.Source;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/** A game as JSON: the puzzle, the clock and every event since the start. */
final class GameFormat {
    static final VersionedFile.Format<GameRecord> FORMAT =
            new VersionedFile.Format<>("nonet-game", 3, GameFormat::encode, GameFormat::decode);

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
        if (!game.source().isEmpty()) {
            json.add("source", encodeSource(game.source()));
        }
        json.add("events", Json.array(game.events(), GameFormat::encodeEvent));
        return json;
    }

    private static GameRecord decode(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        Grid givens = Grid.parse(json.get("givens").getAsString());
        Grid solution = Grid.parse(json.get("solution").getAsString());
        if (!solution.isFull()
                || !solution.conflicts().isEmpty()
                || !solution.keeping(givens.filled()).equals(givens)) {
            throw new IllegalArgumentException("the solution does not fit the givens");
        }
        Rating rating =
                new Rating(json.get("rating").getAsInt(), Json.constant(Technique.class, json.get("technique")));
        Puzzle puzzle =
                new Puzzle(givens, solution, rating, json.get("iterations").getAsInt());
        List<Event> events = Json.list(json.get("events"), event -> decodeEvent(event.getAsJsonObject()));
        return new GameRecord(
                json.get("id").getAsString(),
                puzzle,
                origin(json.get("origin"), puzzle, events),
                Json.date(json, "daily"),
                json.get("millis").getAsLong(),
                events,
                json.get("source") instanceof JsonObject source ? decodeSource(source) : Source.NONE);
    }

    private static JsonElement encodeSource(Source source) {
        JsonObject json = new JsonObject();
        json.addProperty("title", source.title());
        if (!source.author().isEmpty()) {
            json.addProperty("author", source.author());
        }
        json.addProperty("collection", source.collection());
        json.addProperty("name", source.name());
        json.addProperty("row", source.row());
        return json;
    }

    private static Source decodeSource(JsonObject json) {
        return new Source(
                json.get("title").getAsString(),
                json.has("author") ? json.get("author").getAsString() : "",
                json.get("collection").getAsString(),
                json.get("name").getAsString(),
                json.get("row").getAsInt());
    }

    /** Version 1 stores no origin, and version 2 calls both dealt and custom puzzles "generated". */
    private static Origin origin(@Nullable JsonElement stored, Puzzle puzzle, List<Event> events) {
        if (stored != null && !stored.getAsString().equals("generated")) {
            return Json.constant(Origin.class, stored);
        }
        if (stored == null && puzzle.iterations() == 0) {
            // Only an imported puzzle has no fill to count.
            return Origin.IMPORTED;
        }
        boolean begunInLesson = !events.isEmpty()
                && events.get(0).millis() == 0
                && events.get(0).move() instanceof Move.Batch;
        return begunInLesson
                        || puzzle.givenCount() > mostGivensDealt(puzzle.givens().rules())
                ? Origin.CUSTOM
                : Origin.DEALT;
    }

    /** Well above what the generator leaves in an easy puzzle, which varies most on the boards with further rules. */
    private static int mostGivensDealt(Rules rules) {
        int half = rules.cells().size() / 2;
        return rules.isPlain() ? half + 1 : half + 10;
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
