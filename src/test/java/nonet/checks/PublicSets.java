package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import nonet.PlainSolver;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;

/** Checks solving, rating and explaining against the public puzzle sets in the folder given. */
public final class PublicSets {
    private final Verdicts verdicts = new Verdicts();
    private final Path folder;

    private PublicSets(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        PublicSets sets = new PublicSets(Path.of(arguments[0]));
        sets.counts();
        sets.solves("hardest1106.txt", 1);
        sets.solves("17clue.txt", 10);
        sets.ratings();
        for (String name : List.of("rated.tsv", "top1465.txt", "hardest1106.txt")) {
            sets.paths(name);
        }
        sets.verdicts.exit();
    }

    private void counts() throws IOException {
        List<String[]> rows = rows("counts.txt", ":");
        List<String> answers = Jar.run(rows.stream().map(row -> row[0]).toList(), "solve");
        long right = count(rows.size(), index -> {
            String[] row = rows.get(index);
            return answers.get(index).equals(row[1].equals("0") ? "none" : row[1].equals("1") ? row[2] : "multiple");
        });
        verdicts.all("solve, counts.txt", right, rows.size());
    }

    private void solves(String name, int times) throws IOException {
        List<String> puzzles = Collections.nCopies(times, rows(name, "\t")).stream()
                .flatMap(List::stream)
                .map(row -> row[0])
                .toList();
        List<String> answers = Jar.run(puzzles, "solve");
        long right = count(answers.size(), index -> {
            String answer = answers.get(index);
            return answer.matches(puzzles.get(index))
                    && PlainSolver.solutions(answer, 1).equals(List.of(answer));
        });
        verdicts.all("solve in a 64 MB heap, " + times + " x " + name, right, puzzles.size());
    }

    private void ratings() throws IOException {
        List<String[]> rows = rows("rated.tsv", "\t");
        List<String[]> ours = Jar.run(rows.stream().map(row -> row[0]).toList(), "rate").stream()
                .map(line -> line.split("\t", -1))
                .toList();
        double[] theirs =
                rows.stream().mapToDouble(row -> Double.parseDouble(row[1])).toArray();
        double[] mine = ours.stream()
                .mapToDouble(row -> Double.parseDouble(row[1].replace("9.0+", "10")))
                .toArray();
        int size = rows.size();
        verdicts.atLeast(
                "rating equal, up to 4.4",
                count(size, index -> theirs[index] <= 4.4 && mine[index] == theirs[index]),
                count(size, index -> theirs[index] <= 4.4),
                0.97);
        verdicts.atLeast("rating equal", count(size, index -> mine[index] == theirs[index]), size, 0.9);
        IntPredicate sameLevel =
                index -> ours.get(index)[2].equals(new Rating((int) Math.round(10 * theirs[index]), Technique.LAST_CELL)
                        .difficulty()
                        .id());
        verdicts.atLeast("level equal", count(size, sameLevel), size, 0.9);
        verdicts.atLeast(
                "no trial below 9.0",
                count(size, index -> theirs[index] < 9 && !ours.get(index)[3].equals("trial")),
                count(size, index -> theirs[index] < 9),
                0.99);
        double correlation = Ranks.correlation(theirs, mine);
        verdicts.report(String.format(Locale.ROOT, "rank correlation: %.4f", correlation), correlation >= 0.97);
    }

    private void paths(String name) throws IOException {
        List<String[]> rows = rows(name, "\t");
        AtomicLong slowest = new AtomicLong();
        long sound = count(rows.size(), index -> {
            Grid puzzle = Grid.parse(rows.get(index)[0]);
            long start = System.nanoTime();
            SolvePath path = Logic.solve(puzzle);
            slowest.accumulateAndGet((System.nanoTime() - start) / 1_000_000, Math::max);
            return Verdicts.isSound(path, new Solver().onlySolution(puzzle).orElseThrow());
        });
        verdicts.all("sound and complete paths, " + name + " (slowest " + slowest + " ms)", sound, rows.size());
    }

    private List<String[]> rows(String name, String separator) throws IOException {
        return Files.readAllLines(folder.resolve(name)).stream()
                .map(line -> line.strip().split(separator, -1))
                .toList();
    }

    private static long count(int size, IntPredicate test) {
        return IntStream.range(0, size).parallel().filter(test).count();
    }
}
