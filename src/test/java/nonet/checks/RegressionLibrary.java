package nonet.checks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.ids.Ids;

/** Runs the finders on HoDoKu's regression library, for every technique but templates and Franken or mutant fish. */
public final class RegressionLibrary {
    /** The library's codes, our ids for each, and how many cases we miss, for the reasons in docs/checks.md. */
    private static final String SHARED = """
            0000 last-cell 0
            0002 hidden-single-box,hidden-single-line 0
            0003 naked-single 0
            0100 pointing 0
            0101 claiming 0
            0110,0200 naked-pair 0
            0111,0201 naked-triple 0
            0202 naked-quad 0
            0210 hidden-pair 0
            0211 hidden-triple 0
            0212 hidden-quad 0
            0300 x-wing 0
            0301 swordfish 0
            0302 jellyfish 0
            0310,0320 finned-x-wing 0
            0311,0321,03111,03211 finned-swordfish 0
            0312,0322,03121,03221 finned-jellyfish 0
            0400 skyscraper 0
            0401,0404 two-string-kite 0
            0402,0405 empty-rectangle,turbot-fish 0
            0403 turbot-fish,skyscraper,two-string-kite 0
            0500 simple-colouring 0
            0501 colour-wrap 0
            0502,0503 multi-colouring 0
            0600 unique-rectangle-1,incomplete-rectangle 0
            0601 unique-rectangle-2,incomplete-rectangle 0
            0602 unique-rectangle-3,incomplete-rectangle 0
            0603 unique-rectangle-4,incomplete-rectangle 0
            0604 unique-rectangle-5 0
            0605 unique-rectangle-6 0
            0606 hidden-rectangle 0
            0607,0608 avoidable-rectangle 0
            0610 bug-1 0
            0701 x-chain 0
            0702 xy-chain 0
            0703 remote-pair 0
            0706 mixed-cycle 0
            0707,0708 mixed-chain 0
            0709,0710,0711 grouped-chain 6
            0800 xy-wing 0
            0801 xyz-wing 0
            0803 w-wing 0
            0901 als-xz 0
            0902 als-xy-wing 0
            0903 als-chain 4
            0904 death-blossom 0
            1101 sue-de-coq 0
            """;

    /** The codes of Franken and mutant fish, and of templates. */
    private static final String LEFT_OUT = ":(03[3-6]|12).*";

    private static final int LEAST_PASSED = 1_030;

    private RegressionLibrary() {}

    public static void main(String[] arguments) throws IOException {
        List<String> cases = Files.readAllLines(Path.of(arguments[0]), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> line.startsWith(":") && !line.matches(LEFT_OUT))
                .toList();
        Verdicts verdicts = new Verdicts();
        int passed = 0;
        for (String[] row : SHARED.lines().map(line -> line.split(" ", 3)).toList()) {
            List<String> own = cases.stream()
                    .filter(line -> line.matches(":(" + row[0].replace(',', '|') + ")(-\\w)?:.*"))
                    .toList();
            List<String> missed =
                    own.stream().filter(line -> !passes(line, row[1])).toList();
            verdicts.report(
                    row[1] + ": " + (own.size() - missed.size()) + " of " + own.size(),
                    !own.isEmpty() && missed.size() <= Integer.parseInt(row[2]));
            passed += own.size() - missed.size();
            if (arguments.length > 1) {
                missed.forEach(System.out::println);
            }
        }
        verdicts.report("in all: " + passed + " of " + cases.size(), passed >= LEAST_PASSED);
        verdicts.exit();
    }

    /** Between them, our instances must give all of the case's result; a case marked "-x" must have none. */
    private static boolean passes(String line, String ids) {
        String[] fields = line.split(":", -1);
        Candidates position = Candidates.of(Grid.parse(fields[3].replace("+", "")))
                .withGivens(Grid.parse(fields[3].replaceAll("\\+\\d", ".")).filled())
                .without(candidates(fields[4]));
        List<Step> steps = Stream.of(ids.split(",", -1))
                .flatMap(id -> Logic.instances(Ids.find(Technique.class, id).orElseThrow(), position).stream())
                .toList();
        if (fields[1].endsWith("-x")) {
            return steps.isEmpty();
        }
        return steps.stream()
                        .flatMap(step -> step.eliminations().stream())
                        .toList()
                        .containsAll(candidates(fields[5]))
                && steps.stream()
                        .flatMap(step -> step.placements().stream())
                        .toList()
                        .containsAll(candidates(fields[6]));
    }

    private static List<Candidate> candidates(String field) {
        return Stream.of(field.strip().split("\\s+", -1))
                .filter(code -> !code.isEmpty())
                .map(code -> new Candidate(Cell.at(code.charAt(1) - '1', code.charAt(2) - '1'), code.charAt(0) - '0'))
                .toList();
    }
}
