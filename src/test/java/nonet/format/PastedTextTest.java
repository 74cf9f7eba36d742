package nonet.format;

import static nonet.format.Readings.only;
import static nonet.format.Readings.refused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.format.FormatException.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Text as it comes from pages, forums and programs: read rightly, or refused with its cause. */
class PastedTextTest {
    private static final List<Puzzle> PUZZLES = List.of(
            Samples.EXPERT,
            Samples.EASY,
            Generator.generate(Difficulty.HARD, 2),
            Generator.generate(Difficulty.MEDIUM, 3));
    private static final List<Map<String, String>> SPELLINGS =
            PUZZLES.stream().map(PastedTextTest::spellings).toList();
    private static final List<Puzzle> GAPPED = List.of(withEmptyRow(0), withEmptyRow(4), withEmptyRow(8));
    private static final Grid GIVENS = Samples.EXPERT.givens();
    private static final String ROWS = Spellings.rows(GIVENS, ".", "#", "", "", "", "\n") + "\n";
    private static final String STRAY_SIGNS = "0123456789.,;|*+?<>[]\"- \t\nqZ";

    private static Map<String, String> spellings(Puzzle puzzle) {
        Map<String, String> texts = new Spellings(puzzle).ofGivens();
        texts.putAll(new Spellings(puzzle).ofGame());
        return texts;
    }

    static Set<String> names() {
        return SPELLINGS.get(0).keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everySpellingGivesTheGivensAndKeepsEntriesApart(String name) {
        for (Puzzle puzzle : PUZZLES) {
            Spellings spellings = new Spellings(puzzle);
            String text = SPELLINGS.get(PUZZLES.indexOf(puzzle)).get(name);
            Imported read = only(text);

            assertThat(read.givens()).as(text).isEqualTo(puzzle.givens());
            assertThat(read.position().grid())
                    .as(text)
                    .isEqualTo(spellings.ofGame().containsKey(name) ? spellings.played() : puzzle.givens());
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void anEmptyRowIsARowInEverySpelling(String name) {
        for (Puzzle puzzle : GAPPED) {
            String text = spellings(puzzle).get(name);

            assertThat(only(text).givens()).as(text).isEqualTo(puzzle.givens());
        }
    }

    private static Puzzle withEmptyRow(int row) {
        Grid givens = Samples.EXPERT.solution().without(CellSet.CLASSIC.filter(cell -> cell.row() == row));
        List<Cell> cells = new ArrayList<>(Cell.CLASSIC);
        Collections.shuffle(cells, new Random(row));
        for (Cell cell : cells) {
            givens = Grids.isProper(givens.with(cell, 0)) ? givens.with(cell, 0) : givens;
        }
        return new Puzzle(givens, Samples.EXPERT.solution(), Samples.EXPERT.rating(), 0);
    }

    /**
     * One wrong character can change what one cell says, and nothing else. A lost or doubled line changes no cell: it is
     * either a row, and the grid is then refused, or something around the grid.
     */
    @Property(tries = 4000, seed = "15")
    void aDamagedTextIsReadAsItSaysOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        int which = random.nextInt(PUZZLES.size());
        String name = List.copyOf(names()).get(random.nextInt(names().size()));
        String text = SPELLINGS.get(which).get(name);
        boolean byLine = text.lines().count() >= 9 && random.nextInt(4) == 0;
        String damaged = byLine ? withDamagedLine(text, random) : withDamagedCharacter(text, random);
        Contents contents = PuzzleReader.readAll(damaged);

        assertThat(contents.puzzles().size() + contents.faults().size()).isPositive();
        if (contents.faults().isEmpty()) {
            assertThat(changedCells(name, PUZZLES.get(which).givens(), contents))
                    .as("%s:%n%s", name, damaged)
                    .isLessThanOrEqualTo(byLine ? 0 : 1);
        } else {
            assertThat(contents.puzzles())
                    .as("%s:%n%s", name, damaged)
                    .noneMatch(puzzle -> puzzle.givens().isFull());
        }
    }

    /** Damage can part a grid from its solution or progress, which is then a second puzzle; the nearest counts. */
    private static int changedCells(String name, Grid givens, Contents contents) {
        // In a packed link one character can stand for any number of cells.
        if (name.equals("f-puzzles") || name.equals("sudokupad")) {
            return 0;
        }
        // Among candidates, a stray digit makes its lone peers candidates too.
        boolean mayLoseGivens = name.equals("sdx") || name.equals("spaced question marks");
        return contents.puzzles().stream()
                .map(Imported::givens)
                .map(read -> CellSet.CLASSIC.filter(
                        cell -> read.get(cell) != givens.get(cell) && !(mayLoseGivens && read.get(cell) == 0)))
                .mapToInt(CellSet::size)
                .min()
                .orElseThrow();
    }

    private static String withDamagedCharacter(String text, Random random) {
        int at = random.nextInt(text.length());
        String sign = "" + STRAY_SIGNS.charAt(random.nextInt(STRAY_SIGNS.length()));
        int kind = random.nextInt(3);
        return text.substring(0, at) + (kind == 0 ? "" : sign) + text.substring(kind == 1 ? at : at + 1);
    }

    private static String withDamagedLine(String text, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        if (random.nextBoolean()) {
            lines.remove(at);
        } else {
            lines.add(at, lines.get(at));
        }
        return String.join("\n", lines);
    }

    @Test
    void aTitleAndAnEmptyRowDoNotMakeUpForALostRow() {
        String sheet = Spellings.rows(GIVENS, "", "#", "", ";", "", "\n");

        refused(
                "Monday;;;;;;;;\n;;;;;;;;\n" + sheet.substring(sheet.indexOf('\n') + 1),
                Cause.ROW_IN_DOUBT,
                "8 of the 9");
    }

    @Test
    void aLostSpaceIsNamedByItsLine() {
        List<String> lines =
                new ArrayList<>(SPELLINGS.get(0).get("console").lines().toList());
        lines.set(5, lines.get(5).replaceFirst(" (?=\\|[^|]*$)", ""));

        assertThat(refused(String.join("\n", lines), Cause.MISALIGNED, "space").line())
                .isEqualTo(6);
    }

    @Test
    void aSolutionDoesNotStandInForItsBrokenPuzzle() {
        String broken = GIVENS.toString().substring(1);
        Grid solution = Samples.EXPERT.solution();

        refused(broken + "," + solution, Cause.LINE_LENGTH, "80");
        refused(broken + "\n" + solution, Cause.LINE_LENGTH, "80");
        refused("{\"p\": \"" + broken + "\", \"s\": \"" + solution + "\"}", Cause.LINE_LENGTH, "80");
        refused(
                ROWS.substring(10) + "\n" + Spellings.rows(solution, "", "#", "", "", "", "\n"),
                Cause.ROW_COUNT,
                "8 rows");
    }

    @Test
    void aLargeGridMayEndEachRowWithASeparator() {
        Grid givens =
                Generator.generate(Preset.TWELVE_BY_TWELVE, Difficulty.EASY, 1).givens();
        String rows = givens.digits().replace('.', '0').replaceAll("\\w", "$0,").replaceAll(".{24}", "$0\n");

        assertThat(PuzzleReader.readAll(rows).puzzles())
                .extracting(Imported::givens)
                .containsExactly(givens);
    }

    @Test
    void aSlipInALargeGridIsNamed() {
        String row = "1 0 0 12 0 0 6 0 0 3 0 0\n";
        refused(row.repeat(11) + row.substring(2), Cause.LARGE_ROWS, "end after 11");
        refused(row.repeat(11) + row.replace("6", "13"), Cause.LARGE_SIGN, "“13” in r12c7");
    }

    @Test
    void anEightByEightWithUprightBoxesIsRefusedThoughNothingClashes() {
        Grid upright = LongStream.range(0, 200)
                .mapToObj(seed -> Generator.generate(Preset.EIGHT_BY_EIGHT, Difficulty.MEDIUM, seed)
                        .givens())
                .map(Grids::transposed)
                .filter(grid -> grid.conflicts().isEmpty() && !Grids.isProper(grid))
                .findFirst()
                .orElseThrow();

        refused(upright.digits().replaceAll(".{8}", "$0\n"), Cause.BOX_SHAPE, "upright");
    }

    @Test
    void aTextThatIsNoPuzzleGetsOneMessage() {
        refused("Shopping\n12\nmilk\n3 4 5\neggs\n1,2,3,4,5\n".repeat(40), Cause.STRAY_CELLS, "5 cells");
        refused("order 123456789012345678901234567890\n".repeat(40), Cause.LINE_LENGTH, "30");
        refused("{\"name\": \"a\", \"sizes\": [1, 2, 3, 4, 5]}", Cause.NO_PUZZLE, "no puzzle");
        refused("{\"name\": \"a\",\n\"sizes\": [1, 2", Cause.JSON, "cut short");
        refused("https://example.org/s/Xy34", Cause.SHORT_LINK, "does not hold");
        refused("1 0 0 12 0 0 16 0 0 3 0 0 10 0 0 7\n".repeat(16), Cause.LARGE_GRID, "16×16");
        refused("1..C|..G.|.3..|A..7\n".repeat(16), Cause.LARGE_GRID, "16×16");
        refused("1..C..G..3..A..7".repeat(16), Cause.LARGE_GRID, "16×16");
    }

    @Test
    void aVagueFaultIsStillReportedOnceThereIsAPuzzle() {
        Contents contents = PuzzleReader.readAll("12345\nwords\n67891\n\n" + GIVENS);

        assertThat(contents.puzzles()).hasSize(1);
        assertThat(contents.faults()).map(FormatException::line).containsExactly(1, 3);
    }

    @Test
    void aBrokenLineOfJsonDoesNotStopTheOthers() {
        String good = "{\"p\": \"" + GIVENS + "\"}\n";
        Contents contents = PuzzleReader.readAll(good + "{\"p\": oops}\n" + good);

        assertThat(contents.puzzles()).map(Imported::line).containsExactly(1, 3);
        assertThat(contents.faults()).map(FormatException::line).containsExactly(2);
    }

    @Test
    void sourceCodeMayBeginLikeJson() {
        assertThat(only("{\n  \"puzzle\": \"" + GIVENS + "\", // today\n}").givens())
                .isEqualTo(GIVENS);
    }

    @Test
    void jsonAndPagesMayHaveLinesOfAnyLength() {
        String lists = "[" + Spellings.rows(GIVENS, "0", "#", "[", ",", "]", ",") + "]";
        String many = String.join(",", Collections.nCopies(300, lists));

        for (String text : List.of(
                "[" + many + "]",
                "{\"all\":[" + many + "]}",
                SPELLINGS.get(0).get("html").replace("\n", "").repeat(300))) {
            Contents contents = PuzzleReader.readAll(text);
            assertThat(contents.faults()).isEmpty();
            assertThat(contents.puzzles()).map(Imported::givens).hasSize(300).containsOnly(GIVENS);
        }
    }

    @Test
    void gridsThatContinueEachOtherStayApartWithoutCandidates() {
        Grid more = new Spellings(Samples.EXPERT).played();

        assertThat(PuzzleReader.readAll(ROWS + "\n" + Spellings.rows(more, ".", "#", "", "", "", "\n"))
                        .puzzles())
                .map(Imported::givens)
                .containsExactly(GIVENS, more);
    }

    @Test
    void lzStringReadsWhatTheLibraryWrote() {
        assertThat(LzString.unpack("IY0AkQhBGEQQWEEPhBBcIFMwBGaOqA==")).contains("aaaaaa Судоку abababab");
        assertThat(LzString.unpack("IY0AkQhBGEQQWEEPhBBcIFMwBGaOqA==".substring(0, 12)))
                .isEmpty();
    }
}
