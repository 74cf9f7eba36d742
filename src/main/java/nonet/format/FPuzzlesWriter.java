package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.game.Position;

/** Writes a position as the JSON that {@link FPuzzles} reads, and as the code in which links hold that. */
final class FPuzzlesWriter {
    private FPuzzlesWriter() {}

    static String code(Position position, Blurb blurb) {
        return LzString.pack(json(position, blurb));
    }

    static String json(Position position, Blurb blurb) {
        Rules rules = position.rules();
        JsonObject json = new JsonObject();
        json.addProperty("size", rules.size());
        addWords(json, "title", blurb.title());
        addWords(json, "author", blurb.author());
        // Beside a grid without one solution, a reader would take the words for a rule that the keys lack.
        if (!blurb.rules().isEmpty() && !rules.isPlain() && Grids.isProper(position.givens())) {
            addWords(json, "ruleset", blurb.rules());
        }
        json.add("grid", grid(position));
        rules.design().clues().forEach(new FPuzzlesClueWriter(json, rules)::write);
        return json.toString();
    }

    private static JsonArray grid(Position position) {
        Rules plain = Rules.plain(position.rules().size());
        JsonArray rows = new JsonArray();
        for (House row : plain.rows()) {
            JsonArray cells = new JsonArray();
            row.cells()
                    .forEach(cell ->
                            cells.add(cell(position, cell, plain.boxOf(cell).index())));
            rows.add(cells);
        }
        return rows;
    }

    private static JsonObject cell(Position position, Cell cell, int box) {
        JsonObject json = new JsonObject();
        if (position.digit(cell) != 0) {
            json.addProperty("value", position.digit(cell));
        }
        if (position.isGiven(cell)) {
            json.addProperty("given", true);
        }
        if (position.rules().boxOf(cell).index() != box) {
            json.addProperty("region", position.rules().boxOf(cell).index());
        }
        addMarks(json, "centerPencilMarks", position.notes(cell));
        addMarks(json, "cornerPencilMarks", position.corners(cell));
        return json;
    }

    private static void addMarks(JsonObject cell, String key, DigitSet digits) {
        if (!digits.isEmpty()) {
            JsonArray marks = new JsonArray();
            digits.forEach(marks::add);
            cell.add(key, marks);
        }
    }

    private static void addWords(JsonObject json, String key, String words) {
        if (!words.isEmpty()) {
            json.addProperty(key, words);
        }
    }
}
