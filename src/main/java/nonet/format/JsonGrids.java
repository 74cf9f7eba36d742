package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;
import nonet.format.RowGatherer.Block;
import org.jspecify.annotations.Nullable;

/** Finds the puzzles in a piece of JSON, whatever its keys are called: nine lists of nine, 81 cells, or a string. */
final class JsonGrids {
    private static final Pattern RULE_KEY =
            Pattern.compile("(?i)(?:extra_?)?regions|constraints|inequalities|sums|.*cages?");
    private static final Pattern SOLUTION_KEY = Pattern.compile("(?i)solutions?|solved|answers?");
    private static final Pattern KIND_KEY = Pattern.compile("(?i)type|variant|kind|mode|rules?|ruleset");

    /** The shortest puzzle on one line is a 4×4. */
    private static final int SHORTEST = 16;

    private JsonGrids() {}

    /** Whether a value says anything, as opposed to being absent, null, false, 0 or empty. */
    static boolean isSet(@Nullable JsonElement value) {
        return value instanceof JsonPrimitive plain
                ? !Set.of("false", "0", "").contains(plain.getAsString())
                : value instanceof JsonArray array
                        ? !array.isEmpty()
                        : value instanceof JsonObject object && !object.isEmpty();
    }

    /** Whether the key's list describes a puzzle's rules, so that none of its items is a puzzle by itself. */
    static boolean holdsRules(String key) {
        return RULE_KEY.matcher(key).matches() || key.equals("text") || FPuzzles.PLAYED.contains(key);
    }

    static boolean isSolution(String key) {
        return SOLUTION_KEY.matcher(key).matches();
    }

    static List<Imported> find(JsonElement value, int line) throws FormatException {
        if (value instanceof JsonObject object) {
            if (SudokuPad.resembles(object)) {
                return List.of(SudokuPad.read(object, line));
            } else if (SudokuMaker.resembles(object)) {
                return List.of(SudokuMaker.read(object, line));
            }
            return FPuzzles.resembles(object) ? List.of(FPuzzles.read(object, line)) : members(object, line);
        } else if (value instanceof JsonArray array) {
            return list(array, line).stream().toList();
        }
        return value instanceof JsonPrimitive text && text.isString() ? string(text.getAsString(), line) : List.of();
    }

    /** An object's grids are one game where they continue each other: its givens, its progress and its solution. */
    private static List<Imported> members(JsonObject object, int line) throws FormatException {
        List<Imported> grids = new ArrayList<>();
        List<JsonElement> solutions = new ArrayList<>();
        StringBuilder kind = new StringBuilder();
        String rule = "";
        String unknownList = "";
        for (Map.Entry<String, JsonElement> member : object.entrySet()) {
            String key = member.getKey();
            if (RULE_KEY.matcher(key).matches()
                    || (!member.getValue().isJsonObject() && NamedRules.in(key).isPresent())) {
                // A puzzle may also be filed under the name of its kind.
                List<Imported> filed = member.getValue().isJsonPrimitive() ? find(member.getValue(), line) : List.of();
                boolean whole = !filed.isEmpty() && !filed.get(0).givens().isFull();
                rule = isSet(member.getValue()) && !whole ? key : rule;
                for (Imported puzzle : whole ? filed : List.<Imported>of()) {
                    grids.add(NamedRules.apply(puzzle, key));
                }
            } else if (KIND_KEY.matcher(key).matches()) {
                kind.append(member.getValue()).append(' ');
            } else if (isSolution(key)) {
                solutions.add(member.getValue());
            } else {
                List<Imported> found = find(member.getValue(), line);
                grids.addAll(found);
                unknownList = found.isEmpty() && isListOfGroups(member.getValue()) ? key : unknownList;
            }
        }
        for (JsonElement solution : grids.isEmpty() ? solutions : List.<JsonElement>of()) {
            // A solution must not stand in for a puzzle that we have not understood.
            find(solution, line).stream()
                    .filter(grid -> !grid.givens().isFull())
                    .forEach(grids::add);
        }
        List<Imported> games = new ArrayList<>();
        for (Imported grid : games(grids)) {
            if (!rule.isEmpty() && Grids.mayLackRules(grid.givens())) {
                throw new FormatException(line, Cause.RULE_IN_WORDS, Characters.title(rule));
            }
            Imported game = NamedRules.apply(grid, kind.toString());
            if (!unknownList.isEmpty() && Grids.mayLackRules(game.givens()) && !Grids.isProper(game.givens())) {
                throw new FormatException(line, Cause.RULE_IN_WORDS, Characters.title(unknownList));
            }
            games.add(game);
        }
        return games;
    }

    /** Whether the value is a list of lists or objects. Beside givens with no single solution, it is the missing rule. */
    private static boolean isListOfGroups(JsonElement value) {
        return value instanceof JsonArray list
                && !list.isEmpty()
                && list.asList().stream().allMatch(item -> item.isJsonArray() || item.isJsonObject());
    }

    private static List<Imported> games(List<Imported> grids) {
        List<Imported> games = new ArrayList<>();
        for (Imported grid : grids) {
            Grid givens = grid.givens();
            boolean later = grids.stream()
                    .map(Imported::givens)
                    .anyMatch(other ->
                            Grids.solves(givens, other) || (!other.equals(givens) && Grids.continues(givens, other)));
            if (!later && games.stream().noneMatch(game -> game.givens().equals(givens))) {
                games.add(grids.stream()
                        .map(Imported::givens)
                        .filter(other -> !other.isFull() && !other.equals(givens) && Grids.continues(other, givens))
                        .findFirst()
                        .map(grid::withEntries)
                        .orElse(grid));
            }
        }
        return games;
    }

    private static Optional<Imported> list(JsonArray array, int line) throws FormatException {
        List<String> flat = cells(array);
        Optional<Grid> large = LargeGrids.of(
                flat.size() < LargeGrids.SMALLEST * LargeGrids.SMALLEST ? cellsOfSquare(array) : flat, line);
        if (large.isPresent()) {
            return large.map(givens -> Imported.of(givens, line));
        }
        if (Math.abs(flat.size() - Cell.CLASSIC_COUNT) <= 9
                && flat.stream().filter(Row::isCell).count() > Cell.CLASSIC_COUNT - 12) {
            return Optional.of(Imported.of(
                    OneLine.cells(
                            String.join(
                                    "",
                                    flat.stream()
                                            .map(cell -> cell.length() == 1 ? cell : "…")
                                            .toList()),
                            line),
                    line));
        }
        List<Row> rows = new ArrayList<>();
        for (JsonElement element : array) {
            if (element instanceof JsonArray row) {
                List<String> cells = cells(row).stream()
                        .map(cell -> cell.matches("[-*_]") ? "." : cell)
                        .toList();
                rows.add(new Row(line, "", cells.isEmpty() ? List.of("…") : cells, false));
            } else if (element instanceof JsonPrimitive text && text.isString()) {
                RowReader.read(text.getAsString(), line).ifPresent(rows::add);
            }
        }
        int size = rows.size();
        if (GridRows.resemblesGrid(rows) && !GridRows.solid(rows).isEmpty()) {
            return Optional.of(GridRows.read(new Block(rows, false)));
        }
        return SmallGrids.square(rows).size() == size && size > 0 ? SmallGrids.ofRows(rows) : Optional.empty();
    }

    /** The cells of as many rows as each has cells; none if the list is no such square, or has the classic size. */
    private static List<String> cellsOfSquare(JsonArray array) {
        List<String> all = new ArrayList<>();
        for (JsonElement element : array.size() == 9 ? new JsonArray() : array) {
            List<String> row = element instanceof JsonArray list
                    ? cells(list)
                    : element.isJsonPrimitive() ? LargeGrids.row(element.getAsString()) : List.of();
            if (row.size() != array.size()) {
                return List.of();
            }
            all.addAll(row);
        }
        return all;
    }

    /** The cells of a list of plain values; none if it holds anything else. */
    private static List<String> cells(JsonArray array) {
        return array.asList().stream().allMatch(item -> item.isJsonPrimitive() || item.isJsonNull())
                ? array.asList().stream()
                        .map(item -> item.isJsonNull() ? "." : SourceLists.cell(item.getAsString()))
                        .toList()
                : List.of();
    }

    private static List<Imported> string(String text, int line) throws FormatException {
        if (text.matches("\\d(\\.\\d+)?[eE]\\+?(7\\d|80)")) {
            throw new FormatException(line, Cause.ROUNDED, text);
        } else if (text.length() < SHORTEST) {
            return List.of();
        }
        // The rows of a grid may stand in one string, with line feeds between them.
        String plain = Characters.plain(text).strip().replaceAll("\\R", " ");
        try {
            return OneLine.read(plain, line, false);
        } catch (FormatException fault) {
            if (!fault.isVague() || fault.reason() == Cause.CAGES_APART) {
                throw fault;
            }
            // A long number may be an id, but a string of about 81 cells is a puzzle, even if a stray sign splits it.
            boolean near = Math.abs(plain.length() - Cell.CLASSIC_COUNT) <= 2;
            return near ? List.of(Imported.of(OneLine.cells(plain, line), line)) : List.of();
        }
    }
}
