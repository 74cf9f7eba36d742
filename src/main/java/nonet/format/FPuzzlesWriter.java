package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.game.Position;

/** Writes a position as the JSON that {@link FPuzzles} reads, and as the link in which SudokuPad takes that. */
final class FPuzzlesWriter {
    private FPuzzlesWriter() {}

    static String link(Position position) {
        return "https://sudokupad.app/fpuzzles"
                + URLEncoder.encode(LzString.pack(json(position)), StandardCharsets.US_ASCII);
    }

    static String json(Position position) {
        Rules rules = position.rules();
        JsonObject json = new JsonObject();
        json.addProperty("size", rules.size());
        json.add("grid", grid(position));
        for (Clue clue : rules.design().clues()) {
            String key = clue.type().fPuzzlesKey();
            if (key.isEmpty()) {
                rules.houses().stream()
                        .filter(house -> clue.equals(house.clue()))
                        .forEach(house -> add(
                                json,
                                RuleType.EXTRA_REGION.fPuzzlesKey(),
                                house.cells().toList(),
                                0));
            } else if (clue.type().isSwitch()) {
                json.addProperty(key, true);
            } else if (!clue.isBlank()) {
                add(json, key, clue.cells(), clue.value());
            }
        }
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

    private static void add(JsonObject json, String key, List<Cell> cells, int value) {
        JsonArray names = new JsonArray();
        cells.forEach(cell -> names.add(cell.toString().toUpperCase(Locale.ROOT)));
        JsonObject clue = new JsonObject();
        clue.add("cells", names);
        if (value != 0) {
            clue.addProperty("value", Integer.toString(value));
        }
        json.asMap()
                .computeIfAbsent(key, absent -> new JsonArray())
                .getAsJsonArray()
                .add(clue);
    }
}
