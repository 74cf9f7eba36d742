package nonet.checks;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nonet.PlainProofs;
import nonet.engine.generate.Generator;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;

/**
 * Replays the paths that {@code explain} gives for 30 generated Killers, medium to expert, and for the published ones in the
 * file given, which need more than an expert's techniques.
 */
public final class KillerPaths {
    private static final int PER_LEVEL = 10;

    private KillerPaths() {}

    public static void main(String[] arguments) throws IOException {
        Verdicts verdicts = new Verdicts();
        List<Grid> generated = Stream.of(Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT)
                .flatMap(level -> LongStream.range(0, PER_LEVEL)
                        .mapToObj(seed ->
                                Generator.generate(Preset.KILLER, level, seed).givens()))
                .toList();
        verdicts.all(
                "generated Killers whose every step follows from those before",
                generated.parallelStream()
                        .filter(givens -> PathChecker.faults(givens).isEmpty())
                        .count(),
                generated.size());

        List<String> published = Files.readAllLines(Path.of(arguments[0])).stream()
                .map(row -> row.split("\t", -1)[0])
                .toList();
        List<String> explained = Jar.run(published, "explain", "--json");
        explained.forEach(
                line -> PlainProofs.replay(JsonParser.parseString(line).getAsJsonObject()));
        verdicts.all(
                "published Killers explained with no trial",
                explained.stream().filter(line -> !line.contains("\"trial\"")).count(),
                published.size());
        verdicts.exit();
    }
}
