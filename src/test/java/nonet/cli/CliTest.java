package nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.PlainProofs;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Rating;
import nonet.format.Imported;
import nonet.format.PuzzleReader;
import nonet.format.TextForm;
import nonet.game.Move;
import nonet.game.Position;
import nonet.picture.Snapshots;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class CliTest {
    private static final String PUZZLE = Samples.EXPERT.givens().toString();
    private static final String SOLUTION = Samples.EXPERT.solution().toString();

    private record Run(int status, List<String> out, String err) {}

    @TempDir
    Path folder;

    private static Run run(String input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status =
                Cli.run(new Terminal(in, new PrintWriter(out), new PrintWriter(err), false, Locale.ENGLISH), arguments);
        return new Run(status, out.toString().lines().toList(), err.toString());
    }

    @Test
    void solveAnswersEachPuzzleInOrder() {
        assertThat(run(PUZZLE, "solve")).isEqualTo(new Run(0, List.of(SOLUTION), ""));
        assertThat(run(Samples.NONE + "\n" + PUZZLE + "\n" + Samples.SEVERAL, "solve", "-"))
                .isEqualTo(new Run(1, List.of("none", SOLUTION, "multiple"), ""));
    }

    @Test
    void aBadLineOrFileIsReportedAndTheRestStillRun() throws IOException {
        Path file = Files.writeString(
                folder.resolve("my puzzles.txt"), String.join("\n", PUZZLE, PUZZLE + "1", "oops", PUZZLE));
        Run run = run("", "solve", "absent.txt", folder.toString(), file.toString());

        assertThat(run.status).isEqualTo(2);
        assertThat(run.out).containsExactly(SOLUTION, SOLUTION);
        assertThat(run.err)
                .containsSubsequence("absent.txt: there is no such file", "a folder", "line 2", "82", "line 3", "oops");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNamedPipeIsReadLikeAFile() throws IOException, InterruptedException {
        String pipe = folder.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Process writer = new ProcessBuilder("sh", "-c", "echo \"$1\" >\"$2\"", "sh", PUZZLE, pipe).start();
        try {
            assertThat(run("", "solve", pipe)).isEqualTo(new Run(0, List.of(SOLUTION), ""));
        } finally {
            writer.destroy();
        }
    }

    @Test
    void stepsListsWhatThePositionAllowsEasiestFirst() {
        Run run = run(PUZZLE, "steps");
        List<Double> ratings = run.out.stream()
                .filter(line -> line.matches("\\d+\\. .*"))
                .map(line -> Double.valueOf(line.replaceFirst(".*?\\((\\d+\\.\\d)\\)\\. .*", "$1")))
                .toList();

        assertThat(run.status).isZero();
        assertThat(run.err).isEmpty();
        assertThat(run.out.get(0)).isEqualTo(PUZZLE);
        assertThat(ratings).isSorted().contains(1.2, 2.6);
    }

    @Test
    void stepsRespectsTheNotesAndHasTheJsonOfExplain() {
        Cell cell = Samples.EXPERT.givens().cellsWith(0).first();
        int digit = Samples.EXPERT.solution().get(cell);
        Position noted = new Move.FillNotes().applyTo(Position.start(Samples.EXPERT.givens()));
        Position narrowed = new Move.Annotate(cell, DigitSet.NONE, DigitSet.CLASSIC.without(digit)).applyTo(noted);
        String[] singles = {"steps", "--json", "--technique", "naked-single"};
        String placement =
                "\"placements\":[[%d,%d,%d]],\"eliminations\":[]".formatted(cell.row() + 1, cell.column() + 1, digit);

        assertThat(run(TextForm.SDK.document(noted), singles).out)
                .singleElement()
                .asString()
                .doesNotContain(placement);
        assertThat(run(TextForm.SDK.document(narrowed), singles).out)
                .singleElement()
                .asString()
                .startsWith("{\"puzzle\":\"" + PUZZLE + "\",\"steps\":[{\"technique\":\"naked-single\",\"text\":")
                .contains(placement)
                .doesNotContain("hidden-single");
    }

    @Test
    void stepsSaysWhatItCannotListOrPassesOver() {
        Cell cell = Samples.EXPERT.givens().cellsWith(0).first();
        int digit = Samples.EXPERT.solution().get(cell);
        Position start = Position.start(Samples.EXPERT.givens());
        Run wrong = run(
                TextForm.SDK.document(Samples.enter(cell, digit % 9 + 1).applyTo(start)),
                "steps",
                "--technique=pointing");
        Run fewNotes =
                run(TextForm.SDK.document(Samples.note(cell, digit).applyTo(start)), "steps", "--technique=pointing");

        assertThat(wrong.status).isEqualTo(1);
        assertThat(wrong.err).contains("wrong digit", cell.toString());
        assertThat(fewNotes.status).isZero();
        assertThat(fewNotes.err).contains("only candidates that were struck out");
        assertThat(wrong.out).isEqualTo(fewNotes.out).isEqualTo(run(PUZZLE, "steps", "--technique=pointing").out);
        assertThat(run("" + Samples.SEVERAL, "steps"))
                .isEqualTo(new Run(1, List.of("" + Samples.SEVERAL, "multiple", ""), ""));
        assertThat(run(PUZZLE, "steps", "--technique=cage-fit").err)
                .contains("cage-fit is not used on a classic board");
        assertThat(run(PUZZLE, "steps", "--technique=guess").err).contains("\"guess\" is unknown", "x-wing");
        assertThat(run("oops", "steps").status).isEqualTo(2);
    }

    @Test
    void rateIsTheSameInEveryLanguage() {
        Rating rating = Samples.EXPERT.rating();

        assertThat(run(PUZZLE + "\n" + Samples.SEVERAL, "rate", "--language", "ru").out)
                .containsExactly(
                        PUZZLE + "\t" + rating + "\texpert\t"
                                + rating.technique().id(),
                        Samples.SEVERAL + "\tmultiple");
    }

    @Test
    void theThreadsDoNotChangeTheResult() {
        Run one = run("", "generate", "--difficulty", "HARD", "--count", "40", "--seed", "7", "--threads", "1");
        String puzzles = String.join("\n", one.out);

        assertThat(one.out).hasSize(40).doesNotHaveDuplicates();
        assertThat(run("", "generate", "--difficulty", "hard", "--count", "40", "--seed", "7", "--threads", "4"))
                .isEqualTo(one);
        assertThat(run(puzzles, "rate", "--threads", "4")).isEqualTo(run(puzzles, "rate", "--threads", "1"));
        assertThat(run(puzzles, "rate").out).allMatch(line -> line.contains("\thard\t"));
    }

    @Test
    void classicShowsTwentyGivensTheIterationCountAndThenTheSolution() {
        Puzzle puzzle = Generator.classic(3);
        List<String> out = run("\n", "classic", "--seed", "3").out;

        assertThat(PuzzleReader.readAll(String.join("\n", out)).puzzles())
                .map(Imported::givens)
                .containsExactly(puzzle.givens());
        assertThat(out).contains("Iteration count: " + puzzle.iterations());
        assertThat(String.join("", out).replaceAll("\\D", ""))
                .endsWith(puzzle.solution().toString());
        assertThat(run("", "classic", "--seed", "3", "--language=ru").out)
                .contains("Количество итераций: " + puzzle.iterations());
    }

    @Test
    void explainAsJsonSolvesThePuzzleInTheWordsOfTheText() {
        JsonObject json = JsonParser.parseString(
                        run(PUZZLE, "explain", "--json").out.get(0))
                .getAsJsonObject();
        String text = String.join("\n", run(PUZZLE, "explain").out);
        Grid grid = Grid.parse(json.get("puzzle").getAsString());

        for (JsonElement step : json.getAsJsonArray("steps")) {
            assertThat(text).contains(step.getAsJsonObject().get("text").getAsString());
            for (JsonElement placement : step.getAsJsonObject().getAsJsonArray("placements")) {
                int[] place = new Gson().fromJson(placement, int[].class);
                grid = grid.with(Cell.at(place[0] - 1, place[1] - 1), place[2]);
            }
        }
        assertThat(grid).hasToString(SOLUTION);
    }

    @Test
    void convertGoesThereAndBack() {
        String xml = String.join("\n", run(PUZZLE + "\n" + Samples.SEVERAL, "convert", "--to", "OpenSudoku").out);

        assertThat(run(xml, "convert", "--to", "line"))
                .isEqualTo(new Run(0, List.of(PUZZLE, Samples.SEVERAL.toString()), ""));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"CLASSIC", "OTHER"})
    void anotherBoardGoesThroughEveryCommand(Preset preset) {
        Run made = run("", "generate", "--variant", preset.toString(), "--difficulty", "easy", "--seed", "5");
        String line = made.out.get(0);
        Grid givens = Grid.parse(line);
        String printed = run(line, "solve").out.get(0);
        String digits = preset.size() <= 9
                ? printed
                : Stream.of(printed.split(",", -1))
                        .map(number -> "" + DigitSet.symbol(Integer.parseInt(number)))
                        .collect(Collectors.joining());
        Grid solution = Grid.parse(line.replace(givens.digits(), digits));
        Path pdf = folder.resolve("book.pdf");

        assertThat(Preset.of(givens.rules())).isEqualTo(preset);
        assertThat(printed).matches(preset.size() <= 9 ? "[1-9]+" : "[0-9,]+");
        for (String form : List.of("fpuzzles", "sudokupad")) {
            assertThat(run(run(line, "convert", "--to", form).out.get(0), "convert", "--to", "line").out)
                    .containsExactly(line);
        }
        assertThat(solution.conflicts()).isEmpty();
        assertThat(solution.keeping(givens.filled())).isEqualTo(givens);
        assertThat(run(line, "rate").out.get(0)).startsWith(line + "\t").contains("\teasy\t");
        assertThat(run(line, "convert", "--to", "line").out).containsExactly(line);
        assertThat(run(line, "explain").out)
                .startsWith(line)
                .hasSizeGreaterThan(givens.cellsWith(0).size());
        assertThat(run(line, "explain", "--json").out.get(0))
                .startsWith("{\"puzzle\":\"" + line)
                .doesNotContain("\"error\"");
        assertThat(run(line, "print", "--output", pdf.toString())).isEqualTo(new Run(0, List.of(), ""));
        assertThat(pdf).isNotEmptyFile();
    }

    @Test
    void aFormThatCannotHoldTheRulesLeavesThatPuzzleOut() {
        Run run = run("diagonal:" + PUZZLE + "\n" + PUZZLE, "convert", "--to", "sdm");

        assertThat(run.status).isEqualTo(2);
        assertThat(run.out).containsExactly(PUZZLE.replace('.', '0'));
        assertThat(run.err)
                .containsSubsequence("line 1", "sdm", "diagonal", "line, fpuzzles, fpuzzles-link, sudokupad or game");
    }

    @Test
    void printMakesANumberedBookWithSolutionsAtTheBack() throws IOException {
        Path pdf = folder.resolve("book.pdf");
        String input = (PUZZLE + " #<b>Утро 数</b>\n").repeat(5) + Samples.SEVERAL;
        Run run = run(
                input, "print", "--output", pdf.toString(), "--per-page", "2", "--paper", "letter", "--language", "ru");

        assertThat(run.status).isOne();
        assertThat(run.err).contains("строка 6");
        try (PDDocument book = Loader.loadPDF(pdf.toFile())) {
            assertThat(book.getNumberOfPages()).isEqualTo(4);
            assertThat(book.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
            assertThat(new PDFTextStripper().getText(book))
                    .containsSubsequence("Судоку", "5. Эксперт · <b>Утро", "Ответы", "5. Эксперт");
        }
    }

    @Test
    void printRefusesToReplaceItsInputUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("a.txt"), PUZZLE);
        Path roundabout = Files.createDirectory(folder.resolve("inner")).resolve("../a.txt");

        for (Path output : List.of(input, roundabout, Files.createLink(folder.resolve("b.pdf"), input))) {
            Run run = run("", "print", "--output", output.toString(), "absent.txt", input.toString());

            assertThat(run.status).isEqualTo(2);
            assertThat(run.err).contains(output + " is also the input");
            assertThat(input).hasContent(PUZZLE);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sovle|\"sovle\" is neither a command",
                "solve --fast|no option --fast",
                "solve --threads 0|from 1 to 256",
                "generate --count many|not a whole number",
                "generate --difficulty silly|easy, medium",
                "generate --givens 16|fewer than 17",
                "generate --givens 22 --symmetry quarter-turn|in fours",
                "generate --technique x-wing --difficulty easy|at least expert",
                "generate --technique trial|no puzzle",
                "generate --technique als-xz|ratings do not use it",
                "generate --variant samurai|classic, killer, jigsaw, diagonal, windoku, 4x4, 6x6, 8x8, 12x12, 16x16, thermo",
                "generate --variant 6x6 --difficulty expert|use easy, medium or hard",
                "generate --variant 4x4 --givens 16|from 4 to 15",
                "generate --variant 6x6 --givens 15 --symmetry half-turn|cannot have 15",
                "generate --variant killer --difficulty hard --givens 3|a harder one has none",
                "generate --variant 4x4 --technique x-wing|no 4x4 puzzle",
                "generate --technique cage-fit|no classic puzzle",
                "convert|--to",
                "print --output x.pdf --per-page 3|1, 2, 4 or 6",
                "--language en|a command is needed"
            })
    void badUsageNamesItsCause(String arguments, String cause) {
        Run run = run("", arguments.split(" "));

        assertThat(run.status).isEqualTo(2);
        assertThat(run.out).isEmpty();
        assertThat(run.err).contains(cause).doesNotContain("Exception");
    }

    @Test
    void everyCommandHasHelpAndIsKnownToTheEntryPoint() {
        List<String> commands = run("", "--help").out.stream()
                .filter(line -> line.matches("  [a-z]+  .*"))
                .map(line -> line.strip().split(" ", 2)[0])
                .toList();

        assertThat(" " + String.join(" ", commands) + " ").isEqualTo(Cli.COMMANDS);
        assertThat(commands)
                .allMatch(command -> run("", command, "--help").out.get(0).startsWith("Usage: nonet " + command));
        assertThat(run("", "--version").out).singleElement().asString().matches("Nonet Sudoku \\d+\\.\\d+\\.\\d+");
    }

    @Test
    void aPhotoIsTakenWhereverAFileIs() throws IOException {
        Path photo = Files.write(folder.resolve("no ending"), Snapshots.photo(Samples.EXPERT.givens()));

        assertThat(run(Samples.SEVERAL.toString(), "solve", photo.toString(), "-"))
                .isEqualTo(new Run(1, List.of(SOLUTION, "multiple"), ""));
    }

    @Test
    void aDoubtfulCellIsNamedBesideTheBestReading() throws IOException {
        Grid givens =
                Samples.EASY.givens().with(Cell.of(0), Samples.EASY.solution().get(Cell.of(0)));
        Path picture = Files.write(folder.resolve("blot.png"), Snapshots.png(Snapshots.blotted(givens)));
        Run run = run("", "convert", "--to", "line", picture.toString());

        assertThat(run.out)
                .singleElement()
                .asString()
                .endsWith(givens.toString().substring(1));
        assertThat(run.err).contains("blot.png", "check against the picture", "r1c1");
    }

    @Test
    void aPictureWithNoGridSaysWhatToDo() throws IOException {
        Path blank = Files.write(
                folder.resolve("blank.png"), Snapshots.png(new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB)));
        Run run = run("", "solve", blank.toString());

        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).contains("no Sudoku grid was found");
    }

    @Test
    void aTrialIsExplainedByAProofThatTheRulesAloneConfirm() {
        String puzzle = Samples.NEEDS_TRIAL.toString();
        String explained = run(puzzle, "explain", "--json").out.get(0);

        assertThat(PlainProofs.replay(JsonParser.parseString(explained).getAsJsonObject()))
                .isPositive();
        assertThat(run(puzzle, "rate").out).containsExactly(puzzle + "\t9.0+\textreme\ttrial");
        // The checker can fail: it misses the first line that was forced.
        String gap = explained.replaceFirst("\\{\"kind\":\"forced\"[^}]*},", "");
        assertThatThrownBy(() -> PlainProofs.replay(JsonParser.parseString(gap).getAsJsonObject()))
                .hasMessageContaining("does not follow");
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void aProofCanBeAskedForOnAnyBoard(Preset preset) {
        String listed = run(Samples.of(preset, 2).givens().toString(), "steps", "--json", "--technique", "trial")
                .out
                .get(0);

        assertThat(PlainProofs.replay(JsonParser.parseString(listed).getAsJsonObject()))
                .isOne();
    }
}
