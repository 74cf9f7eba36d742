package nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nonet.format.Readings.only;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.format.FormatException.Cause;
import nonet.game.Position;
import nonet.text.FileErrorText;
import nonet.text.Language;
import nonet.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
    private static final Grid GIVENS = Samples.EXPERT.givens();
    private static final String LINE = GIVENS.toString();
    private static final String ROWS = LINE.replaceAll(".{9}", "$0\n");
    private static final Cell BLANK = GIVENS.cellsWith(0).first();

    private static String sheet(String grid, String separator) {
        return grid.replaceAll("(?<=.)(?=.)", separator).replace(".", "");
    }

    static Stream<Arguments> forms() {
        String boxed = TextForm.GRID.document(Position.start(GIVENS));
        String solution = Samples.EXPERT.solution().toString();
        String wide = ROWS.chars()
                .mapToObj(each -> Character.toString(each == '\n' ? each : each + 0xFEE0))
                .collect(Collectors.joining());
        return Stream.of(
                arguments("zeros", LINE.replace('.', '0')),
                arguments("dashes", LINE.replace('.', '-')),
                arguments("hash and rating", "0a1b2c3d4e5f " + LINE + " 4.2"),
                arguments("comment", "# 2026\n" + LINE + " #Level 3"),
                arguments("csv with solution", "Puzzle,Solution,Givens\n" + LINE + "," + solution + ",28"),
                arguments("solution below", ROWS + "\n" + solution.replaceAll(".{9}", "$0\n")),
                arguments("81 fields", sheet(LINE, ",")),
                arguments("rows on a line", ROWS.replace('\n', ' ')),
                arguments("title and date", "Puzzle 12\n25.12.2026\n\n" + ROWS),
                arguments("number above", "1465\n" + ROWS),
                arguments("abbreviation above", "No. 1234\n" + ROWS),
                arguments("page number below", ROWS + "12\n\n- 12 -"),
                arguments("quoted in a mail", ROWS.replaceAll("(?m)^", "> ")),
                arguments("unicode line ends", ROWS.replace('\n', '\u2028')),
                arguments("double spaced", ROWS.replace("\n", "\n\n")),
                arguments("old mac line ends", ROWS.replace('\n', '\r')),
                arguments("doubled returns", ROWS.replace("\n", "\r\r\n")),
                arguments("full width", wide),
                arguments("autocorrected dots", ROWS.replace("...", "…")),
                arguments("hard spaces", boxed.replace(' ', '\u00a0')),
                arguments(
                        "box drawing", boxed.replace('|', '│').replace('-', '─').replace('+', '┼')),
                arguments("spaces for blanks", boxed.replace('.', ' ')),
                arguments("dashes for blanks", boxed.replace('.', '-')),
                arguments("tabs", sheet(ROWS, "\t")),
                arguments("semicolons under a title", "Судоку № 7;;;;;;;;\n;;;;;;;;\n" + sheet(ROWS, ";")),
                arguments("decimals", sheet(ROWS, ",").replaceAll("\\d", "\"$0.0\"")),
                arguments(
                        "exponents", sheet(ROWS.replace('.', '0'), " ").replaceAll("\\d", "$0.000000000000000000e+00")),
                arguments("bare exponents", sheet(ROWS.replace('.', '0'), ",").replaceAll("\\d", "$0E+00")),
                arguments("column numbers", "1,2,3,4,5,6,7,8,9\n" + sheet(ROWS, ",")),
                arguments("margin column", sheet(ROWS, ";").replaceAll("(?m)^", ";")),
                arguments("markdown", sheet(ROWS, " | ").replaceAll("(?m)^.+$", "| $0 |")),
                arguments(
                        "nested lists",
                        "[" + sheet(ROWS.replace('.', '0'), ", ").replaceAll("(?m)^.+$", "[$0],") + "]"),
                arguments("short link", "see https://sudokuexchange.com/play/?s=" + shortCode() + "."),
                arguments("wiki link", "https://www.sudokuwiki.org/sudoku.htm?bd=" + LINE.replace('.', '0')));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void everyWayOfWritingItGivesTheSamePuzzle(String name, String text) {
        assertThat(only(text).givens()).as(name).isEqualTo(GIVENS);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true", "windows-1251,false"})
    void everyEncodingGivesTheSamePuzzleAndTitle(String charset, boolean mark) throws IOException {
        byte[] bytes = ((mark ? "\ufeff" : "") + "Задача дня\r\n" + ROWS).getBytes(Charset.forName(charset));

        assertThat(PuzzleReader.readAll(new ByteArrayInputStream(bytes)).puzzles())
                .containsExactly(new Imported(GIVENS, List.of(), "Задача дня", "", 2));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251,Судоку",
        "windows-1251,Яма",
        "windows-1251,ЗАДАЧА №5",
        "windows-1251,Лёгкая",
        "windows-1252,Café",
        "windows-1252,It’s easy — 5",
        "UTF-8,Я",
        "UTF-8,é",
        "UTF-8,数独"
    })
    void aShortTitleIsReadAsNotepadAndExcelSaveIt(String charset, String title) throws IOException {
        byte[] bytes = ((LINE + "\r\n").repeat(500) + LINE + " #" + title + "\r\n").getBytes(Charset.forName(charset));

        assertThat(PuzzleReader.readAll(new ByteArrayInputStream(bytes))
                        .puzzles()
                        .get(500)
                        .title())
                .isEqualTo(title);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "٠١٢٣٤٥٦٧٨٩",
                "۰۱۲۳۴۵۶۷۸۹",
                "०१२३४५६७८९",
                "๐๑๒๓๔๕๖๗๘๙",
                "〇一二三四五六七八九",
                ".፩፪፫፬፭፮፯፰፱",
                "𞥐𞥑𞥒𞥓𞥔𞥕𞥖𞥗𞥘𞥙",
                "⓪①②③④⑤⑥⑦⑧⑨",
                "⓿❶❷❸❹❺❻❼❽❾"
            })
    void digitsOfAnyScriptGiveTheSamePuzzle(String digits) {
        int[] signs = digits.codePoints().toArray();
        String zeros = LINE.replace('.', '0');
        for (String text :
                List.of(zeros, ROWS, sheet(ROWS, ";"), "<opensudoku><game data='" + zeros + "'/></opensudoku>")) {
            String written = text.chars()
                    .mapToObj(each -> Character.toString(Character.isDigit(each) ? signs[each - '0'] : each))
                    .collect(Collectors.joining());

            assertThat(only(written).givens()).isEqualTo(GIVENS);
        }
    }

    @ParameterizedTest
    @CsvSource({"2000,0", "2001,1", "2500,1"})
    void eachPuzzleTakesTwoThousandMovesAndOneMessageForAnyMore(int moves, int messages) {
        String game = ROWS
                + IntStream.range(0, moves)
                        .mapToObj(move -> String.format(Locale.ROOT, "I%02d%d\n", BLANK.index(), 1 + move % 2))
                        .collect(Collectors.joining());
        Contents contents = PuzzleReader.readAll(game + game);

        assertThat(contents.puzzles()).map(puzzle -> puzzle.progress().size()).containsExactly(2000, 2000);
        assertThat(contents.faults()).hasSize(2 * messages).allMatch(fault -> fault.reason() == Cause.MANY_MOVES);
    }

    static Stream<Arguments> faults() {
        String xml = "<?xml version=\"1.0\"?>\n";
        return Stream.of(
                arguments(LINE.substring(1), 1, Cause.LINE_LENGTH, "80"),
                arguments("\n" + LINE.substring(1) + "q", 2, Cause.CHARACTER, "“q”"),
                arguments(ROWS.substring(0, 30) + ROWS.substring(31), 4, Cause.ROW_LENGTH, "row 4 has 8 cells"),
                arguments(ROWS.substring(0, 30) + "?" + ROWS.substring(31), 4, Cause.CHARACTER, "“?”"),
                arguments(ROWS.substring(10), 1, Cause.ROW_COUNT, "8 rows"),
                arguments(ROWS + "123......\n", 1, Cause.ROW_COUNT, "10 rows"),
                arguments(sheet(ROWS, "\t").replaceFirst("\\d", "#N/A"), 1, Cause.CHARACTER, "“#N/A”"),
                arguments(sheet(ROWS, "\t").replaceFirst("\\d", "3 or 4"), 1, Cause.CHARACTER, "“3or4”"),
                arguments(LINE.substring(1) + " 4", 1, Cause.LINE_LENGTH, "80"),
                arguments("12345", 1, Cause.STRAY_CELLS, "5 cells"),
                arguments("hello", 1, Cause.NOT_A_PUZZLE, "hello"),
                arguments("", 0, Cause.NO_PUZZLE, "no puzzle"),
                arguments("MZ\3\4\0\0\0\0\0\0\0\0", 0, Cause.NOT_TEXT, "not a text file"),
                arguments("<p>one\ntwo\0", 0, Cause.NOT_TEXT, "not a text file"),
                arguments("{\"a\":".repeat(40), 1, Cause.JSON_DEPTH, "32 levels"),
                arguments("{\"a\":\"" + "b".repeat(1_100_000) + "\"}", 1, Cause.LONG_STRING, "limit"),
                arguments("1".repeat(50_000), 1, Cause.LONG_LINE, "20000"),
                arguments("https://sudokuexchange.com/play/?s=123", 1, Cause.LINK, "cut short"),
                arguments(xml + "<opensudoku><game", 2, Cause.XML, "broken"),
                arguments(xml + "<a>".repeat(100), 2, Cause.XML_DEPTH, "32"),
                arguments(xml + "<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>", 2, Cause.XML_DOCTYPE, "entities"));
    }

    @ParameterizedTest(name = "{2} {3}")
    @MethodSource("faults")
    void aFaultNamesItsLineAndCause(String text, int line, Cause cause, String words) {
        Contents contents = PuzzleReader.readAll(text);

        assertThat(contents.puzzles()).isEmpty();
        assertThat(contents.faults()).map(FormatException::reason).containsExactly(cause);
        assertThat(contents.faults().get(0).line()).isEqualTo(line);
        assertThat(FileErrorText.of(
                        new Messages(Language.ENGLISH), contents.faults().get(0)))
                .contains(words);
    }

    @Test
    void aShortGridDoesNotBorrowFromTheNext() {
        Contents contents = PuzzleReader.readAll(ROWS.substring(10) + "\n" + ROWS + "\n" + ROWS + "1........");

        assertThat(contents.puzzles()).map(Imported::givens).containsExactly(GIVENS);
        assertThat(contents.faults()).map(FormatException::line).containsExactly(1, 20);
    }

    @Test
    void anEmptySpreadsheetRowIsPartOfTheGridOnlyWhereThatIsCertain() {
        Grid gap = GIVENS.without(Rules.CLASSIC.rows().get(4).cells());
        Grid edge = Grid.EMPTY;
        for (int row = 1; row < 9; row++) {
            edge = edge.with(Cell.at(row, row), row);
        }

        assertThat(only(sheet(gap.toString().replaceAll(".{9}", "$0\n"), ";")).givens())
                .isEqualTo(gap);
        assertThat(PuzzleReader.readAll(sheet(edge.toString().replaceAll(".{9}", "$0\n"), ";") + ";;;;;;;;")
                        .faults())
                .map(FormatException::reason)
                .containsExactly(Cause.UNCLEAR_BLANKS);
    }

    @Test
    void entriesAndNotesComeAlong() {
        int index = BLANK.index();
        Cell second = GIVENS.cellsWith(0).toList().get(30);
        int struck = Candidates.of(GIVENS).get(second).first();
        String marked = LINE.substring(0, index) + "+7" + LINE.substring(index + 1);
        String removed = "" + struck + (second.row() + 1) + (second.column() + 1);

        for (String text : List.of(
                ":0000:x:" + marked + ":" + removed + "::",
                ROWS + String.format("%nI%02d7%nE%02d00%d", index, second.index(), struck))) {
            Position position = only(text).position();
            assertThat(position.givens()).isEqualTo(GIVENS);
            assertThat(position.digit(BLANK)).isEqualTo(7);
            assertThat(position.notes(second))
                    .isEqualTo(Candidates.of(position.grid()).get(second).without(struck));
        }
    }

    @Property(tries = 1500, seed = "3")
    void aMutatedFileGivesPuzzlesOrOurOwnFaults(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> texts = Stream.concat(
                        forms().map(form -> (String) form.get()[1]),
                        Arrays.stream(TextForm.values())
                                .map(form -> form.document(
                                        Samples.randomGame("g", 1, 20).position())))
                .toList();
        byte[] bytes = texts.get(random.nextInt(texts.size())).getBytes(UTF_8);
        for (int change = 1 + random.nextInt(4); change > 0 && bytes.length > 0; change--) {
            int at = random.nextInt(bytes.length);
            switch (random.nextInt(6)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1 -> bytes[at] = (byte) random.nextInt(256);
                case 2 -> bytes[at] = '\n';
                default -> bytes[at] = bytes[random.nextInt(bytes.length)];
            }
        }
        Contents contents = PuzzleReader.readAll(new ByteArrayInputStream(bytes));

        assertThat(contents.puzzles().size() + contents.faults().size()).isPositive();
        assertThat(contents.puzzles())
                .allMatch(puzzle -> puzzle.position().givens().equals(puzzle.givens()));
        assertThat(contents.faults())
                .noneMatch(fault ->
                        FileErrorText.of(new Messages(Language.RUSSIAN), fault).isBlank());
    }

    private static String shortCode() {
        String alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
        return java.util.regex.Pattern.compile("\\d0{0,5}")
                .matcher(LINE.replace('.', '0'))
                .replaceAll(run -> ""
                        + alphabet.charAt(
                                run.group().charAt(0) - '0' + 10 * (run.group().length() - 1)));
    }
}
