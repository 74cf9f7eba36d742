package nonet.format;

import static java.util.stream.Collectors.joining;
import static nonet.format.Readings.only;
import static nonet.format.Readings.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Cage;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException.Fault;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.format.FormatException.Cause;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import nonet.text.Language;
import nonet.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards other than the classic one, in our line and in other programs' codes. */
class OtherBoardsTest {
    private static final Map<Variant, Puzzle> PUZZLES = Arrays.stream(Variant.values())
            .collect(Collectors.toMap(variant -> variant, variant -> Generator.generate(variant, Difficulty.EASY, 4)));

    private static final Grid JIGSAW = givens(Variant.JIGSAW);
    private static final String REGIONS =
            JIGSAW.toString().substring(JIGSAW.toString().length() - Cell.COUNT);
    private static final Grid KILLER = Grid.empty(givens(Variant.KILLER).rules());
    private static final Grid DIAGONAL =
            Generator.generate(Variant.DIAGONAL, Difficulty.MEDIUM, 4).givens();
    private static final String CLASSIC = Samples.EASY.givens().toString();

    private static Grid givens(Variant variant) {
        return PUZZLES.get(variant).givens();
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void aTaggedLineIsFoundAmongOtherFields(Variant variant) {
        Grid givens = givens(variant);
        String solution = PUZZLES.get(variant).solution().digits();

        for (String form : List.of(
                "%s",
                "%s\t%s\teasy", "%s,%s,1.5", "7;\"%s\";%s", "%s #Mine", "%s\n%s", "{\"puzzle\":\"%s\"}", "`%s`")) {
            assertThat(only(String.format(form, givens, solution)).givens())
                    .as(form)
                    .isEqualTo(givens);
        }
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void aFormWritesABoardThatReadsBackOrRefusesIt(Variant variant) {
        Puzzle puzzle = PUZZLES.get(variant);
        List<Cell> blanks = puzzle.givens().cellsWith(0).toList();
        Position game = new Move.Batch(List.of(
                        Samples.note(blanks.get(1), 3),
                        Move.write(Mode.COLOUR, CellSet.of(blanks.get(2)), 8, false),
                        Move.write(Mode.DIGIT, CellSet.of(blanks.get(0)), 2, false)))
                .applyTo(Position.start(puzzle.givens()));

        assertThat(only(TextForm.GAME.document(game)).position()).isEqualTo(game);
        for (TextForm form : TextForm.values()) {
            Position start = Position.start(puzzle.givens());
            if (form.holds(puzzle.givens().rules())) {
                assertThat(PuzzleReader.readAll(form.opening()
                                        + form.write(start)
                                        + form.separator()
                                        + form.write(start)
                                        + form.closing())
                                .puzzles())
                        .map(Imported::givens)
                        .containsExactly(puzzle.givens(), puzzle.givens());
            } else {
                assertThatThrownBy(() -> form.write(start)).isInstanceOf(IllegalArgumentException.class);
            }
        }
    }

    @Test
    void aTitleWithAColonIsNoTag() {
        for (String title : List.of(
                "Puzzle: ",
                "Easy:",
                "easy:",
                "puzzle:",
                "mine: ",
                "No12:",
                "3x3:",
                "classic:",
                "Killer: ",
                "Diagonal: ")) {
            assertThat(only(title + CLASSIC).givens()).as(title).hasToString(CLASSIC);
        }
    }

    @Test
    void aRuleThatOnlyWordsNameIsAppliedOrRefusedButNeverDropped() {
        String rows = Spellings.rows(DIAGONAL, ".", "#", "", " ", "", "\n");

        assertThat(only("Sudoku X, 3 May\n" + rows).givens()).isEqualTo(DIAGONAL);
        assertThat(only(rows + "\nBoth diagonals hold each digit once.").givens())
                .isEqualTo(DIAGONAL);
        assertThat(only("https://example.org/sudokux.htm?bd=" + DIAGONAL.digits())
                        .givens())
                .isEqualTo(DIAGONAL);
        refused("Thermo sudoku\n" + rows, Cause.RULE_IN_WORDS, "Thermo");
        refused("{\"grid\": \"" + CLASSIC + "\", \"cages\": [{\"sum\": 3}]}", Cause.RULE_IN_WORDS, "cages");
    }

    @Test
    void givensWithTheirCagesInWordsAreRefused() {
        String[] parts = givens(Variant.KILLER).toString().split(":", -1);
        String rows = Spellings.rows(givens(Variant.KILLER), ".", "#", "", "", "", "\n") + "\n";
        String listed = KILLER.rules().cages().stream()
                .map(cage -> cage.sum() + ": "
                        + cage.cells().toList().stream().map(Cell::toString).collect(joining(" ")))
                .collect(joining("\n"));

        for (String text : List.of(
                rows + parts[2].replaceAll(".{9}", "$0\n") + parts[3],
                parts[2].replaceAll(".{9}", "$0\n") + "\n" + rows,
                parts[1] + "\n" + parts[2] + "\n" + parts[3],
                parts[1] + " " + parts[2] + " " + parts[3],
                rows + "\n" + listed,
                rows + listed.replaceAll("(?m)^", "Cage "))) {
            refused(text, Cause.CAGES_APART, "givens alone");
        }
    }

    static Stream<Arguments> malformed() {
        String[] killer = KILLER.toString().split(":", -1);
        String map = "killer:" + killer[1] + ":" + killer[2] + ":";
        String pair = "killer:" + killer[1] + ":AA" + ".".repeat(79) + ":";
        String jigsaw = "jigsaw:" + JIGSAW.digits() + ":";
        String oneMore = Pattern.compile("(?<=,)1[0-4](?=,)")
                .matcher(killer[3])
                .replaceFirst(sum -> "" + (Integer.parseInt(sum.group()) + 1));
        return Stream.of(
                Arguments.of("samurai:" + CLASSIC, Fault.UNKNOWN_TAG, "“samurai”"),
                Arguments.of("Anti-knight:" + CLASSIC, Fault.UNKNOWN_TAG, "“Anti-knight”"),
                Arguments.of("jigsaw:" + JIGSAW.digits(), Fault.PART_COUNT, "3 parts"),
                Arguments.of("diagonal:" + CLASSIC.substring(1), Fault.CELL_COUNT, "not 80"),
                Arguments.of("4x4:5...............", Fault.BAD_DIGIT, "“5”"),
                Arguments.of(jigsaw + REGIONS.substring(1), Fault.MAP_LENGTH, "not 80"),
                Arguments.of(jigsaw + "!" + REGIONS.substring(1), Fault.BAD_NAME, "“!”"),
                Arguments.of(jigsaw + REGIONS.replaceFirst("2", "1"), Fault.REGION_SIZE, "r1c1 needs 9 cells, not 10"),
                Arguments.of(JIGSAW.digits() + REGIONS.replaceFirst("2", "1"), Fault.REGION_SIZE, "not 10"),
                Arguments.of(map + killer[3] + ",5", Fault.SUM_COUNT, "number of sums"),
                Arguments.of(pair + "ten", Fault.BAD_SUM, "“ten”"),
                Arguments.of(pair + "18", Fault.CAGE_SUM, "2-cell cage that starts at r1c1 cannot add up to 18"),
                Arguments.of(pair.replace("AA........", "A".repeat(10)) + "45", Fault.CAGE_SIZE, "10 cells"),
                Arguments.of(map + oneMore, Fault.TOTAL, "not 406"));
    }

    @ParameterizedTest(name = "{1} {2}")
    @MethodSource("malformed")
    void aMalformedLineGetsItsNumberAndCause(String line, Fault fault, String words) {
        FormatException refusal = refused("# Boards\n" + line, Cause.RULES, words);

        assertThat(refusal.line()).isEqualTo(2);
        assertThat(refusal.key()).isEqualTo(Messages.key("format.rules", fault));
    }

    @Test
    void everyFaultOfTheRulesHasWords() {
        Messages text = new Messages(Language.ENGLISH);

        assertThat(Fault.values()).allMatch(fault -> text.has(Messages.key("format.rules", fault)));
    }

    @Test
    void soloGivesEveryKindThatWePlayAndNamesTheOthers() {
        Grid killer = givens(Variant.KILLER);
        String cages = "," + walls(OtherBoardsTest::cage) + "," + soloSums();
        String regions = "," + walls(cell -> JIGSAW.rules().boxOf(cell));

        assertThat(only("2x2:" + Spellings.solo(givens(Variant.FOUR_BY_FOUR))).givens())
                .isEqualTo(givens(Variant.FOUR_BY_FOUR));
        assertThat(only("2x3:" + Spellings.solo(givens(Variant.SIX_BY_SIX))).givens())
                .isEqualTo(givens(Variant.SIX_BY_SIX));
        assertThat(only("https://example.org/solo.html#3x3x%3A" + Spellings.solo(DIAGONAL))
                        .givens())
                .isEqualTo(DIAGONAL);
        assertThat(only("9j:" + Spellings.solo(JIGSAW) + regions).givens()).isEqualTo(JIGSAW);
        assertThat(only("3x3k:" + Spellings.solo(killer) + cages).givens()).isEqualTo(killer);
        refused("3x3xk:zzzc" + cages, Cause.RULE_MIX, "“diagonal” and “killer”");
        refused("6j:zj,a_b", Cause.RULE_MIX, "“6×6” and “jigsaw”");
        refused("3x2:" + Spellings.solo(givens(Variant.SIX_BY_SIX)), Cause.BOX_SHAPE, "two rows high");
        refused("4x4:" + "a12b3_16c7d".repeat(17), Cause.SIZE, "16×16");
        refused("3x3:" + Spellings.solo(DIAGONAL) + "a", Cause.NOTATION, "Solo");
        refused("9j:" + Spellings.solo(JIGSAW) + regions + "_", Cause.NOTATION, "Solo");
        refused("3x3dt#123456789012345", Cause.SEED, "game id");
    }

    @Test
    void sumoCueGivesKillersAndJigsaws() {
        String numbers =
                each(cell -> 256 * cage(cell).sum() + cage(cell).cells().first().index() + ":");
        String entries = each(cell -> cell.equals(cage(cell).cells().first())
                ? "=" + cage(cell).sum()
                : "+" + cage(cell).cells().first().index());

        assertThat(only("3x3::k:" + numbers).givens()).isEqualTo(KILLER);
        assertThat(only("SumoCueV1" + entries).givens()).isEqualTo(KILLER);
        assertThat(only("SumoCueV1"
                                + each(cell -> "=" + JIGSAW.get(cell) + "J"
                                        + JIGSAW.rules().boxOf(cell).index()))
                        .givens())
                .isEqualTo(JIGSAW);
        refused("3x3:d:k:" + numbers, Cause.RULE_MIX, "diagonal");
        refused("3x3::k:" + numbers + "770:", Cause.NOTATION, "SumoCue");
    }

    @Test
    void aShortKillerFollowsItsPointersInAllEightDirections() {
        String code = ",v." + "0".repeat(6) + ">j<" + "0".repeat(6) + "'^`" + "0".repeat(6) + "B<A<C<D<0" + "^0^0^0^00"
                + "0".repeat(36);
        String sound = code.replaceFirst(",v\\.", ".v,");

        assertThat(only(sound).givens().rules().cages())
                .map(cage -> cage.cells().size() + ":" + cage.sum())
                .containsExactly("9:45", "3:11", "3:10", "3:12", "3:13");
        refused(code, Cause.POINTER, "r1c1");
        refused(sound.replace("B<", "><"), Cause.POINTER, "r4c1");
        refused(sound + "0", Cause.LINE_LENGTH, "82");
    }

    @Test
    void aJigsawIsItsCellsAndThenItsRegions() {
        String letters = REGIONS.chars()
                .mapToObj(name -> Character.toString(name - '1' + 'A'))
                .collect(joining());

        for (String regions : List.of(REGIONS, letters, " " + REGIONS, "\n" + REGIONS)) {
            assertThat(only(JIGSAW.digits() + regions).givens()).isEqualTo(JIGSAW);
        }
        assertThat(only((JIGSAW.digits() + REGIONS).replaceAll(".{9}", "$0\n")).givens())
                .isEqualTo(JIGSAW);
        assertThat(only(CLASSIC + Samples.EASY.solution()).givens()).hasToString(CLASSIC);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR_BY_FOUR", "SIX_BY_SIX"})
    void aSmallGridNeedsNoTag(Variant variant) {
        Grid givens = givens(variant);
        String lists = "[" + Spellings.rows(givens, "0", "#", "[", ",", "]", ",") + "]";

        for (String text : List.of(
                givens.digits(),
                Spellings.rows(givens, "0", "#", "", "", "", "\n"),
                "Monday\n" + Spellings.rows(givens, ".", "#", "", " ", "", "\n\n"),
                Spellings.rows(givens, "", "#", "", ";", "", "\n"),
                Spellings.rows(givens, " ", "#", "| ", " | ", " |", "\n"),
                "grid = " + lists,
                "{\"grid\": " + lists + "}")) {
            assertThat(only(text).givens()).as(text).isEqualTo(givens);
        }
    }

    @Test
    void aFewDigitsAreNoSmallGridUnlessTheyFitIt() {
        Grid six = givens(Variant.SIX_BY_SIX);
        String turned = IntStream.range(0, 36)
                .mapToObj(index -> "" + six.digits().charAt(index % 6 * 6 + index / 6))
                .collect(joining());

        assertThat(PuzzleReader.readAll("2021\n2022\n2023\n2024\n").puzzles()).isEmpty();
        assertThat(PuzzleReader.readAll("1000200030004000").puzzles()).isEmpty();
        refused(turned.replaceAll(".{6}", "$0\n"), Cause.BOX_SHAPE, "two rows high");
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void fPuzzlesGivesEveryBoardThatWePlay(Variant variant) {
        JsonObject json = fPuzzles(givens(variant));

        assertThat(only(link(json)).givens()).isEqualTo(givens(variant));
        assertThat(only(json.toString()).givens()).isEqualTo(givens(variant));
        assertThat(only(link(json)).title()).isEqualTo("Утро");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC|antiknight|true|RULE|“antiknight”",
                "CLASSIC|thermometer|[{lines:[[R1C1,R1C2]]}]|RULE|“thermometer”",
                "CLASSIC|diagonal+|true|ONE_DIAGONAL|one diagonal",
                "CLASSIC|extraregion|[{cells:[R1C1,R5C5]}]|RULE|“extraregion”",
                "CLASSIC|killercage|[{cells:[R2C1,R2C2]}]|CAGE_KIND|r2c1",
                "CLASSIC|killercage|[{cells:[R0C1],value:3}]|NOTATION|f-puzzles",
                "CLASSIC|size|16|SIZE|16×16",
                "DIAGONAL|killercage|[{cells:[R1C1,R1C2],value:9}]|RULE_MIX|“diagonal” and “killer”",
                "SIX_BY_SIX|killercage|[{cells:[R1C1,R1C2],value:9}]|RULE_MIX|“6×6” and “killer”"
            })
    void fPuzzlesNamesWhatWeDoNotPlay(Variant variant, String key, String value, Cause cause, String words) {
        JsonObject json = fPuzzles(givens(variant));
        json.add(key, JsonParser.parseString(value));

        refused(link(json), cause, words);
    }

    private static String link(JsonObject json) {
        return "https://www.f-puzzles.com/?load=" + LzPacker.pack(json.toString());
    }

    private static JsonObject fPuzzles(Grid givens) {
        Rules rules = givens.rules();
        JsonObject json = Spellings.fPuzzles(givens, givens);
        json.addProperty("antiking", false);
        json.addProperty("diagonal+", rules.variant() == Variant.DIAGONAL);
        json.addProperty("diagonal-", rules.variant() == Variant.DIAGONAL);
        json.add("extraregion", new JsonArray());
        json.add("killercage", new JsonArray());
        for (House house : rules.houses()) {
            if (house.kind() == House.Kind.WINDOW) {
                json.getAsJsonArray("extraregion").add(shape(house.cells()));
            }
            for (Cell cell : house.kind() == House.Kind.REGION ? house.cells() : CellSet.NONE) {
                JsonArray row = json.getAsJsonArray("grid").get(cell.row()).getAsJsonArray();
                row.get(cell.column()).getAsJsonObject().addProperty("region", house.index());
            }
        }
        for (Cage cage : rules.cages()) {
            JsonObject shape = shape(cage.cells());
            shape.addProperty("value", "" + cage.sum());
            json.getAsJsonArray("killercage").add(shape);
        }
        return json;
    }

    private static JsonObject shape(CellSet cells) {
        JsonArray names = new JsonArray();
        cells.forEach(cell -> names.add(cell.toString().toUpperCase(Locale.ROOT)));
        JsonObject shape = new JsonObject();
        shape.add("cells", names);
        return shape;
    }

    private static Cage cage(Cell cell) {
        return KILLER.rules().cages().stream()
                .filter(cage -> cage.cells().contains(cell))
                .findFirst()
                .orElseThrow();
    }

    private static String each(Function<Cell, String> code) {
        return Cell.ALL.stream().map(code).collect(joining());
    }

    private static String soloSums() {
        return each(cell -> cell.equals(cage(cell).cells().first()) ? cage(cell).sum() + "_" : "a");
    }

    /** Solo's code for the walls between cells of different shapes. */
    private static String walls(Function<Cell, Object> shapeOf) {
        StringBuilder edges = new StringBuilder();
        for (int edge = 0; edge < 144; edge++) {
            int line = edge % 72 / 8;
            Cell first = edge < 72 ? Cell.at(line, edge % 8) : Cell.at(edge % 8, line);
            Cell second = Cell.of(first.index() + (edge < 72 ? 1 : 9));
            edges.append(shapeOf.apply(first).equals(shapeOf.apply(second)) ? ' ' : '|');
        }
        return Pattern.compile(" *\\|")
                .matcher(edges + "|")
                .replaceAll(run -> run.group().length() == 1
                        ? "_"
                        : Character.toString('a' + run.group().length() - 2));
    }
}
