package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** The JSON in a link of the puzzle editor SudokuMaker. Its constraints have numbers for types; a rule in JavaScript is only refused. */
final class SudokuMaker {
    private static final int GIVENS = 0;
    private static final int REGIONS = 1;
    private static final int NO_REPEAT = 305;

    private static final Map<Integer, RuleType> TYPES = Map.ofEntries(
            Map.entry(10, RuleType.FALLING_DIAGONAL),
            Map.entry(11, RuleType.RISING_DIAGONAL),
            Map.entry(12, RuleType.ANTI_KING),
            Map.entry(13, RuleType.ANTI_KNIGHT),
            Map.entry(14, RuleType.DISJOINT_GROUPS),
            Map.entry(15, RuleType.NON_CONSECUTIVE),
            Map.entry(100, RuleType.EVEN),
            Map.entry(101, RuleType.ODD),
            Map.entry(102, RuleType.MAXIMUM),
            Map.entry(103, RuleType.MINIMUM),
            Map.entry(200, RuleType.WHITE_DOT),
            Map.entry(201, RuleType.BLACK_DOT),
            Map.entry(202, RuleType.X_SUM),
            Map.entry(300, RuleType.THERMOMETER),
            Map.entry(301, RuleType.CAGE),
            Map.entry(302, RuleType.CLONE),
            Map.entry(303, RuleType.QUADRUPLE),
            Map.entry(NO_REPEAT, RuleType.EXTRA_REGION),
            Map.entry(400, RuleType.RENBAN),
            Map.entry(401, RuleType.WHISPER),
            Map.entry(402, RuleType.PALINDROME),
            Map.entry(403, RuleType.BETWEEN),
            Map.entry(404, RuleType.REGION_SUM),
            Map.entry(408, RuleType.ARROW),
            Map.entry(500, RuleType.LITTLE_KILLER),
            Map.entry(501, RuleType.SANDWICH));

    private static final Map<Integer, String> UNPLAYED = Map.ofEntries(
            Map.entry(16, "global entropy"),
            Map.entry(405, "sequence line"),
            Map.entry(406, "entropic line"),
            Map.entry(407, "lockout line"),
            Map.entry(409, "double arrow"),
            Map.entry(502, "X-sum"),
            Map.entry(503, "skyscraper"),
            Map.entry(504, "numbered room"),
            Map.entry(600, "row indexer"),
            Map.entry(601, "column indexer"),
            Map.entry(1000, "JavaScript"),
            Map.entry(4000, "fog"),
            Map.entry(4001, "fog"));

    private static final Map<Integer, String> DRAWINGS = Map.of(2000, "line", 2001, "cage", 2002, "symbol");

    /** Switches that give a rule another meaning. */
    private static final List<String> UNPLAYED_OPTIONS = List.of("slow", "singleRegionTotals");

    private final JsonParts parts;
    private final JsonObject json;
    private final int size;
    private final List<Clue> clues = new ArrayList<>();

    private SudokuMaker(JsonObject json, JsonParts parts) throws FormatException {
        this.parts = parts;
        this.json = json;
        JsonElement side = json.has("size") ? json.get("size") : json.get("width");
        size = Grids.requirePlayed(side == null ? 9 : parts.number(side, 1, 99), parts.line());
    }

    static boolean resembles(JsonObject json) {
        return json.has("formatVersion")
                && json.get("puzzle") instanceof JsonObject puzzle
                && puzzle.has("constraints");
    }

    static Imported read(JsonObject json, int line) throws FormatException {
        try {
            return new SudokuMaker(json.getAsJsonObject("puzzle"), new JsonParts("SudokuMaker", line)).puzzle();
        } catch (RulesException fault) {
            throw FormatException.of(line, fault);
        }
    }

    private Imported puzzle() throws FormatException {
        if (JsonParts.words(json.get("type")).equals("custom")
                || !isAbsentOr("minDigit", 1)
                || !isAbsentOr("maxDigit", size)
                || !isAbsentOr("height", size)) {
            throw parts.unplayed("custom grid");
        }
        Layout layout = Layout.blankJigsaw(size);
        for (JsonElement each : parts.list(json.get("constraints"))) {
            JsonObject constraint = parts.object(each);
            int type = parts.number(constraint.get("type"), 0, 9999);
            if (type != GIVENS && !JsonGrids.isSet(constraint.get("disabled"))) {
                layout = type == REGIONS ? regions(constraint) : layout;
                if (type != REGIONS) {
                    add(typeOf(type, constraint), constraint);
                }
            }
        }
        // A value that is not given is the setter's own working, and usually the solution.
        Grid all = Grid.empty(Rules.of(new Design(layout, clues)));
        CellSet givens = CellSet.NONE;
        JsonArray cells = parts.list(json.get("cells"));
        parts.require(cells.size() == size * size);
        for (int index = 0; index < cells.size(); index++) {
            JsonObject cell = parts.object(cells.get(index));
            if (JsonGrids.isSet(cell.get("value"))) {
                all = all.with(cell(index), parts.number(cell.get("value"), 1, size));
                givens = JsonGrids.isSet(cell.get("given")) ? givens.with(cell(index)) : givens;
            }
        }
        Imported puzzle = Imported.of(all.keeping(givens), parts.line())
                .titled(JsonParts.words(json.get("name")))
                .by(JsonParts.words(json.get("author")));
        MissedRules.refuse(
                puzzle,
                JsonParts.words(json.get("comment")).strip(),
                "",
                all.digits().replace(".", ""));
        return puzzle;
    }

    private RuleType typeOf(int number, JsonObject constraint) throws FormatException {
        RuleType type = TYPES.get(number);
        if (DRAWINGS.containsKey(number)) {
            throw new FormatException(parts.line(), Cause.RULE_DRAWN, DRAWINGS.get(number));
        } else if (type == null) {
            throw parts.unplayed(UNPLAYED.getOrDefault(number, "type " + number));
        }
        for (String option : UNPLAYED_OPTIONS) {
            if (JsonGrids.isSet(constraint.get(option))) {
                throw parts.unplayed(type.fPuzzlesKey() + ": " + option);
            }
        }
        return type;
    }

    private void add(RuleType type, JsonObject constraint) throws FormatException {
        switch (type.gesture()) {
            case SWITCH -> clues.add(Clue.switchOn(type));
            case CELLS -> clues.add(new Clue(type, cells(constraint.get("cells")), 0));
            case CELL -> cells(constraint.get("cells")).forEach(cell -> clues.add(new Clue(type, List.of(cell), 0)));
            case PATH -> addLines(type, constraint);
            case TWINS -> {
                // All cells of a group are equal, so each is the twin of the first.
                for (JsonElement group : parts.list(constraint.get("groups"))) {
                    List<Cell> cells = cells(group);
                    cells.stream().skip(1).forEach(twin -> clues.add(new Clue(type, List.of(cells.get(0), twin), 0)));
                }
            }
            default -> {
                for (JsonElement clue : parts.list(constraint.get(type == RuleType.CAGE ? "cages" : "clues"))) {
                    addClue(type, parts.object(clue));
                }
                addNegative(type, constraint);
            }
        }
    }

    private void addLines(RuleType type, JsonObject constraint) throws FormatException {
        if (type == RuleType.ARROW) {
            for (JsonElement arrow : parts.list(constraint.get("bulbsWithArrows"))) {
                for (List<Cell> shaft : paths(parts.object(arrow).get("arrows"))) {
                    clues.add(FPuzzlesClues.arrow(cells(parts.object(arrow).get("bulbCells")), shaft, parts));
                }
            }
            return;
        }
        int gap = constraint.has("minDifference") ? parts.number(constraint.get("minDifference"), 1, size) : 0;
        for (List<Cell> path : paths(constraint.get(type == RuleType.THERMOMETER ? "thermometers" : "lines"))) {
            clues.add(Clue.numbered(type, path, gap, size));
        }
    }

    private void addClue(RuleType type, JsonObject clue) throws FormatException {
        int value = JsonGrids.isSet(clue.get("value")) ? parts.number(clue.get("value"), 0, 999) : 0;
        if (type.gesture() == Gesture.EDGE) {
            int edge = parts.number(clue.get("edge"), 0, 2 * size * size - 1);
            int cell = edge / size / 2 * size + edge % size;
            List<Cell> cells = List.of(cell(cell), cell(edge / size % 2 == 0 ? cell - 1 : cell + size));
            clues.add(Clue.numbered(type == RuleType.X_SUM && value == 5 ? RuleType.V_SUM : type, cells, value, size));
        } else if (type.gesture() == Gesture.CORNER) {
            int corner = parts.number(clue.get("corner"), 0, size * size + size - 2);
            int last = corner / (size + 1) * size + corner % (size + 1);
            clues.add(new Clue(
                    type,
                    List.of(cell(last - size - 1), cell(last - size), cell(last - 1), cell(last)),
                    parts.figures(clue.get("digits"), size)));
        } else if (!type.gesture().isInMargin()) {
            clues.add(new Clue(type, cells(clue.get("cells")), value));
        } else if (!JsonParts.words(clue.get("value")).isEmpty()) {
            int place = parts.number(clue.get("outerCell"), 0, (size + 2) * (size + 2) - 1);
            int slope = type.gesture() == Gesture.MARGIN_LINE ? 0 : -parts.number(clue.get("diagonal"), -1, 1);
            clues.add(new Clue(type, parts.ray(place / (size + 2) - 1, place % (size + 2) - 1, slope, size), value));
        }
    }

    /** Only the usual negative rules are played: all white dots, all black dots, or both all X and all V. */
    private void addNegative(RuleType type, JsonObject constraint) throws FormatException {
        if (JsonGrids.isSet(constraint.get("negative"))) {
            Set<String> values = parts.list(constraint.get("negative")).asList().stream()
                    .map(JsonParts::words)
                    .collect(Collectors.toSet());
            if (!values.equals(
                    type == RuleType.X_SUM
                            ? Set.of("5", "10")
                            : Set.of("" + type.rule().usualValue(size)))) {
                throw parts.unplayed("negative " + type.fPuzzlesKey() + ": " + constraint.get("negative"));
            }
            clues.add(Clue.switchOn(
                    type == RuleType.X_SUM
                            ? RuleType.NEGATIVE_XV
                            : type == RuleType.WHITE_DOT ? RuleType.NON_CONSECUTIVE : RuleType.NEGATIVE_RATIO));
        }
    }

    private Layout regions(JsonObject constraint) throws FormatException {
        List<Integer> names = new ArrayList<>();
        for (JsonElement name : parts.list(constraint.get("regions"))) {
            names.add(parts.number(name, -1, 99));
        }
        parts.require(names.size() == size * size);
        if (names.contains(-1)) {
            throw parts.unplayed("region: none");
        }
        return Layout.of(size, Layout.groupByName(names, size).values());
    }

    /** Those of the lines that have more than one cell. */
    private List<List<Cell>> paths(@Nullable JsonElement lines) throws FormatException {
        List<List<Cell>> paths = new ArrayList<>();
        for (JsonElement line : parts.list(lines)) {
            paths.add(cells(line));
        }
        paths.removeIf(path -> path.size() < 2);
        return paths;
    }

    private List<Cell> cells(@Nullable JsonElement numbers) throws FormatException {
        List<Cell> cells = new ArrayList<>();
        for (JsonElement number : parts.list(numbers)) {
            cells.add(cell(parts.number(number, 0, 9999)));
        }
        return cells;
    }

    /** Cells are numbered row by row, from 0. */
    private Cell cell(int number) throws FormatException {
        parts.require(number >= 0 && number < size * size);
        return Cell.at(number / size, number % size);
    }

    private boolean isAbsentOr(String key, int usual) {
        return !json.has(key) || JsonParts.words(json.get(key)).equals(Integer.toString(usual));
    }
}
