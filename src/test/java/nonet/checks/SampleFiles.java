package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Checks that each file named in a folder's expected.tsv gives exactly the puzzles listed there.
 * For "refused" it must give none, one message, and the exit status 2. */
public final class SampleFiles {
    private SampleFiles() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        Map<String, List<String>> expected = Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t", 2))
                .collect(Collectors.groupingBy(
                        row -> row[0], TreeMap::new, Collectors.mapping(row -> row[1], Collectors.toList())));
        Verdicts verdicts = new Verdicts();
        for (Map.Entry<String, List<String>> file : expected.entrySet()) {
            Jar.Outcome outcome = Jar.runOn(folder.resolve(file.getKey()), "convert", "--to", "line");
            boolean right = file.getValue().equals(List.of("refused"))
                    ? outcome.status() == 2
                            && outcome.out().isEmpty()
                            && outcome.messages().size() == 1
                    : outcome.status() == 0 && outcome.out().equals(file.getValue());
            verdicts.report(file.getKey() + (right ? "" : " " + outcome), right);
        }
        verdicts.exit();
    }
}
