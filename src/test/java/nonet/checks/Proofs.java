package nonet.checks;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import nonet.PlainProofs;

/** Has the built program explain an evenly spaced sample of a file's puzzles, and replays its proofs. Usage: {@code Proofs FILE STRIDE}. */
public final class Proofs {
    private Proofs() {}

    public static void main(String[] arguments) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        List<String> sample = IntStream.iterate(
                        0, index -> index < lines.size(), index -> index + Integer.parseInt(arguments[1]))
                .mapToObj(index -> lines.get(index).split("\t", -1)[0])
                .toList();
        int proofs = 0;
        int proved = 0;
        for (String explained : Jar.run(sample, "explain", "--json")) {
            try {
                int count = PlainProofs.replay(JsonParser.parseString(explained).getAsJsonObject());
                proofs += count;
                proved += count > 0 ? 1 : 0;
            } catch (IllegalArgumentException e) {
                System.out.println("      " + e.getMessage());
            }
        }
        Verdicts verdicts = new Verdicts();
        verdicts.all(
                "puzzles whose trials, " + proofs + " in all, are proved by the rules alone", proved, sample.size());
        verdicts.exit();
    }
}
