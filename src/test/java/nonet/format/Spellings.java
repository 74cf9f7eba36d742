package nonet.format;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;

/** One puzzle in the shapes that programs, pages and people give it. */
final class Spellings {
    private final Grid givens;
    private final Grid solution;

    /** The givens and three right entries. */
    private final Grid played;

    Spellings(Puzzle puzzle) {
        givens = puzzle.givens();
        solution = puzzle.solution();
        List<Cell> blanks = givens.cellsWith(0).toList();
        played = solution.keeping(
                givens.filled().with(blanks.get(1)).with(blanks.get(14)).with(blanks.get(30)));
    }

    Grid played() {
        return played;
    }

    /** Texts that hold the givens, by name. */
    Map<String, String> ofGivens() {
        String line = givens.toString();
        String zeros = line.replace('.', '0');
        String lists = rows(givens, "0", "#", "[", ", ", "]", ",\n");
        String solved = rows(solution, "0", "#", "[", ", ", "]", ",\n");
        String table = rows(givens, " ", "#", "| ", " | ", " |", "\n");
        String underline = "|:-:".repeat(9) + "|\n";
        String numbers = "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n";
        String html = rows(givens, "", "#", "<tr><td>", "</td><td>", "</td></tr>", "\n");
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("line", line);
        texts.put("titled line", "Easy: " + line);
        texts.put("line and solution", "puzzle,solution\n" + line + "," + solution);
        texts.put("solution below the line", line + "\n" + solution);
        texts.put("question marks", line.replace('.', '?'));
        texts.put("rows of question marks", rows(givens, "?", "#", "", "", "", "\n"));
        texts.put("spaced question marks", rows(givens, "?", "#", "", " ", "", "\n"));
        texts.put("dated title", "No. 4,118 - 2027-01-09\n\n" + rows(givens, ".", "#", "", "", "", "\n\n"));
        texts.put("labelled rows", rows(givens, "0", "#", "Row 1: ", " ", "", "\n"));
        texts.put("console", boxes(givens, " "));
        texts.put("indented console", boxes(givens, " ").indent(4));
        texts.put("indented with tabs", table.replaceAll("(?m)^", "\t\t"));
        texts.put("sheet", rows(givens, "", "#", "", ";", "", "\n"));
        texts.put("sheet with column numbers", "1,2,3,4,5,6,7,8,9\n" + rows(givens, "", "#", "", ",", "", "\n"));
        texts.put("markdown with numbers", numbers + underline + table);
        texts.put("markdown with letters", "| A | B | C | D | E | F | G | H | I |\n" + underline + table);
        texts.put("markdown in bold", "|   ".repeat(9) + "|\n" + underline + table.replaceAll("\\d", "**$0**"));
        texts.put("tight markdown", numbers + "|---".repeat(9) + "|\n" + table.replace(" ", ""));
        texts.put("markdown with no header", table.replaceFirst("\n", "\n" + underline));
        texts.put("fenced", "Try this:\n```text\n" + boxes(givens, ".") + "\n```\nGood luck!");
        texts.put("forum", "[quote][code]" + boxes(givens, ".") + "[/code][/quote]");
        texts.put("forum table", "[table]" + html.replace('<', '[').replace('>', ']') + "[/table]");
        texts.put("html", "<table>\n" + html + "\n</table>");
        texts.put(
                "html with a header", "<table><tr>" + "123456789".replaceAll("\\d", "<th>$0</th>") + html + "</table>");
        texts.put(
                "page",
                "<!DOCTYPE html>\n<html><head><style>\ntd { width: 20px; }\n</style><script>a = [1,2,3,4,5,6,7,8,9];</script>"
                        + "</head><body><h1>Today</h1><!-- 1 > 0 --><table class=\"grid\">\n"
                        + rows(givens, "&nbsp;", "<span>#</span>", "<TR>\n<TD\n class=c>", "\n<TD class=c>", "", "\n")
                        + "</table></body></html>");
        texts.put("preformatted", "<pre>" + boxes(givens, " ") + "</pre>");
        texts.put("latex", "\\begin{tabular}{ccccccccc}\n" + rows(givens, " ", "#", "", " & ", " \\\\ \\hline", "\n"));
        texts.put("python", "grid = [" + lists + "]");
        texts.put("python on a line", "board = [" + rows(givens, "'.'", "'#'", "[", ",", "]", ",") + "]");
        texts.put(
                "python with comments",
                "grid = [\n" + rows(givens, "None", "#", "  (", ", ", "),  # 3 of 9", "\n") + "\n]");
        texts.put("python with its solution", "grid = [" + lists + "]\nsolved = [" + solved + "]");
        texts.put("numpy", "[" + rows(givens, "0.", "#.", "[", " ", "]", "\n ") + "]");
        texts.put("c", "int grid[9][9] =\n{\n" + rows(givens, "0", "#", "  {", ", ", "}, /* row */", "\n") + "\n};");
        texts.put("flat c", "int grid[81] = {" + rows(givens, "0", "#", "", ", ", "", ",\n  ") + "};");
        texts.put("java", "int[][] grid = {\n" + rows(givens, "0", "#", "new int[] {", ", ", "}", ",\n") + "};");
        texts.put("kotlin", "val grid = arrayOf(\n" + rows(givens, "0", "#", "intArrayOf(", ", ", ")", ",\n") + ")");
        texts.put("matlab", "A = [" + rows(givens, "0", "#", "", " ", "", ";\n") + "];");
        texts.put("strings", "rows = [" + rows(givens, ".", "#", "\"", "", "\"", ",\n") + "]");
        texts.put("json", "{\"solution\": [" + solved + "], \"id\": 7, \"board\": [" + lists + "]}");
        texts.put("json with nulls", "[{\"cells\": [" + rows(givens, "null", "#", "", ",", "", ",") + "]}]");
        texts.put("json string", "{\"solution\": \"" + solution + "\", \"mission\": \"" + zeros + "\"}");
        texts.put("indented json", indented("{\"games\": [{\"grid\": [" + lists + "]}]}"));
        texts.put("indented lists", indented("[" + lists + "]"));
        texts.put("link", "Play https://example.org/en/play/" + zeros + ".");
        texts.put("link with a query", "example.org/?lang=en&p=" + line + "&s=" + solution + "#top");
        texts.put("markdown link", "[today](https://example.org/daily-" + zeros + ".html)");
        texts.put(
                "f-puzzles",
                "https://f-puzzles.com/?load="
                        + LzString.pack(fPuzzles(givens, givens).toString()));
        texts.put("solo", "3x3:" + solo(givens));
        return texts;
    }

    /** Texts that hold the givens and the entries of {@link #played}, by name. */
    Map<String, String> ofGame() {
        Candidates candidates = Candidates.of(played);
        Function<Cell, String> open = cell -> candidates.get(cell).toString();
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("pluses", marked("#", "+#", cell -> ".", "", ""));
        texts.put("rows with pluses", marked("#", "+#", cell -> ".", " ", "\n"));
        texts.put(
                "sdx",
                marked(
                        "#",
                        "u#",
                        cell -> open.apply(cell).length() == 1 ? open.apply(cell) + "?" : open.apply(cell),
                        " ",
                        "\n"));
        texts.put("angles", marked("<#>", "*#*", open, "  ", "\n"));
        texts.put("angles with dots", marked("<#>", "*#*", cell -> ".", " ", "\n"));
        texts.put("bold givens", marked("**#**", "#", cell -> " ", " | ", "\n").replaceAll("(?m)^.+$", "| $0 |"));
        texts.put(
                "form",
                marked("<td><input readonly value=#>", "<td><input value=\"#\">", cell -> "<td><input>", "", "<tr>"));
        texts.put(
                "three grids",
                boxes(givens, ".") + "\n\n" + boxes(played, ".") + "\n\n" + marked("#", "#", open, " ", "\n"));
        texts.put("json with progress", "{\"now\": \"" + played + "\", \"start\": \"" + givens + "\"}");
        texts.put(
                "sudokupad",
                "https://sudokupad.app/fpuzzles"
                        + LzString.pack(fPuzzles(givens, played).toString()).replace("+", "%2B"));
        texts.put("opensudoku 1", saved(1, "-|"));
        texts.put("opensudoku 2", saved(2, "0||"));
        texts.put("opensudoku 3", saved(3, "0|"));
        texts.put("opensudoku 4", saved(4, "0|0|"));
        texts.put("opensudoku 5", saved(5, "0|0|0|"));
        return texts;
    }

    /** The rows of a grid; a # in {@code digit} stands for the digit. */
    static String rows(Grid grid, String blank, String digit, String start, String between, String end, String rowEnd) {
        int size = grid.rules().size();
        return IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(0, size)
                        .map(column -> grid.get(Cell.at(row, column)))
                        .mapToObj(value -> value == 0 ? blank : digit.replace("#", "" + value))
                        .collect(joining(between, start, end)))
                .collect(joining(rowEnd));
    }

    static JsonObject fPuzzles(Grid givens, Grid played) {
        JsonArray rows = new JsonArray();
        for (Cell cell : givens.rules().cells()) {
            if (cell.column() == 0) {
                rows.add(new JsonArray());
            }
            JsonObject json = new JsonObject();
            if (played.get(cell) != 0) {
                json.addProperty("value", played.get(cell));
                json.addProperty("given", givens.get(cell) != 0);
            }
            rows.get(cell.row()).getAsJsonArray().add(json);
        }
        JsonObject puzzle = new JsonObject();
        puzzle.addProperty("size", givens.rules().size());
        puzzle.addProperty("title", "Утро");
        puzzle.add("grid", rows);
        return puzzle;
    }

    /** The digits as Solo writes them, with a letter for each run of blanks. */
    static String solo(Grid grid) {
        String numbers = Pattern.compile("[A-G]")
                .matcher(grid.digits().replaceAll("(?<=\\w)(?=\\w)", "_"))
                .replaceAll(letter -> "" + DigitSet.digitOf(letter.group().charAt(0)));
        return Pattern.compile("\\.{1,26}")
                .matcher(numbers)
                .replaceAll(run -> Character.toString('a' + run.group().length() - 1));
    }

    private static String boxes(Grid grid, String blank) {
        return rows(grid, blank, "#", "", " ", " ", "\n")
                .replaceAll("(?m)^(.{6})(.{6})", "$1|$2|")
                .replaceAll("((?:.*\n){3})", "$1--------------------\n");
    }

    private static String indented(String json) {
        return new GsonBuilder().setPrettyPrinting().create().toJson(JsonParser.parseString(json));
    }

    private String marked(String given, String entry, Function<Cell, String> blank, String between, String rowEnd) {
        StringBuilder text = new StringBuilder();
        for (Cell cell : Cell.CLASSIC) {
            String mark = givens.get(cell) != 0 ? given : entry;
            text.append(played.get(cell) == 0 ? blank.apply(cell) : mark.replace("#", "" + played.get(cell)));
            text.append(cell.column() == 8 ? rowEnd : between);
        }
        return text.toString();
    }

    private String saved(int version, String marks) {
        return "<opensudoku version=\"2\"><game data=\"version: " + version + "&#10;"
                + marked("#|" + marks + "0|", "#|" + marks + "1|", cell -> "0|" + marks + "1|", "", "")
                + "\"/></opensudoku>";
    }
}
