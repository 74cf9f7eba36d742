package nonet.format;

import static nonet.format.Readings.only;
import static nonet.format.Readings.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Difficulty;
import nonet.format.FormatException.Cause;
import nonet.game.Kind;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A text gives its puzzle or a refusal: never another puzzle, and never a row less in silence. */
class MisreadTest {
    private static final Grid GIVENS = Samples.EXPERT.givens();
    private static final String LINE = GIVENS.toString();
    private static final String SOLUTION = Samples.EXPERT.solution().toString();
    private static final Grid KILLER =
            new Kind(Preset.KILLER, Difficulty.MEDIUM).generate(1).givens();
    private static final String[] JIGSAW = new Kind(Preset.JIGSAW, Difficulty.EASY)
            .generate(1)
            .givens()
            .toString()
            .split(":", -1);

    static Stream<String> surroundings() {
        String lastRow = rows(LINE).stripTrailing();
        return Stream.of(
                lastRow + " [ok]",
                lastRow + " (12 min)",
                "# 1\t" + LINE,
                table(cell -> "<td>"
                        + (GIVENS.get(cell) != 0
                                ? sign(GIVENS, cell)
                                : "<sup>" + SOLUTION.charAt(cell.index()) + "</sup>")),
                table(cell -> "<td><span class='" + (GIVENS.get(cell) != 0 ? "big" : "d-none") + "'>"
                        + SOLUTION.charAt(cell.index()) + "</span>"),
                lastRow + "  <- last row",
                lastRow + " (спасибо!)",
                TextForm.GRID.document(Position.start(GIVENS)).replaceFirst("\\|\n(\\+[-+]*\n)$", "| done\n$1"),
                "Weekly 12\n" + LINE + "\nPage top\nReply",
                LINE + "\nPosted by a member, 12 May\n",
                "name,puzzle\n#1," + LINE,
                "sep=,\nname,puzzle\n1," + LINE,
                "Club,\nExported on 12 May,\nname,puzzle\n1," + LINE,
                "#12 " + LINE,
                "# " + Samples.EASY.givens() + "\n#" + Samples.EASY.givens() + ",easy\n" + LINE,
                "[DEFAULT]\r\nBASEURL=https://example.org/?p=" + SOLUTION
                        + "\r\n[InternetShortcut]\r\nIDList=\r\nURL=https://example.org/?p=" + LINE
                        + "\r\nIconIndex=1\r\n",
                table(cell -> "<td onclick=\"e=>pick(e)\" title='a>b'>" + sign(GIVENS, cell)),
                table(cell -> "<td><input class='overflow-hidden' value='" + sign(GIVENS, cell)
                        + "'><input type=hidden value=7>"),
                table(cell -> "<td data-given='" + (GIVENS.get(cell) != 0) + "'>" + SOLUTION.charAt(cell.index())),
                table(cell -> "<td class='cell " + (GIVENS.get(cell) != 0 ? "" : "not-") + "given'>"
                        + SOLUTION.charAt(cell.index())),
                table(cell -> "<td><input class='disabled:grey' value=" + SOLUTION.charAt(cell.index())
                        + (GIVENS.get(cell) != 0 ? " readonly>" : ">")),
                table(cell -> "<td>" + sign(GIVENS, cell)).replace("<table>", ""),
                "<table><tr><td>Menu<td>" + table(cell -> "<td>" + sign(GIVENS, cell)) + "<td>Advert</table>",
                pad(GIVENS, ",'metadata':{'solution':'" + SOLUTION + "','rules':'Normal rules apply.'}"),
                pad(GIVENS, ",'cages':[{'value':'solution: " + SOLUTION + "'},{'value':'msgcorrect: Well done'}]"),
                fPuzzles(GIVENS, ",'metadata':{'source':'club'},'cage':[{'cells':['R1C1'],'value':'msgcorrect:Yes'}]"));
    }

    @ParameterizedTest
    @MethodSource("surroundings")
    void whatStandsAroundAPuzzleIsNoFault(String text) {
        assertThat(only(text).givens()).isEqualTo(GIVENS);
    }

    static Stream<Arguments> rulesThatWeCannotRead() {
        String[] killer = KILLER.toString().split(":", -1);
        String fromZero =
                JIGSAW[2].chars().mapToObj(name -> Character.toString(name - 1)).collect(Collectors.joining());
        String letters = JIGSAW[2]
                .chars()
                .mapToObj(name -> Character.toString(name - '1' + 'a'))
                .collect(Collectors.joining());
        String row = "1," + killer[2] + ",\"" + killer[3] + "\"," + SOLUTION + "\n";
        String outlined = Cell.CLASSIC.stream()
                .map(cell -> (cell.column() == 0 || JIGSAW[2].charAt(cell.index()) != JIGSAW[2].charAt(cell.index() - 1)
                                ? "|"
                                : " ")
                        + JIGSAW[1].charAt(cell.index())
                        + (cell.column() == 8 ? "|\n" : ""))
                .collect(Collectors.joining());
        return Stream.of(
                arguments(rows(JIGSAW[2]) + "\n" + rows(JIGSAW[1]), Cause.CAGES_APART, "regions"),
                arguments(rows(fromZero) + rows(JIGSAW[1]), Cause.CAGES_APART, "regions"),
                arguments(JIGSAW[2] + "\n" + JIGSAW[1], Cause.CAGES_APART, "regions"),
                arguments(JIGSAW[2] + "," + JIGSAW[1], Cause.CAGES_APART, "regions"),
                arguments(letters + " " + JIGSAW[1], Cause.CAGES_APART, "regions"),
                arguments(outlined, Cause.CAGES_APART, "regions"),
                arguments("id,cages,sums,solved\n" + row + row, Cause.CAGES_APART, "cages"),
                arguments(killer[3] + ";" + SOLUTION, Cause.CAGES_APART, "cages"),
                arguments(
                        "https://www.sudokuwiki.org/killersudoku.htm?bd=" + "121".repeat(27),
                        Cause.RULE_IN_WORDS,
                        "killer"),
                arguments(
                        fPuzzles(Samples.SEVERAL, ",'ruleset':'Grey cells are even.'"),
                        Cause.RULE_TEXT,
                        "Grey cells are even."),
                arguments(
                        fPuzzles(GIVENS, ",'ruleset':'One lies.','solution':'" + Samples.EASY.solution() + "'"),
                        Cause.RULE_TEXT,
                        "One lies."),
                arguments(
                        pad(GIVENS, ",'metadata':{'solution':'" + Samples.EASY.solution() + "'}"),
                        Cause.OTHER_SOLUTION,
                        "states a solution"),
                arguments(pad(GIVENS, ",'metadata':{'sandwich':true}"), Cause.RULE, "sandwich"),
                arguments(pad(GIVENS, ",'cages':[{'cells':[[0,0],[0,1]]}]"), Cause.CAGE_KIND, "r1c1"),
                arguments(pad(GIVENS, ",'lines':[{'wayPoints':[[0,0],[1,1]]}]"), Cause.RULE_DRAWN, "lines"),
                arguments(
                        "{\"code\":\"a5c1\",\"more\":{\"solution\":\"" + SOLUTION + "\"}}",
                        Cause.NO_PUZZLE,
                        "no puzzle"));
    }

    @ParameterizedTest
    @MethodSource("rulesThatWeCannotRead")
    void rulesThatCannotBeReadAreRefusedOnce(String text, Cause cause, String words) {
        refused(text, cause, words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,8.3E+80", "2;8,30004E+79", "8.3E+80", "2,N/A", "2,", "2,12345", "#2,8E+80"})
    void aRowWithNoPuzzleIsReportedWhereverItStands(String bad) {
        String separator = bad.contains(";") ? ";" : ",";
        String good = "1" + separator + LINE + "\n";
        for (String text : List.of(good + bad + "\n" + good, good + good + bad)) {
            Contents contents = PuzzleReader.readAll("id" + separator + "puzzle\n" + text);

            assertThat(contents.puzzles()).as(text).hasSize(2);
            assertThat(contents.faults()).as(text).hasSize(1);
        }
    }

    @Test
    void wordsBetweenPuzzlesOrInATablesFirstRowAreAFault() {
        for (String text : List.of(LINE + "\nhello\n" + LINE, "id,puzzle\n1,not known\n2," + LINE)) {
            assertThat(PuzzleReader.readAll(text).faults())
                    .map(FormatException::line)
                    .containsExactly(2);
        }
    }

    @Test
    void aRuleInAHeadingHoldsForTheWholeList() {
        Grid diagonal = Samples.NEEDS_TRIAL;
        String bare = diagonal.toString().replace("diagonal:", "") + "\n";

        assertThat(PuzzleReader.readAll("Diagonal puzzles\n" + bare + bare).puzzles())
                .map(Imported::givens)
                .containsExactly(diagonal, diagonal);
    }

    @Test
    void aKillerIsReadBesideOtherColumnsFromSudokuWikiAndFromSudokuPad() {
        StringBuilder colours = new StringBuilder("0".repeat(Cell.CLASSIC_COUNT));
        StringBuilder sums = new StringBuilder("00".repeat(Cell.CLASSIC_COUNT));
        List<String> cages = new ArrayList<>();
        for (Sum cage : KILLER.rules().sums()) {
            char colour = (char) IntStream.rangeClosed('1', '9')
                    .filter(free -> Cell.CLASSIC.stream()
                            .noneMatch(other -> colours.charAt(other.index()) == free && touches(cage, other)))
                    .findFirst()
                    .orElseThrow();
            cage.cells().forEach(cell -> colours.setCharAt(cell.index(), colour));
            int at = 2 * cage.cells().first().index();
            sums.replace(at, at + 2, "%02d".formatted(cage.total()));
            cages.add("{'value':'" + cage.total() + "','cells':"
                    + cage.cells().toList().stream()
                            .map(cell -> List.of(cell.row(), cell.column()))
                            .toList() + "}");
        }
        String link = "https://www.sudokuwiki.org/killersudoku.htm?bd=" + colours + "," + sums;

        for (String text : List.of(
                link,
                link.replace(",", "%2C"),
                "puzzle,rating\n" + KILLER + ",3",
                KILLER + ",3,hard",
                "7," + KILLER + ",3",
                KILLER + "\nPage top\nReply",
                pad(KILLER, ",'cages':" + cages))) {
            assertThat(only(text).givens()).isEqualTo(KILLER);
        }
        refused(link.substring(0, link.length() - 9), Cause.LINK, "cut short");
    }

    private static boolean touches(Sum cage, Cell other) {
        return !cage.cells()
                .filter(cell -> Math.abs(cell.row() - other.row()) + Math.abs(cell.column() - other.column()) == 1)
                .isEmpty();
    }

    private static String rows(String cells) {
        return cells.replaceAll(".{9}", "$0\n");
    }

    private static String sign(Grid grid, Cell cell) {
        return grid.get(cell) == 0 ? "" : "" + grid.get(cell);
    }

    private static String table(Function<Cell, String> tag) {
        return Cell.CLASSIC.stream()
                .map(cell -> (cell.column() == 0 ? "\n<tr>" : "") + tag.apply(cell))
                .collect(Collectors.joining("", "<table>", "</table>"));
    }

    private static String pad(Grid givens, String more) {
        return ("{'cellSize':50" + more + ",'cells':" + cells(givens, "") + "}").replace('\'', '"');
    }

    private static String fPuzzles(Grid givens, String more) {
        return ("{'size':9,'grid':" + cells(givens, ",'given':true") + more + "}").replace('\'', '"');
    }

    private static List<List<String>> cells(Grid givens, String more) {
        return IntStream.range(0, 9)
                .mapToObj(row -> Cell.CLASSIC.subList(9 * row, 9 * row + 9).stream()
                        .map(cell -> givens.get(cell) == 0 ? "{}" : "{'value':" + givens.get(cell) + more + "}")
                        .toList())
                .toList();
    }

    static Stream<String> givensThatLackTheirRule() {
        String givens = Samples.SEVERAL.toString();
        List<Integer> sums = IntStream.range(10, 40).boxed().toList();
        return Stream.of(
                "{\"grid\":\"" + givens + "\",\"parts\":[{\"t\":13,\"c\":[0,1,2]}]}",
                rows(givens)
                        + sums.stream()
                                .map(sum -> "(" + sum + ", [" + 2 * sum + ", " + (2 * sum + 1) + ", 80])")
                                .collect(Collectors.joining(", ", "zz = [", "]")),
                rows(givens)
                        + sums.stream().map(sum -> "# " + sum + ": r1c1 r1c2\n").collect(Collectors.joining()),
                "Цифры на расстоянии хода коня не повторяются.\n" + rows(givens),
                "[{\"puzzle\": 8.3e+80}]");
    }

    @ParameterizedTest
    @MethodSource("givensThatLackTheirRule")
    void whatCannotBeAccountedForIsRefused(String text) {
        Contents contents = PuzzleReader.readAll(text);
        assertThat(contents.puzzles()).isEmpty();
        assertThat(contents.faults()).hasSize(1);
    }
}
