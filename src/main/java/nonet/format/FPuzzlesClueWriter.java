package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Rules;
import nonet.engine.rule.ArrowRule;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;

/** Writes clues into the JSON of f-puzzles, as {@link FPuzzlesClues} reads them. */
final class FPuzzlesClueWriter {
    /** How the line of a rule is drawn, and the name that tags it as a copy. */
    private record Drawing(String name, String colour, double width) {}

    /** SudokuPad and plain f-puzzles do not know these rules' keys, and show them only if they are also drawn. */
    private static final Map<RuleType, Drawing> DRAWINGS = Map.of(
            RuleType.WHISPER, new Drawing("Whispers", "#67F067", 0.3),
            RuleType.RENBAN, new Drawing("Renban", "#F067F0", 0.4),
            RuleType.REGION_SUM, new Drawing("Region Sum Line", "#2ECBFF", 0.25));

    private final JsonObject json;
    private final Rules rules;

    FPuzzlesClueWriter(JsonObject json, Rules rules) {
        this.json = json;
        this.rules = rules;
    }

    void write(Clue clue) {
        RuleType type = clue.type();
        String key = type.fPuzzlesKey();
        if (key.isEmpty()) {
            rules.houses().stream()
                    .filter(house -> clue.equals(house.clue()))
                    .forEach(house -> write(new Clue(RuleType.EXTRA_REGION, house.cells(), 0)));
        } else if (type.isSwitch() && FPuzzlesClues.WORDS.containsKey(type)) {
            list(key).add(FPuzzlesClues.WORDS.get(type));
        } else if (type.isSwitch()) {
            json.addProperty(key, true);
        } else if (type == RuleType.ARROW && !clue.isBlank()) {
            writeArrow(clue);
        } else if (!clue.isBlank()) {
            list(key).add(fields(clue));
            if (DRAWINGS.containsKey(type)) {
                list("line").add(copy(clue, DRAWINGS.get(type)));
            }
        }
    }

    private JsonObject fields(Clue clue) {
        JsonObject fields = new JsonObject();
        List<Cell> cells = clue.cells();
        Gesture gesture = clue.type().gesture();
        switch (gesture) {
            case PATH -> fields.add("lines", lines(cells));
            case CELL -> fields.addProperty("cell", name(Spot.of(cells.get(0))));
            case TWINS -> {
                fields.add("cells", names(cells.subList(0, cells.size() / 2)));
                fields.add("cloneCells", names(cells.subList(cells.size() / 2, cells.size())));
            }
            case MARGIN_LINE -> fields.addProperty("cell", name(gesture.origin(cells)));
            case MARGIN_DIAGONAL -> {
                Spot origin = gesture.origin(cells);
                fields.addProperty("cell", name(origin));
                fields.add("cells", names(cells));
                fields.addProperty(
                        "direction",
                        (origin.row() < cells.get(0).row() ? "D" : "U")
                                + (origin.column() < cells.get(0).column() ? "R" : "L"));
            }
            default -> fields.add("cells", names(cells));
        }
        if (gesture == Gesture.CORNER) {
            JsonArray digits = new JsonArray();
            Integer.toString(clue.value())
                    .chars()
                    .filter(figure -> figure != '0')
                    .forEach(figure -> digits.add(figure - '0'));
            fields.add("values", digits);
        } else if (clue.value() != 0
                || gesture == Gesture.MARGIN_LINE
                || FPuzzlesClues.WORDS.containsKey(clue.type())) {
            fields.addProperty("value", FPuzzlesClues.WORDS.getOrDefault(clue.type(), Integer.toString(clue.value())));
        }
        return fields;
    }

    /** The shafts of one bulb share an entry. */
    private void writeArrow(Clue clue) {
        JsonArray arrows = list(clue.type().fPuzzlesKey());
        JsonArray bulb = names(ArrowRule.bulb(clue));
        JsonObject arrow = arrows.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(other -> bulb.equals(other.get("cells")))
                .findFirst()
                .orElseGet(JsonObject::new);
        if (arrow.isEmpty()) {
            arrow.add("lines", new JsonArray());
            arrow.add("cells", bulb);
            arrows.add(arrow);
        }
        if (!ArrowRule.shaft(clue).isEmpty()) {
            arrow.getAsJsonArray("lines")
                    .add(names(Stream.concat(Stream.of(ArrowRule.root(clue)), ArrowRule.shaft(clue).stream())
                            .toList()));
        }
    }

    private static JsonObject copy(Clue clue, Drawing drawing) {
        JsonObject line = new JsonObject();
        line.add("lines", lines(clue.cells()));
        line.addProperty("outlineC", drawing.colour);
        line.addProperty("width", drawing.width);
        line.addProperty("fromConstraint", drawing.name);
        return line;
    }

    private JsonArray list(String key) {
        return json.asMap().computeIfAbsent(key, absent -> new JsonArray()).getAsJsonArray();
    }

    private static JsonArray lines(List<Cell> path) {
        JsonArray lines = new JsonArray();
        lines.add(names(path));
        return lines;
    }

    private static JsonArray names(List<Cell> cells) {
        JsonArray names = new JsonArray();
        cells.forEach(cell -> names.add(name(Spot.of(cell))));
        return names;
    }

    private static String name(Spot spot) {
        return "R" + Math.round(spot.row() + 1) + "C" + Math.round(spot.column() + 1);
    }
}
