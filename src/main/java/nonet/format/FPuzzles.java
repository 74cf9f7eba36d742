package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.game.Mode;

/** The JSON of the puzzle editor f-puzzles, which SudokuPad takes too. Every key that we do not know counts as a rule. */
final class FPuzzles {
    private static final Set<String> NO_RULE = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "highlightConflicts",
            "disabledlogic",
            "truecandidatesoptions",
            "successMessage",
            "id",
            "metadata",
            "rules");
    static final Set<String> PLAYED = Stream.of(RuleType.values())
            .map(RuleType::fPuzzlesKey)
            .filter(key -> !key.isEmpty())
            .collect(Collectors.toUnmodifiableSet());

    /** The rules that are often written as extra regions. */
    private static final List<RuleType> NAMED_REGIONS =
            List.of(RuleType.WINDOKU, RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL);

    /** Drawings that may be ornaments, or may show a rule that the editor has no key for. */
    private static final Set<String> DRAWINGS =
            Set.of("text", "rectangle", "circle", "line", "cage", "overlays", "underlays");

    /** A drawing with one of these keys is only the picture of a clue that the file also states. */
    private static final Set<String> COPY_TAGS = Set.of("fromConstraint", "isNewConstraint");

    /** Setters keep a title, a solution or a message for the solver in a cage or a text, as "name: words". */
    private static final Pattern REMARK = Pattern.compile("(?is)(msg\\w+|title|author|source|rules|solution): ?(.*)");

    private final JsonObject json;
    private final int line;
    private final JsonParts parts;

    private FPuzzles(JsonObject json, int line) {
        this.json = json.deepCopy();
        this.line = line;
        parts = new JsonParts("f-puzzles", line);
        if (json.get("metadata") instanceof JsonObject metadata) {
            // SudokuPad keeps some rules here too, such as antiknight.
            metadata.asMap().forEach((key, value) -> {
                if (NO_RULE.contains(key) || NamedRules.in(key).isPresent()) {
                    this.json.asMap().putIfAbsent(key, value);
                }
            });
        }
        for (String key : List.of("cage", "killercage", "text")) {
            if (this.json.get(key) instanceof JsonArray items) {
                items.asList().removeIf(this::takeRemark);
            }
        }
    }

    /** Whether the object has a size, and a grid whose cells are objects. */
    static boolean resembles(JsonObject json) {
        return json.has("size")
                && json.get("grid") instanceof JsonArray rows
                && !rows.isEmpty()
                && rows.get(0) instanceof JsonArray row
                && !row.isEmpty()
                && row.get(0).isJsonObject();
    }

    /** Reads the packed JSON of a link. */
    static Imported unpack(String code, int line) throws FormatException {
        JsonParts parts = new JsonParts("f-puzzles", line);
        JsonObject json = parts.unpack(code, text -> text);
        if (SudokuMaker.resembles(json)) {
            return SudokuMaker.read(json, line);
        }
        parts.require(resembles(json));
        return read(json, line);
    }

    static Imported read(JsonObject json, int line) throws FormatException {
        try {
            return new FPuzzles(json, line).puzzle();
        } catch (RulesException fault) {
            throw FormatException.of(line, fault);
        }
    }

    private Imported puzzle() throws FormatException {
        int size = Grids.requirePlayed(parts.number(json.get("size"), 1, 99), line);
        for (String key : json.keySet()) {
            if (isSet(key) && !NO_RULE.contains(key) && !PLAYED.contains(key) && !DRAWINGS.contains(key)) {
                throw parts.unplayed(key);
            }
        }
        List<JsonObject> cells = new ArrayList<>();
        for (JsonElement row : parts.list(json.get("grid"))) {
            parts.require(parts.list(row).size() == size);
            for (JsonElement cell : parts.list(row)) {
                cells.add(parts.object(cell));
            }
        }
        parts.require(cells.size() == size * size);
        Design design = withNamedRegions(
                new Design(Layout.of(size, regions(cells, size)), new FPuzzlesClues(parts, size).read(json)));
        String rules = (words("ruleset") + " " + words("rules")).strip();
        String drawing = drawing();
        Imported puzzle = game(Rules.of(design), cells).titled(words("title")).by(words("author"));
        puzzle = drawing.isEmpty() ? NamedRules.apply(puzzle, rules) : puzzle;
        MissedRules.refuse(puzzle, rules, drawing, statedSolution(size));
        // Entries that fill a setter's grid are its solution, which nobody wants to see.
        return puzzle.position().grid().isFull() && !words("author").isEmpty() ? puzzle.unplayed() : puzzle;
    }

    /** Moves a remark to the key that it names. False if the item is none. */
    private boolean takeRemark(JsonElement item) {
        Matcher remark = REMARK.matcher(
                item instanceof JsonObject object && object.get("value") instanceof JsonPrimitive value
                        ? value.getAsString()
                        : "");
        if (remark.matches() && NO_RULE.contains(remark.group(1))) {
            json.asMap().putIfAbsent(remark.group(1), new JsonPrimitive(remark.group(2)));
        }
        return remark.matches();
    }

    /** The key of the first drawing that is no copy of a clue; empty if there is none. Fog is drawn as a cage, and is refused. */
    private String drawing() throws FormatException {
        String found = "";
        for (String key : json.keySet()) {
            for (JsonElement item :
                    DRAWINGS.contains(key) && isSet(key) ? parts.list(json.get(key)) : new JsonArray()) {
                JsonObject fields = parts.object(item);
                if (JsonParts.words(fields.get("value")).matches("FOW|FOGLIGHT")) {
                    throw parts.unplayed("fog");
                }
                found = found.isEmpty() && COPY_TAGS.stream().noneMatch(fields::has) ? key : found;
            }
        }
        return found;
    }

    /** The setter's solution as a symbol for each cell, without its blanks. Above 9, only a list can tell one number from the next. */
    private String statedSolution(int size) {
        boolean numbers = size > 9 && json.get("solution") instanceof JsonArray;
        return Pattern.compile(numbers ? "[1-9]\\d?|[A-Ga-g]" : size > 9 ? "[1-9A-Ga-g]" : "[1-9]")
                .matcher(Objects.toString(json.get("solution"), ""))
                .results()
                .map(digit -> digit.group().length() == 1
                        ? digit.group().toUpperCase(Locale.ROOT)
                        : "" + DigitSet.symbol(Integer.parseInt(digit.group())))
                .collect(Collectors.joining());
    }

    /** Extra regions that are just the houses of a rule with a name give way to that rule. */
    private static Design withNamedRegions(Design written) {
        Design design = written;
        for (RuleType type : written.drawn(RuleType.EXTRA_REGION).isEmpty() ? List.<RuleType>of() : NAMED_REGIONS) {
            if (type.rule().suits(design.size())) {
                List<Clue> regions = Rules.of(Design.of(design.size(), type)).houses().stream()
                        .filter(house -> !house.isBasic())
                        .map(house -> new Clue(RuleType.EXTRA_REGION, house.cells(), 0))
                        .toList();
                if (design.clues().containsAll(regions)) {
                    design = design.keeping(clue -> !regions.contains(clue)).with(List.of(Clue.switchOn(type)));
                }
            }
        }
        return design;
    }

    /** A cell names its region only if that is not its box. */
    private Collection<CellSet> regions(List<JsonObject> cells, int size) throws FormatException {
        Rules plain = Rules.plain(size);
        List<Integer> names = new ArrayList<>();
        for (Cell cell : plain.cells()) {
            JsonElement region = cells.get(names.size()).get("region");
            if (region != null && region.isJsonNull()) {
                throw parts.unplayed("region: null");
            }
            names.add(region == null ? plain.boxOf(cell).index() : parts.number(region, 0, 99));
        }
        return Layout.groupByName(names, size).values();
    }

    private Imported game(Rules rules, List<JsonObject> cells) throws FormatException {
        List<Cell> places = rules.cells().toList();
        Grid all = Grid.empty(rules);
        CellSet givens = CellSet.NONE;
        for (int index = 0; index < cells.size(); index++) {
            JsonObject cell = cells.get(index);
            if (JsonGrids.isSet(cell.get("givenPencilMarks")) && !JsonGrids.isSet(cell.get("given"))) {
                throw parts.unplayed("givenPencilMarks");
            } else if (JsonGrids.isSet(cell.get("value"))) {
                all = all.with(places.get(index), parts.number(cell.get("value"), 1, rules.size()));
                givens = JsonGrids.isSet(cell.get("given")) ? givens.with(places.get(index)) : givens;
            }
        }
        Imported game = Imported.of(all.keeping(givens), all, line);
        for (int index = 0; index < cells.size(); index++) {
            game = game.withNotes(places.get(index), marks(cells.get(index), "centerPencilMarks", rules))
                    .withMarks(Mode.CORNER, places.get(index), marks(cells.get(index), "cornerPencilMarks", rules));
        }
        return game;
    }

    private DigitSet marks(JsonObject cell, String key, Rules rules) throws FormatException {
        DigitSet marks = DigitSet.NONE;
        if (JsonGrids.isSet(cell.get(key))) {
            for (JsonElement mark : parts.list(cell.get(key))) {
                marks = marks.with(parts.number(mark, 1, rules.size()));
            }
        }
        return marks;
    }

    private boolean isSet(String key) {
        return JsonGrids.isSet(json.get(key));
    }

    private String words(String key) {
        return JsonParts.words(json.get(key));
    }
}
