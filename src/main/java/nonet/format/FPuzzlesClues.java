package nonet.format;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** The clues of f-puzzles' JSON, read by the shape that each rule's {@link Gesture} gives them. */
final class FPuzzlesClues {
    /** The rules that share a key, and the word that tells each: an item of the list "negative", or the value of an "xv". */
    static final Map<RuleType, String> WORDS = Map.of(
            RuleType.NEGATIVE_RATIO, "ratio", RuleType.NEGATIVE_XV, "xv", RuleType.X_SUM, "X", RuleType.V_SUM, "V");

    private static final Pattern PLACE = Pattern.compile("[Rr](1[0-7]|\\d)[Cc](1[0-7]|\\d)");

    private final JsonParts parts;
    private final int size;

    FPuzzlesClues(JsonParts parts, int size) {
        this.parts = parts;
        this.size = size;
    }

    List<Clue> read(JsonObject json) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (RuleType type : RuleType.values()) {
            JsonElement value = json.get(type.fPuzzlesKey());
            if (JsonGrids.isSet(value) && type.isSwitch() && !WORDS.containsKey(type)) {
                clues.add(Clue.switchOn(type));
            } else if (JsonGrids.isSet(value)) {
                for (JsonElement item : parts.list(value)) {
                    clues.addAll(clues(type, item));
                }
            }
        }
        return clues;
    }

    private List<Clue> clues(RuleType type, JsonElement item) throws FormatException {
        if (type.isSwitch()) {
            return names(type, JsonParts.words(item)) ? List.of(Clue.switchOn(type)) : List.of();
        }
        JsonObject clue = parts.object(item);
        String value = clue.get("value") instanceof JsonPrimitive || !JsonGrids.isSet(clue.get("value"))
                ? JsonParts.words(clue.get("value")).strip()
                : "?";
        if (WORDS.containsKey(type)) {
            return !value.isEmpty() && names(type, value)
                    ? List.of(new Clue(type, cells(clue.get("cells")), 0))
                    : List.of();
        }
        return switch (type.gesture()) {
            case PATH -> lines(type, clue, value);
            case CELL -> List.of(new Clue(type, List.of(cell(clue.get("cell"))), 0));
            case CORNER -> List.of(new Clue(type, cells(clue.get("cells")), parts.figures(clue.get("values"), size)));
            case TWINS -> {
                List<Cell> cells = cells(clue.get("cells"));
                parts.require(cells.size() == cells(clue.get("cloneCells")).size());
                yield List.of(new Clue(
                        type,
                        Stream.concat(cells.stream(), cells(clue.get("cloneCells")).stream())
                                .toList(),
                        0));
            }
            case MARGIN_LINE, MARGIN_DIAGONAL ->
                value.isEmpty() ? List.of() : List.of(numbered(type, ray(type, clue), value));
            default -> List.of(numbered(type, cells(clue.get("cells")), value));
        };
    }

    /** Whether the word is that of the rule. A word that is no rule's under the same key is refused. */
    private boolean names(RuleType type, String word) throws FormatException {
        if (WORDS.entrySet().stream()
                .noneMatch(known -> known.getKey().fPuzzlesKey().equals(type.fPuzzlesKey())
                        && known.getValue().equalsIgnoreCase(word))) {
            throw parts.unplayed(type.fPuzzlesKey() + ": " + word);
        }
        return word.equalsIgnoreCase(WORDS.get(type));
    }

    private List<Clue> lines(RuleType type, JsonObject clue, String value) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (JsonElement line : parts.list(clue.get("lines"))) {
            List<Cell> path = parts.list(line).isEmpty() ? List.of() : cells(line);
            if (path.size() > 1) {
                clues.add(
                        type == RuleType.ARROW
                                ? arrow(cells(clue.get("cells")), path, parts)
                                : numbered(type, path, value));
            }
        }
        return clues;
    }

    /** The path starts in the bulb, and that cell is not added. */
    static Clue arrow(List<Cell> bulb, List<Cell> path, JsonParts parts) throws FormatException {
        parts.require(bulb.contains(path.get(0)));
        return new Clue(
                RuleType.ARROW,
                Stream.concat(bulb.stream().sorted(), path.stream().skip(1)).toList(),
                bulb.size() == 1 ? 0 : bulb.size());
    }

    private Clue numbered(RuleType type, List<Cell> cells, String value) throws FormatException {
        boolean plain = value.matches(type == RuleType.SANDWICH ? "\\d{1,3}" : "[1-9]\\d{0,2}")
                && type.rule().mostValue(size) > 0;
        if (!value.isEmpty() && !plain) {
            throw type == RuleType.CAGE || type == RuleType.EXTRA_REGION
                    ? new FormatException(
                            parts.line(), Cause.CAGE_KIND, CellSet.copyOf(cells).first())
                    : parts.unplayed(type.fPuzzlesKey() + ": " + value);
        }
        return Clue.numbered(type, cells, value.isEmpty() ? 0 : Integer.parseInt(value), size);
    }

    private List<Cell> ray(RuleType type, JsonObject clue) throws FormatException {
        Matcher place = place(clue.get("cell"));
        String way = JsonParts.words(clue.get("direction"));
        parts.require(type.gesture() == Gesture.MARGIN_LINE || way.matches("[UD][LR]"));
        int slope = type.gesture() == Gesture.MARGIN_LINE ? 0 : way.equals("UL") || way.equals("DR") ? 1 : -1;
        return parts.ray(Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1, slope, size);
    }

    private List<Cell> cells(@Nullable JsonElement names) throws FormatException {
        List<Cell> cells = new ArrayList<>();
        for (JsonElement name : parts.list(names)) {
            cells.add(cell(name));
        }
        parts.require(!cells.isEmpty());
        return cells;
    }

    private Cell cell(@Nullable JsonElement name) throws FormatException {
        Matcher place = place(name);
        int row = Integer.parseInt(place.group(1)) - 1;
        int column = Integer.parseInt(place.group(2)) - 1;
        if (Math.min(row, column) < 0 || Math.max(row, column) >= size) {
            throw new RulesException(
                    RulesException.Fault.OFF_BOARD, place.group().toLowerCase(Locale.ROOT));
        }
        return Cell.at(row, column);
    }

    private Matcher place(@Nullable JsonElement name) throws FormatException {
        Matcher place = PLACE.matcher(JsonParts.words(name));
        parts.require(place.matches());
        return place;
    }
}
