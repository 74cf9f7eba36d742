package nonet.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.Mixes;
import nonet.PlainSolver;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;
import nonet.format.Imported;
import nonet.format.PuzzleReader;
import nonet.format.TextForm;
import nonet.game.DraftBoard;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.BoardStyle;
import nonet.render.Illustration;
import nonet.render.Palette;
import nonet.render.Scene;
import nonet.storage.DraftFormat;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.text.StepText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every rule of the registry must do, alone and in mixes. A new rule is checked here with no further test. */
class RuleContractTest {
    private static final int LIMIT = 12;
    private static final List<Messages> LANGUAGES =
            Stream.of(Language.values()).map(Messages::new).toList();

    static Stream<Arguments> boards() {
        Stream<Arguments> alone = Stream.of(RuleType.values())
                .flatMap(type -> IntStream.of(6, 9)
                        .filter(type.rule()::suits)
                        .limit(type.isSwitch() || type == RuleType.CAGE ? 2 : 1)
                        .mapToObj(size -> Arguments.of(size, false, List.of(type))));
        Stream<Arguments> mixes = Stream.of(
                Arguments.of(
                        9,
                        false,
                        List.of(RuleType.CAGE, RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL, RuleType.WINDOKU)),
                Arguments.of(9, true, List.of(RuleType.CAGE, RuleType.EXTRA_REGION, RuleType.ANTI_KNIGHT)),
                Arguments.of(4, false, List.of(RuleType.CAGE, RuleType.WINDOKU)),
                Arguments.of(
                        9,
                        false,
                        Stream.of(RuleType.values())
                                .filter(type -> !type.isSwitch())
                                .toList()),
                Arguments.of(
                        6,
                        false,
                        List.of(RuleType.CAGE, RuleType.THERMOMETER, RuleType.ARROW, RuleType.NON_CONSECUTIVE)),
                Arguments.of(
                        12,
                        false,
                        List.of(RuleType.THERMOMETER, RuleType.WHISPER, RuleType.BETWEEN, RuleType.BLACK_DOT)),
                Arguments.of(5, true, List.of()),
                Arguments.of(7, true, List.of(RuleType.CAGE)),
                Arguments.of(10, true, List.of(RuleType.CAGE, RuleType.RISING_DIAGONAL)),
                Arguments.of(
                        16,
                        false,
                        List.of(RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL, RuleType.DISJOINT_GROUPS)));
        return Stream.concat(alone, mixes);
    }

    @ParameterizedTest
    @MethodSource("boards")
    void theSolverAndTheClashTestAgreeWithTheRulesWords(int size, boolean jigsaw, List<RuleType> types) {
        Random random = new Random(1);
        Grid full = Mixes.full(size, jigsaw, types, random);
        for (int round = 0; round < 6; round++) {
            Grid grid = full.keeping(full.rules().cells().filter(cell -> random.nextInt(100) < (size > 9 ? 55 : 35)));
            List<String> expected = PlainSolver.solutions(grid.toString(), LIMIT);
            List<String> found = new Solver()
                    .solutions(grid, List.of(), LIMIT).stream()
                            .map(Grid::digits)
                            .toList();

            assertThat(found).as("%s", grid).hasSameSizeAs(expected).isNotEmpty();
            assertThat(found)
                    .allSatisfy(digits -> assertThat(PlainSolver.solutions(withDigits(grid, digits), 1))
                            .containsExactly(digits));
        }
        // With two digits exchanged the rows, columns and regions still hold, so only a clue can clash.
        Grid swapped = Grid.parse(withDigits(
                full, full.digits().replace('1', 'x').replace('2', '1').replace('x', '2')));
        Grid plain = Mixes.full(size, false, List.of(), random).under(full.rules());
        for (Grid grid : List.of(full, swapped, plain)) {
            assertThat(grid.conflicts().isEmpty())
                    .isEqualTo(!PlainSolver.solutions(grid.toString(), 1).isEmpty());
        }
    }

    @ParameterizedTest
    @MethodSource("boards")
    void aPuzzleIsWrittenReadHintedAtAndDrawn(int size, boolean jigsaw, List<RuleType> types) {
        Grid givens = Mixes.puzzle(size, jigsaw, types, size > 6 ? 62 : 90, new Random(2));
        Grid solution = new Solver().onlySolution(givens).orElseThrow();
        for (TextForm form : List.of(TextForm.LINE, TextForm.FPUZZLES, TextForm.FPUZZLES_LINK, TextForm.SUDOKUPAD)) {
            assertThat(PuzzleReader.readAll(form.document(Position.start(givens)))
                            .puzzles())
                    .as("%s", form)
                    .map(Imported::givens)
                    .containsExactly(givens);
        }
        assertThat(givens.toString()).doesNotContainAnyWhitespaces();
        assertThat(DraftFormat.read(DraftFormat.write(DraftBoard.of(givens))).givens())
                .isEqualTo(givens);

        Candidates before = Candidates.of(givens);
        Set<Technique> seen = EnumSet.noneOf(Technique.class);
        for (Step step : Logic.solve(givens).steps()) {
            assertThat(step.placements()).allMatch(placed -> solution.get(placed.cell()) == placed.digit());
            assertThat(step.eliminations()).noneMatch(gone -> solution.get(gone.cell()) == gone.digit());
            for (Messages text : LANGUAGES) {
                assertThat(new StepText(text).full(step, before)).doesNotContain("[", "{");
            }
            if (seen.add(step.technique())) {
                assertThat(pixels(Scene.of(Position.of(givens, before.grid()))
                                .with(Illustration.of(step, before, Illustration.WHOLE))))
                        .isNotEqualTo(pixels(Scene.of(Position.of(givens, before.grid()))));
            }
            before = step.applyTo(before);
        }
        assertThat(before.grid()).isEqualTo(solution);
    }

    @ParameterizedTest
    @EnumSource
    void aRuleHasItsTextsAndItsFiguresShow(RuleType type) {
        Grid empty =
                Grid.empty(Mixes.full(9, false, List.of(type), new Random(3)).rules());
        boolean drawn = !empty.rules().design().figures().isEmpty();
        Rules rules = empty.rules();
        boolean groups = rules.houses().size() > 27 || !rules.partialHouses().isEmpty();
        Stream<String> byNoun = Stream.concat(
                Stream.of("house", "houses", "term.shared", "term.within")
                        .filter(key -> groups)
                        .map(key -> "step." + key + "." + type.noun()),
                Stream.of("step.clue.name", "step.clue.asks")
                        .filter(key -> !rules.conditions().isEmpty())
                        .map(key -> Messages.key(key, type)));
        Stream<String> byId = Stream.of(
                        "clue",
                        "clue.rule",
                        drawn ? "cell" : "clue",
                        type.isSwitch() ? "clue" : "editor.tool",
                        type.isSwitch() || !rules.conditions().isEmpty() ? "clue" : "editor.how")
                .map(key -> Messages.key(key, type));

        assertThat(Stream.concat(byNoun, byId)).allMatch(new Messages(Language.ENGLISH)::has);
        assertThat(pixels(Scene.of(Position.start(empty))) != pixels(Scene.of(Position.start(Grid.EMPTY))))
                .isEqualTo(drawn);
    }

    private static String withDigits(Grid grid, String digits) {
        return grid.toString().replaceFirst(Pattern.quote(grid.digits()), digits);
    }

    /** A checksum of the drawing. */
    private static int pixels(Scene scene) {
        BufferedImage image = new BufferedImage(320, 320, BufferedImage.TYPE_INT_RGB);
        new BoardPainter(Palette.paper(), new Font(Font.SANS_SERIF, Font.PLAIN, 12), BoardStyle.PLAIN)
                .paint(image.createGraphics(), BoardGeometry.fit(scene.design(), 0, 0, 320), scene);
        return Arrays.hashCode(image.getRGB(0, 0, 320, 320, null, 0, 320));
    }
}
