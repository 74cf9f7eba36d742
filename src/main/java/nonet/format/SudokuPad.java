package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** SudokuPad's own JSON, which is read by putting it into the words of {@link FPuzzles}. */
final class SudokuPad {
    private static final Set<String> CELL_KEYS = Set.of("value", "given", "pencilMarks", "centremarks");

    /** The keys that the zipped form shortens. Those of drawings' details are left as they are, since drawings are not read. */
    private static final Map<String, String> SHORT_KEYS = Map.of(
            "ce",
            "cells",
            "re",
            "regions",
            "ca",
            "cages",
            "l",
            "lines",
            "a",
            "arrows",
            "o",
            "overlays",
            "u",
            "underlays",
            "v",
            "value",
            "cs",
            "cellSize",
            "t",
            "title");

    /** A string in single quotes; a key; a bare value; or the gap that an empty object leaves in a list. */
    private static final Pattern ZIPPED =
            Pattern.compile("(?s)('(?:[^'\\\\]++|\\\\.)*+')|(\\w++):|([#\\w.-]++)|(?<=\\[)(?=,)|(?<=,)(?=[,\\]])");

    private SudokuPad() {}

    /** Reads the code of a link, which holds JSON or a zipped form of it. */
    static Imported unpack(String code, int line) throws FormatException {
        return read(
                new JsonParts("SudokuPad", line).unpack(code, text -> text.startsWith("{\"") ? text : unzipped(text)),
                line);
    }

    /** The zipped form as JSON, but for the single quotes, which the parser takes too. */
    private static String unzipped(String text) {
        return ZIPPED.matcher(text)
                .replaceAll(part -> Matcher.quoteReplacement(
                        part.group(1) != null
                                ? part.group(1)
                                : part.group(2) != null
                                        ? "'" + SHORT_KEYS.getOrDefault(part.group(2), part.group(2)) + "':"
                                        : part.group(3) == null
                                                ? "{}"
                                                : part.group(3).equals("t")
                                                        ? "true"
                                                        : part.group(3).equals("f")
                                                                ? "false"
                                                                : "'" + part.group(3) + "'"));
    }

    /** Whether the object has rows of cells that say nothing but what SudokuPad's do, and another of its keys. */
    static boolean resembles(JsonObject json) {
        return Stream.of("cellSize", "regions", "cages", "metadata").anyMatch(json::has)
                && json.get("cells") instanceof JsonArray rows
                && !rows.isEmpty()
                && rows.asList().stream()
                        .allMatch(row -> row instanceof JsonArray cells
                                && cells.asList().stream()
                                        .allMatch(cell -> cell instanceof JsonObject fields
                                                && CELL_KEYS.containsAll(fields.keySet())));
    }

    static Imported read(JsonObject json, int line) throws FormatException {
        for (String key : List.of("lines", "arrows")) {
            if (JsonGrids.isSet(json.get(key))) {
                throw new FormatException(line, Cause.RULE_DRAWN, key);
            }
        }
        if (!(json.get("cells") instanceof JsonArray rows)
                || rows.asList().stream()
                        .anyMatch(row -> row instanceof JsonArray cells && cells.size() != rows.size())) {
            throw new FormatException(line, Cause.NOTATION, "SudokuPad");
        }
        try {
            return FPuzzles.read(translated(json.deepCopy()), line);
        } catch (IllegalStateException
                | UnsupportedOperationException
                | IndexOutOfBoundsException
                | NumberFormatException otherShape) {
            throw new FormatException(line, Cause.NOTATION, "SudokuPad");
        }
    }

    private static JsonObject translated(JsonObject json) {
        JsonArray grid = json.remove("cells").getAsJsonArray();
        for (JsonElement row : grid) {
            for (JsonElement each : row.getAsJsonArray()) {
                each.getAsJsonObject().asMap().putIfAbsent("given", new JsonPrimitive(true));
            }
        }
        JsonArray regions = list(json.remove("regions"));
        for (int region = 0; region < regions.size(); region++) {
            for (JsonElement place : regions.get(region).getAsJsonArray()) {
                grid.get(part(place, 0))
                        .getAsJsonArray()
                        .get(part(place, 1))
                        .getAsJsonObject()
                        .addProperty("region", region);
            }
        }
        JsonArray cages = list(json.remove("cages"));
        for (JsonElement cage : cages) {
            JsonArray names = new JsonArray();
            list(cage.getAsJsonObject().get("cells"))
                    .forEach(place -> names.add("R" + (part(place, 0) + 1) + "C" + (part(place, 1) + 1)));
            cage.getAsJsonObject().add("cells", names);
            if (!JsonGrids.isSet(cage.getAsJsonObject().get("value"))
                    && !JsonGrids.isSet(cage.getAsJsonObject().get("unique"))) {
                // Here a bare cage is only a drawing, of a rule that the words tell.
                cage.getAsJsonObject().addProperty("value", "?");
            }
        }
        json.remove("cellSize");
        json.remove("settings");
        json.add("killercage", cages);
        json.add("grid", grid);
        json.addProperty("size", grid.size());
        return json;
    }

    /** A place is its row and its column, from 0. */
    private static int part(JsonElement place, int index) {
        return place.getAsJsonArray().get(index).getAsInt();
    }

    private static JsonArray list(@Nullable JsonElement element) {
        return element == null ? new JsonArray() : element.getAsJsonArray();
    }
}
