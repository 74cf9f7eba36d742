package nonet.format;

import static java.util.stream.Collectors.joining;
import static nonet.format.Readings.only;
import static nonet.format.Readings.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException.Fault;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Difficulty;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.Position;
import nonet.text.Language;
import nonet.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards other than the classic one, in our line and in other programs' codes. */
class OtherBoardsTest {
    private static final Map<Preset, Puzzle> PUZZLES = Preset.OFFERED.stream()
            .collect(Collectors.toMap(preset -> preset, preset -> Generator.generate(preset, Difficulty.EASY, 4)));

    private static final Grid JIGSAW = givens(Preset.JIGSAW);
    private static final String REGIONS =
            JIGSAW.toString().substring(JIGSAW.toString().length() - Cell.CLASSIC_COUNT);
    private static final Grid KILLER = Grid.empty(givens(Preset.KILLER).rules());
    private static final Grid DIAGONAL =
            Generator.generate(Preset.DIAGONAL, Difficulty.MEDIUM, 4).givens();
    private static final String CLASSIC = Samples.EASY.givens().toString();

    private static Grid givens(Preset preset) {
        return PUZZLES.get(preset).givens();
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aTaggedLineIsFoundAmongOtherFields(Preset preset) {
        Grid givens = givens(preset);
        String solution = PUZZLES.get(preset).solution().digits();

        for (String form : List.of(
                "%s",
                "%s\t%s\teasy", "%s,%s,1.5", "7;\"%s\";%s", "%s #Mine", "%s\n%s", "{\"puzzle\":\"%s\"}", "`%s`")) {
            assertThat(only(String.format(form, givens, solution)).givens())
                    .as(form)
                    .isEqualTo(givens);
        }
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aFormWritesABoardThatReadsBackOrRefusesIt(Preset preset) {
        Puzzle puzzle = PUZZLES.get(preset);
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
                                        + form.write(start, Blurb.NONE)
                                        + form.separator()
                                        + form.write(start, Blurb.NONE)
                                        + form.closing())
                                .puzzles())
                        .map(Imported::givens)
                        .containsExactly(puzzle.givens(), puzzle.givens());
            } else {
                assertThatThrownBy(() -> form.write(start, Blurb.NONE)).isInstanceOf(IllegalArgumentException.class);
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
        String[] parts = givens(Preset.KILLER).toString().split(":", -1);
        String rows = Spellings.rows(givens(Preset.KILLER), ".", "#", "", "", "", "\n") + "\n";
        String listed = KILLER.rules().sums().stream()
                .map(cage -> cage.total() + ": "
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
                Arguments.of("6x6:" + ".".repeat(36) + ":thermo@r1c1r1c2", Fault.BAD_CLUE, "“thermo@r1c1r1c2”"),
                Arguments.of("6x6:" + ".".repeat(36) + ":anti-knight=3", Fault.BAD_CLUE, "“anti-knight=3”"),
                Arguments.of("6x6:" + ".".repeat(36) + ":cage@r1c1r1c99", Fault.OFF_BOARD, "r1c99"),
                Arguments.of("6x6:" + ".".repeat(36) + ":windoku", Fault.UNSUITED, "6×6"),
                Arguments.of("12x12:G" + ".".repeat(143), Fault.BAD_DIGIT, "1 to C"),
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
        Grid killer = givens(Preset.KILLER);
        String cages = "," + walls(OtherBoardsTest::cage) + "," + soloSums();
        String regions = "," + walls(cell -> JIGSAW.rules().boxOf(cell));

        assertThat(only("2x2:" + Spellings.solo(givens(Preset.FOUR_BY_FOUR))).givens())
                .isEqualTo(givens(Preset.FOUR_BY_FOUR));
        assertThat(only("2x3:" + Spellings.solo(givens(Preset.SIX_BY_SIX))).givens())
                .isEqualTo(givens(Preset.SIX_BY_SIX));
        assertThat(only("https://example.org/solo.html#3x3x%3A" + Spellings.solo(DIAGONAL))
                        .givens())
                .isEqualTo(DIAGONAL);
        assertThat(only("9j:" + Spellings.solo(JIGSAW) + regions).givens()).isEqualTo(JIGSAW);
        assertThat(only("3x3k:" + Spellings.solo(killer) + cages).givens()).isEqualTo(killer);
        assertThat(only("3x3xk:zzzc" + cages).givens().rules().design())
                .isEqualTo(KILLER.rules().design().with(Preset.DIAGONAL.blank().clues()));
        assertThat(only("3x2:" + Spellings.solo(givens(Preset.SIX_BY_SIX)))
                        .givens()
                        .rules()
                        .boxOf(Cell.of(0))
                        .cells())
                .isEqualTo(CellSet.rectangle(0, 0, 3, 2));
        Map.of("2x4:", Preset.EIGHT_BY_EIGHT, "3x4:", Preset.TWELVE_BY_TWELVE, "4x4:", Preset.SIXTEEN_BY_SIXTEEN)
                .forEach((kind, preset) -> assertThat(
                                only(kind + Spellings.solo(givens(preset))).givens())
                        .isEqualTo(givens(preset)));
        refused("5x5:" + "a12b3_16c7d".repeat(17), Cause.SIZE, "25×25");
        refused("3x3:" + Spellings.solo(DIAGONAL) + "a", Cause.NOTATION, "Solo");
        refused("9j:" + Spellings.solo(JIGSAW) + regions + "_", Cause.NOTATION, "Solo");
        refused("3x3dt#123456789012345", Cause.SEED, "game id");
    }

    @Test
    void sumoCueGivesKillersAndJigsaws() {
        String numbers = each(
                cell -> 256 * cage(cell).total() + cage(cell).cells().first().index() + ":");
        String entries = each(cell -> cell.equals(cage(cell).cells().first())
                ? "=" + cage(cell).total()
                : "+" + cage(cell).cells().first().index());

        assertThat(only("3x3::k:" + numbers).givens()).isEqualTo(KILLER);
        assertThat(only("SumoCueV1" + entries).givens()).isEqualTo(KILLER);
        assertThat(only("SumoCueV1"
                                + each(cell -> "=" + JIGSAW.get(cell) + "J"
                                        + JIGSAW.rules().boxOf(cell).index()))
                        .givens())
                .isEqualTo(JIGSAW);
        assertThat(only("3x3:d:k:" + numbers).givens().rules().design().types())
                .containsExactly(RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL, RuleType.CAGE);
        refused("3x3::k:" + numbers + "770:", Cause.NOTATION, "SumoCue");
    }

    @Test
    void aShortKillerFollowsItsPointersInAllEightDirections() {
        String code = ",v." + "0".repeat(6) + ">j<" + "0".repeat(6) + "'^`" + "0".repeat(6) + "B<A<C<D<0" + "^0^0^0^00"
                + "0".repeat(36);
        String sound = code.replaceFirst(",v\\.", ".v,");

        assertThat(only(sound).givens().rules().sums())
                .map(cage -> cage.cells().size() + ":" + cage.total())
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
    void aSmallGridNeedsNoTag(Preset preset) {
        Grid givens = givens(preset);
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

    @ParameterizedTest
    @EnumSource(names = {"EIGHT_BY_EIGHT", "TWELVE_BY_TWELVE", "SIXTEEN_BY_SIXTEEN"})
    void aLargeGridNeedsNoTagWhateverItsSigns(Preset preset) {
        Grid givens = givens(preset);
        int size = preset.size();
        Map<String, IntFunction<String>> signs = Map.of(
                "numbers", digit -> "" + digit,
                "padded", digit -> digit == 0 ? " ." : String.format(Locale.ROOT, "%2d", digit),
                "then letters", digit -> digit == 0 ? "." : "" + Character.forDigit(digit, 17),
                "letters", digit -> digit == 0 ? "_" : "" + (char) ('A' + digit - 1),
                "from zero", digit -> digit == 0 ? "." : "" + DigitSet.symbol(digit % size));
        signs.forEach((name, sign) -> {
            List<List<String>> rows = givens.rules().rows().stream()
                    .map(row -> row.cells().toList().stream()
                            .map(cell -> sign.apply(givens.get(cell)))
                            .toList())
                    .toList();
            BiFunction<String, String, String> written = (between, end) ->
                    rows.stream().map(row -> String.join(between, row)).collect(joining(end));
            List<String> texts = new ArrayList<>(List.of(
                    written.apply(" ", "\n"),
                    "Monday\n\n" + written.apply(";", "\r\n") + "\nBy me",
                    written.apply(" | ", "\n----+----\n"),
                    written.apply(",", ",").replace(" ", ""),
                    "{\"grid\":[[\"" + written.apply("\",\"", "\"],[\"").replace(" ", "") + "\"]]}"));
            if (sign.apply(size).length() == 1) {
                texts.addAll(List.of(
                        written.apply("", ""), written.apply("", "\n"), "7\t" + written.apply("", "") + "\teasy"));
            }
            texts.forEach(text ->
                    assertThat(only(text).givens()).as("%s: %s", name, text).isEqualTo(givens));
        });
    }

    @Test
    void theDigitsAboveNineKeepTheirMarksInOurOwnForm() {
        Grid givens = givens(Preset.SIXTEEN_BY_SIXTEEN);
        List<Cell> blanks = givens.cellsWith(0).filter(cell -> cell.row() > 11).toList();
        Position game = new Move.Batch(List.of(
                        Samples.note(blanks.get(0), 1),
                        Samples.note(blanks.get(0), 12),
                        Samples.note(blanks.get(1), 12),
                        Move.write(Mode.CORNER, CellSet.of(blanks.get(2)), 16, false),
                        Move.write(Mode.DIGIT, CellSet.of(blanks.get(3)), 10, false),
                        new MarkMove.Link(new NoteLink(
                                new Candidate(blanks.get(0), 12), new Candidate(blanks.get(1), 12), true))))
                .applyTo(Position.start(givens));

        assertThat(TextForm.GAME.leavesOut(game)).isEmpty();
        assertThat(TextForm.FPUZZLES.leavesOut(game)).containsExactly(Layer.LINKS);
    }

    @Test
    void moreCagesThanLettersGoIntoTheGeneralLine() {
        Grid solution = Samples.EASY.solution();
        Grid killer = Grid.empty(Samples.killer(Cell.CLASSIC.stream()
                .limit(60)
                .map(cell -> new Clue(RuleType.CAGE, List.of(cell), solution.get(cell)))
                .toList()));

        assertThat(killer.toString()).startsWith("9x9:");
        assertThat(only(killer + ",easy").givens()).isEqualTo(killer);
        assertThat(Preset.of(killer.rules())).isEqualTo(Preset.KILLER);
    }

    @Test
    void aFewDigitsAreNoSmallGridUnlessTheyFitIt() {
        Grid six = givens(Preset.SIX_BY_SIX);
        String turned = IntStream.range(0, 36)
                .mapToObj(index -> "" + six.digits().charAt(index % 6 * 6 + index / 6))
                .collect(joining());

        assertThat(PuzzleReader.readAll("2021\n2022\n2023\n2024\n").puzzles()).isEmpty();
        assertThat(PuzzleReader.readAll("1000200030004000").puzzles()).isEmpty();
        refused(turned.replaceAll(".{6}", "$0\n"), Cause.BOX_SHAPE, "2 high and 3 wide");
    }

    @ParameterizedTest
    @EnumSource(to = "SIXTEEN_BY_SIXTEEN")
    void fPuzzlesGivesRegionsAndCages(Preset preset) {
        JsonObject json = fPuzzles(givens(preset));

        assertThat(only(link(json)).givens()).isEqualTo(givens(preset));
        assertThat(only(json.toString()).givens()).isEqualTo(givens(preset));
        assertThat(only(link(json)).title()).isEqualTo("Утро");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC|zipperline|[{lines:[[R1C1,R1C2]]}]|RULE|“zipperline”",
                "CLASSIC|killercage|[{cells:[R2C1,R2C2],value:\"<10\"}]|CAGE_KIND|r2c1",
                "CLASSIC|killercage|[{cells:[R0C1],value:3}]|RULES|r0c1",
                "CLASSIC|killercage|[{cells:[R1C1,R1C2],value:3},{cells:[R1C2,R1C3],value:4}]|RULES|r1c2 is in two cages",
                "CLASSIC|size|17|SIZE|17×17",
                "SIX_BY_SIX|killercage|[{cells:[R1C1,R1C2],value:12}]|RULES|cannot add up to 12",
                "SIX_BY_SIX|extraregion|[{cells:[R1C1,R7C1]}]|RULES|r7c1",
                "TWELVE_BY_TWELVE|killercage|[{cells:[R1C1,R1C2],value:9}]|RULES|up to 9×9"
            })
    void fPuzzlesNamesWhatWeDoNotPlay(Preset preset, String key, String value, Cause cause, String words) {
        JsonObject json = fPuzzles(givens(preset));
        json.add(key, JsonParser.parseString(value));

        refused(link(json), cause, words);
    }

    private static String link(JsonObject json) {
        return "https://www.f-puzzles.com/?load=" + LzString.pack(json.toString());
    }

    private static JsonObject fPuzzles(Grid givens) {
        Rules rules = givens.rules();
        JsonObject json = Spellings.fPuzzles(givens, givens);
        json.addProperty("antiking", false);
        json.addProperty("diagonal+", Preset.of(rules) == Preset.DIAGONAL);
        json.addProperty("diagonal-", Preset.of(rules) == Preset.DIAGONAL);
        json.add("extraregion", new JsonArray());
        json.add("killercage", new JsonArray());
        for (House house : rules.houses()) {
            if (house.kind() == House.Kind.EXTRA_BLOCK) {
                json.getAsJsonArray("extraregion").add(shape(house.cells()));
            }
            for (Cell cell : house.kind() == House.Kind.REGION ? house.cells() : CellSet.NONE) {
                JsonArray row = json.getAsJsonArray("grid").get(cell.row()).getAsJsonArray();
                row.get(cell.column()).getAsJsonObject().addProperty("region", house.index());
            }
        }
        for (Sum cage : rules.sums()) {
            JsonObject shape = shape(cage.cells());
            shape.addProperty("value", "" + cage.total());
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

    private static Sum cage(Cell cell) {
        return KILLER.rules().sums().stream()
                .filter(cage -> cage.cells().contains(cell))
                .findFirst()
                .orElseThrow();
    }

    private static String each(Function<Cell, String> code) {
        return Cell.CLASSIC.stream().map(code).collect(joining());
    }

    private static String soloSums() {
        return each(cell -> cell.equals(cage(cell).cells().first()) ? cage(cell).total() + "_" : "a");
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
