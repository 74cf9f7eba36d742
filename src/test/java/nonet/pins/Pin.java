package nonet.pins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import nonet.engine.generate.Example;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Recipe;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.RatingOrder;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.ids.Ids;
import nonet.progress.Daily;

/** The files of promised results. A row is a question, the answer that the released program gives, and the trace of its steps, between tabs. */
public enum Pin {
    /** A seed and a recipe, such as {@code 7 level=hard givens=24}: the puzzle, its rating and its steps. */
    RECIPES,

    /** A seed and a recipe for another board, such as {@code 7 variant=killer level=hard}. */
    BOARDS,

    /** A date: its daily puzzle. */
    DAILY,

    /** A date: its variant of the day. */
    VARIANTS,
    /** A puzzle that needs a rare technique: its rating and its steps. */
    PATHS,

    /** A technique and a position: what its first instance does, and all its instances. */
    TECHNIQUES,

    /** A position in which two neighbouring finders both see a step: the steps to the next placement. */
    ORDER,

    /** A technique and a seed: the example that is made of them. */
    EXAMPLES;

    /** One line of a file. */
    public record Row(String question, String answer, String trace) {}

    /** What the program says now, and the steps of which the text has a checksum. */
    record Answer(String text, List<Step> steps) {
        static Answer of(String start, List<Step> steps) {
            return new Answer(start + " " + Digests.of(steps), steps);
        }

        @Override
        public String toString() {
            return steps.isEmpty() ? text : text + "\t" + Digests.trace(steps);
        }
    }

    /** Every recipe takes about a second at most, unless its technique's finder is gone. */
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** Prints a row of the named file for each question on standard input. */
    public static void main(String[] arguments) {
        Pin pin = valueOf(arguments[0].toUpperCase(Locale.ROOT));
        new BufferedReader(new InputStreamReader(System.in, UTF_8))
                .lines()
                .forEach(question -> System.out.println(question + "\t" + pin.answer(question)));
    }

    public List<Row> rows() {
        return lines(name().toLowerCase(Locale.ROOT) + ".tsv").stream()
                .map(line -> (line + "\t").split("\t", -1))
                .map(fields -> new Row(fields[0], fields[1], fields[2]))
                .toList();
    }

    Answer answer(String question) {
        return switch (this) {
            case RECIPES, BOARDS -> generate(question);
            case DAILY ->
                new Answer(
                        describe(Daily.game(LocalDate.parse(question), Daily.level(LocalDate.parse(question)))
                                .puzzle()),
                        List.of());
            case VARIANTS -> new Answer(describe(Daily.variantPuzzle(LocalDate.parse(question))), List.of());
            case PATHS -> solve(question);
            case TECHNIQUES -> findInstances(question);
            case ORDER -> findNextSteps(question);
            case EXAMPLES -> makeExample(question);
        };
    }

    public static List<String> lines(String file) {
        try (InputStream in = Pin.class.getResourceAsStream("/pins/" + file)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static Answer generate(String question) {
        List<String> words = List.of(question.split(" ", -1));
        Recipe recipe = Recipe.ANY;
        for (String option : words.subList(1, words.size())) {
            recipe = narrow(recipe, option);
        }
        return Generator.generate(recipe, Long.parseLong(words.get(0)), AMPLE, givens -> {})
                .map(puzzle ->
                        Answer.of(describe(puzzle), Logic.solve(puzzle.givens()).steps()))
                .orElse(new Answer("no puzzle", List.of()));
    }

    private static Recipe narrow(Recipe recipe, String option) {
        String[] parts = option.split("=", 2);
        String constant = parts[1].toUpperCase(Locale.ROOT).replace('-', '_');
        return switch (parts[0]) {
            case "variant" -> recipe.withPreset(Ids.find(Preset.class, parts[1]).orElseThrow());
            case "level" -> recipe.withDifficulty(Difficulty.valueOf(constant));
            case "givens" -> recipe.withGivens(Integer.parseInt(constant));
            case "symmetry" -> recipe.withSymmetry(Symmetry.valueOf(constant));
            case "technique" -> recipe.withTechnique(Technique.valueOf(constant));
            default -> throw new IllegalArgumentException(option);
        };
    }

    private static Answer solve(String line) {
        Grid puzzle = Grid.parse(line);
        return Answer.of(describe(Logic.rate(puzzle)), Logic.solve(puzzle).steps());
    }

    private static Answer findInstances(String question) {
        FixedPosition position = FixedPosition.parse(question);
        List<Step> steps = Logic.instances(position.technique(), position.candidates());
        return Answer.of(
                steps.stream()
                        .findFirst()
                        .map(step -> "places " + step.placements() + " removes " + step.eliminations())
                        .orElse("nothing"),
                steps);
    }

    private static Answer findNextSteps(String question) {
        List<Step> steps =
                RatingOrder.toNextPlacement(FixedPosition.parse(question).candidates());
        return Answer.of(steps.get(0).technique().id(), steps);
    }

    private static Answer makeExample(String question) {
        String[] words = question.split(" ", 2);
        Example example = Example.of(Ids.find(Technique.class, words[0]).orElseThrow(), Long.parseLong(words[1]));
        return Answer.of(Digests.of(example.givens().toString()), List.of(example.step()));
    }

    private static String describe(Puzzle puzzle) {
        return Digests.of(puzzle.givens() + " " + puzzle.iterations()) + " " + describe(puzzle.rating());
    }

    private static String describe(Rating rating) {
        return rating + " " + rating.technique().id();
    }
}
