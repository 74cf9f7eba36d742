package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import nonet.format.Packed;
import nonet.format.PuzzleReader;
import nonet.format.TextForm;

/** A collection as JSON: its tagged lines, and by row the titles, authors and moves that some came with. */
final class CollectionFormat {
    static final VersionedFile.Format<PuzzleCollection> FORMAT =
            new VersionedFile.Format<>("nonet-collection", 1, CollectionFormat::encode, CollectionFormat::decode);

    /** The collections by id, the latest that was opened last. */
    static final SharedMap.Format<PuzzleCollection.Summary> INDEX = new SharedMap.Format<>(
            "collections.json",
            "nonet-collections",
            1,
            new Entries.Codec<>(CollectionFormat::encodeSummary, CollectionFormat::decodeSummary));

    private CollectionFormat() {}

    private static JsonElement encode(PuzzleCollection collection) {
        JsonObject titles = new JsonObject();
        JsonObject authors = new JsonObject();
        JsonObject games = new JsonObject();
        for (int row = 0; row < collection.puzzles().size(); row++) {
            Packed puzzle = collection.puzzles().get(row);
            if (!puzzle.title().isEmpty()) {
                titles.addProperty(Integer.toString(row), puzzle.title());
            }
            if (!puzzle.author().isEmpty()) {
                authors.addProperty(Integer.toString(row), puzzle.author());
            }
            if (!puzzle.progress().isEmpty()) {
                games.addProperty(
                        Integer.toString(row),
                        TextForm.GAME.document(puzzle.unpack().position()));
            }
        }
        JsonObject json = encodeSummary(collection.summary());
        json.add("puzzles", Json.array(collection.puzzles(), puzzle -> new JsonPrimitive(puzzle.givens())));
        json.add("titles", titles);
        if (!authors.isEmpty()) {
            json.add("authors", authors);
        }
        json.add("games", games);
        return json;
    }

    private static PuzzleCollection decode(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        List<Packed> puzzles = new ArrayList<>();
        for (JsonElement givens : json.getAsJsonArray("puzzles")) {
            String row = Integer.toString(puzzles.size());
            JsonElement title = json.getAsJsonObject("titles").get(row);
            JsonElement author = json.get("authors") instanceof JsonObject authors ? authors.get(row) : null;
            JsonElement game = json.getAsJsonObject("games").get(row);
            puzzles.add(new Packed(
                    givens.getAsString(),
                    game == null
                            ? List.of()
                            : PuzzleReader.readAll(game.getAsString())
                                    .packed()
                                    .get(0)
                                    .progress(),
                    title == null ? "" : title.getAsString(),
                    author == null ? "" : author.getAsString(),
                    puzzles.size() + 1));
        }
        PuzzleCollection.Summary summary = decodeSummary(json);
        return new PuzzleCollection(summary.id(), summary.name(), puzzles);
    }

    private static JsonObject encodeSummary(PuzzleCollection.Summary summary) {
        JsonObject json = new JsonObject();
        json.addProperty("id", summary.id());
        json.addProperty("name", summary.name());
        json.addProperty("size", summary.size());
        return json;
    }

    private static PuzzleCollection.Summary decodeSummary(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        return new PuzzleCollection.Summary(
                json.get("id").getAsString(),
                json.get("name").getAsString(),
                json.get("size").getAsInt());
    }
}
