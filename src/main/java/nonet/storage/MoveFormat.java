package nonet.storage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Combination;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.ids.Ids;

/** A move of a saved game as JSON. */
final class MoveFormat {
    private MoveFormat() {}

    static JsonElement encode(Move move) {
        JsonObject json = new JsonObject();
        if (move instanceof Move.Write write) {
            json.addProperty("type", "write");
            json.addProperty("mode", Ids.of(write.mode()));
            json.add("cells", encodeCells(write.cells()));
            json.addProperty("digit", write.digit());
            json.addProperty("sweep", write.sweep());
        } else if (move instanceof Move.Erase erase) {
            json.addProperty("type", "erase");
            json.add("cells", encodeCells(erase.cells()));
            json.addProperty("coloursFirst", erase.coloursFirst());
        } else if (move instanceof Move.Annotate annotate) {
            json.addProperty("type", "annotate");
            json.addProperty("cell", annotate.cell().index());
            json.addProperty("notes", annotate.notes().toString());
            json.addProperty("struck", annotate.struck().toString());
        } else if (move instanceof Move.Batch batch) {
            json.addProperty("type", "batch");
            json.add("moves", Json.array(batch.moves(), MoveFormat::encode));
        } else if (move instanceof Move.FillNotes) {
            json.addProperty("type", "fill-notes");
        } else if (move instanceof Move.ReadClues) {
            json.addProperty("type", "read-clues");
        } else if (move instanceof Move.CrossOff cross) {
            json.addProperty("type", "cross-off");
            json.add("cells", encodeCells(cross.combination().cells()));
            json.addProperty("digits", cross.combination().digits().toString());
            json.addProperty("crossed", cross.crossed());
        } else if (move instanceof Move.ClearNotes) {
            json.addProperty("type", "clear-notes");
        } else if (move instanceof Move.Restart) {
            json.addProperty("type", "restart");
        } else if (move instanceof MarkMove.ColourCells colour) {
            json.addProperty("type", "colour-cells");
            json.add("cells", encodeCells(colour.cells()));
            json.addProperty("colour", colour.colour());
        } else if (move instanceof MarkMove.ColourCandidates colour) {
            json.addProperty("type", "colour-candidates");
            json.add("cells", encodeCells(colour.cells()));
            json.addProperty("digit", colour.digit());
            json.addProperty("colour", colour.colour());
        } else if (move instanceof MarkMove.Link link) {
            json.addProperty("type", "link");
            putLink(json, link.link());
        } else if (move instanceof MarkMove.Unlink unlink) {
            json.addProperty("type", "unlink");
            putLink(json, unlink.link());
        } else if (move instanceof MarkMove.Unmark unmark) {
            json.addProperty("type", "unmark");
            json.add("cells", encodeCells(unmark.cells()));
        } else {
            throw new IllegalArgumentException("no stored form for " + move);
        }
        return json;
    }

    static Move decode(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        return switch (json.get("type").getAsString()) {
            case "write" ->
                new Move.Write(
                        Json.constant(Mode.class, json.get("mode")),
                        decodeCells(json.get("cells")),
                        json.get("digit").getAsInt(),
                        json.get("sweep").getAsBoolean());
            case "erase" ->
                new Move.Erase(
                        decodeCells(json.get("cells")), json.get("coloursFirst").getAsBoolean());
            case "annotate" ->
                new Move.Annotate(
                        Cell.of(json.get("cell").getAsInt()),
                        decodeDigits(json.get("notes")),
                        decodeDigits(json.get("struck")));
            case "batch" -> new Move.Batch(Json.list(json.get("moves"), MoveFormat::decode));
            case "fill-notes" -> new Move.FillNotes();
            case "read-clues" -> new Move.ReadClues();
            case "cross-off" ->
                new Move.CrossOff(
                        new Combination(decodeCells(json.get("cells")), decodeDigits(json.get("digits"))),
                        json.get("crossed").getAsBoolean());
            case "clear-notes" -> new Move.ClearNotes();
            case "restart" -> new Move.Restart();
            case "colour-cells" ->
                new MarkMove.ColourCells(
                        decodeCells(json.get("cells")), json.get("colour").getAsInt());
            case "colour-candidates" ->
                new MarkMove.ColourCandidates(
                        decodeCells(json.get("cells")),
                        json.get("digit").getAsInt(),
                        json.get("colour").getAsInt());
            case "link" -> new MarkMove.Link(decodeLink(json));
            case "unlink" -> new MarkMove.Unlink(decodeLink(json));
            case "unmark" -> new MarkMove.Unmark(decodeCells(json.get("cells")));
            default -> throw new IllegalArgumentException("unknown move " + json);
        };
    }

    private static void putLink(JsonObject json, NoteLink link) {
        json.add("from", encodeCandidate(link.from()));
        json.add("to", encodeCandidate(link.to()));
        json.addProperty("strong", link.strong());
    }

    private static NoteLink decodeLink(JsonObject json) {
        return new NoteLink(
                decodeCandidate(json.getAsJsonObject("from")),
                decodeCandidate(json.getAsJsonObject("to")),
                json.get("strong").getAsBoolean());
    }

    private static JsonElement encodeCandidate(Candidate candidate) {
        JsonObject json = new JsonObject();
        json.addProperty("cell", candidate.cell().index());
        json.addProperty("digit", candidate.digit());
        return json;
    }

    private static Candidate decodeCandidate(JsonObject json) {
        return new Candidate(
                Cell.of(json.get("cell").getAsInt()), json.get("digit").getAsInt());
    }

    private static JsonElement encodeCells(CellSet cells) {
        return Json.array(cells, cell -> new JsonPrimitive(cell.index()));
    }

    private static CellSet decodeCells(JsonElement json) {
        return CellSet.copyOf(Json.list(json, cell -> Cell.of(cell.getAsInt())));
    }

    private static DigitSet decodeDigits(JsonElement json) {
        return DigitSet.of(json.getAsString().chars().map(DigitSet::digitOf).toArray());
    }
}
