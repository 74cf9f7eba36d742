package nonet.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.game.Move;
import nonet.game.Position;
import nonet.text.FileErrorText;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.text.RulesText;

/**
 * Damages good files at random, and reads them. Each must give puzzles that can be stored, drawn and shared, or faults that can be
 * told, and must do so quickly. Usage: {@code Fuzzer SEED ROUNDS [FILE OR FOLDER...]}; our own exports are always among the good files.
 */
public final class Fuzzer {
    private static final int LARGEST_SAMPLE = 30_000;
    private static final long MOST_MILLIS = 10_000;
    private static final Pattern PACKED = Pattern.compile("N4[\\w+/=%$-]{40,}");
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"\\n]{0,30}\"|\\[[^\\[\\]]{0,60}]|\\{[^{}]{0,60}}|\\d{1,3}|[a-z-]{3,}");
    private static final List<String> ODDITIES = List.of(
            ("null true [] {} [[]] [null] [{}] \"\" \"R0C0\" \"R17C1\" \"R1C1\" r0c0 r16c16 0 -1 1 2 10 17 46 81 255 1.5 1e9 "
                            + "2147483647 99999999999 @ : = , # \" < | \n \t")
                    .split(" ", -1));

    private final List<Messages> languages =
            Stream.of(Language.values()).map(Messages::new).toList();
    private final List<String> samples = new ArrayList<>();

    /** Samples are held with a character for each byte, so that those in other encodings stay as they are. */
    private Fuzzer(List<String> paths) throws IOException {
        for (Preset preset : Preset.OFFERED) {
            Puzzle puzzle = Samples.of(preset, 0);
            Cell blank = puzzle.givens().cellsWith(0).first();
            Position position = new Move.FillNotes()
                    .applyTo(Samples.enter(blank, puzzle.solution().get(blank))
                            .applyTo(Position.start(puzzle.givens())));
            Stream.of(TextForm.values())
                    .filter(form -> form.holds(position.rules()))
                    .forEach(form -> samples.add(form.document(position)));
        }
        for (String path : paths) {
            try (Stream<Path> files = Files.walk(Path.of(path))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    String text = Files.readString(file, ISO_8859_1);
                    // A table of puzzles with their answers gives its first column.
                    (file.toString().endsWith(".tsv")
                                    ? text.lines().map(row -> row.split("\t", -1)[0])
                                    : Stream.of(text))
                            .filter(sample -> sample.length() <= LARGEST_SAMPLE
                                    && !contents(sample).packed().isEmpty())
                            .forEach(samples::add);
                }
            }
        }
    }

    public static void main(String[] arguments) throws IOException {
        Fuzzer fuzzer = new Fuzzer(List.of(arguments).subList(2, arguments.length));
        Random random = new Random(Long.parseLong(arguments[0]));
        int rounds = Integer.parseInt(arguments[1]);
        Set<String> failures = new HashSet<>();
        int read = 0;
        for (int round = 0; round < rounds; round++) {
            String damaged = damage(fuzzer.samples.get(random.nextInt(fuzzer.samples.size())), random);
            try {
                read += fuzzer.read(damaged) ? 1 : 0;
            } catch (RuntimeException | StackOverflowError failure) {
                String place = Stream.of(failure.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("nonet"))
                        .limit(3)
                        .toList()
                        .toString();
                if (failures.add(place)) {
                    Path kept = Files.writeString(Files.createTempFile("fuzz", ".txt"), damaged, ISO_8859_1);
                    System.out.println("FAIL  " + kept + ": " + failure + " at " + place);
                }
            }
        }
        System.out.println(rounds + " damaged copies of " + fuzzer.samples.size() + " samples: " + read
                + " gave a puzzle, and " + failures.size() + " kinds of failure were found");
        System.exit(failures.isEmpty() ? 0 : 1);
    }

    /** Whether the file gives a puzzle. */
    private boolean read(String file) {
        long start = System.nanoTime();
        Contents contents = contents(file);
        if (System.nanoTime() - start > MOST_MILLIS * 1_000_000) {
            throw new IllegalStateException("too slow");
        } else if (contents.packed().isEmpty() && contents.faults().isEmpty()) {
            throw new IllegalStateException("neither a puzzle nor a fault");
        }
        contents.faults().forEach(fault -> languages.forEach(text -> FileErrorText.of(text, fault)));
        contents.puzzles().stream().limit(2).map(Imported::position).forEach(this::use);
        return !contents.packed().isEmpty();
    }

    private static Contents contents(String file) {
        try {
            return PuzzleReader.readAll(new ByteArrayInputStream(file.getBytes(ISO_8859_1)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void use(Position position) {
        Grid givens = position.givens();
        if (!Grid.parse(givens.toString()).equals(givens)) {
            throw new IllegalStateException("the puzzle's line reads as another");
        }
        givens.conflicts();
        givens.rules().design().figures();
        languages.forEach(text -> RulesText.sentences(text, givens.rules().design()));
        TextForm.FPUZZLES.document(position);
        TextForm.GAME.document(position);
    }

    /** A link is damaged inside its packed text, where the readers would otherwise never see the damage. */
    private static String damage(String sample, Random random) {
        Matcher code = PACKED.matcher(sample);
        Optional<String> inside = code.find() && random.nextInt(4) > 0
                ? LzString.unpack(Links.unescaped(code.group()))
                : Optional.empty();
        if (inside.isPresent()) {
            return sample.substring(0, code.start())
                    + LzString.pack(damage(inside.get(), random))
                    + sample.substring(code.end());
        }
        String text = sample;
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            text = edit(text, random);
        }
        return text;
    }

    private static String edit(String text, Random random) {
        int start = random.nextInt(text.length());
        int end = Math.min(text.length(), start + 1 + random.nextInt(random.nextBoolean() ? 2 : 100));
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (!tokens.isEmpty() && random.nextInt(3) > 0) {
            // Later tokens are likelier, since the clues of a JSON puzzle follow its long grid.
            MatchResult token = tokens.get(Math.max(random.nextInt(tokens.size()), random.nextInt(tokens.size())));
            start = token.start();
            end = token.end();
        }
        String put = switch (random.nextInt(6)) {
            case 0 -> "";
            case 1 -> text.substring(start, end).repeat(2 + random.nextInt(3));
            case 2 -> Character.toString(random.nextInt(random.nextBoolean() ? 128 : 256));
            case 3 ->
                tokens.isEmpty()
                        ? ""
                        : tokens.get(random.nextInt(tokens.size())).group();
            default -> ODDITIES.get(random.nextInt(ODDITIES.size()));
        };
        return text.substring(0, start) + put + text.substring(end);
    }
}
