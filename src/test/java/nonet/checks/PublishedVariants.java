package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.solve.Solver;
import nonet.format.Contents;
import nonet.format.PuzzleReader;
import nonet.learn.PathSearch;

/** Checks the built program on other people's large boards, variant puzzles and links, in the folder given. */
public final class PublishedVariants {
    /** These lines of puzzles.tsv are from a series that is easy by design. */
    private static final int FIRST_EASY_LINE = 40;

    private static final int LAST_EASY_LINE = 291;

    private final Verdicts verdicts = new Verdicts();
    private final Path folder;

    private PublishedVariants(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        PublishedVariants check = new PublishedVariants(Path.of(arguments[0]));
        List<List<String>> puzzles = check.rows("puzzles.tsv");
        List<List<String>> links = check.rows("links.tsv");
        Predicate<List<String>> played = row -> row.get(3).equals("play");
        Predicate<List<String>> supported = row -> !row.get(1).equals("unsupported");

        check.solves(
                "large.tsv",
                check.rows("large.tsv").stream().map(row -> row.subList(1, 3)).toList());
        check.solves("puzzles.tsv", puzzles.stream().filter(played).toList());
        check.solves("links.tsv", links.stream().filter(supported).toList());
        check.refuses("puzzles.tsv", puzzles.stream().filter(played.negate()).toList());
        check.refuses("links.tsv", links.stream().filter(supported.negate()).toList());
        check.explains(puzzles.subList(FIRST_EASY_LINE - 1, LAST_EASY_LINE).stream()
                .filter(played)
                .toList());
        check.verdicts.exit();
    }

    private List<List<String>> rows(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name)).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** Each row starts with a puzzle and its solution. */
    private void solves(String name, List<List<String>> rows) throws IOException {
        List<String> solutions = Jar.run(rows.stream().map(row -> row.get(0)).toList(), "solve");
        long right = IntStream.range(0, Math.min(rows.size(), solutions.size()))
                .filter(index -> solutions
                        .get(index)
                        .replace(",", "")
                        .equals(rows.get(index).get(1).replace(",", "")))
                .count();
        verdicts.all("the one solution, " + name, right, rows.size());

        long sound = rows.parallelStream()
                .map(PublishedVariants::givens)
                .filter(grid -> Verdicts.isSound(
                        Logic.solve(grid), new Solver().onlySolution(grid).orElseThrow()))
                .count();
        verdicts.all("sound and complete paths, " + name, sound, rows.size());
    }

    /** A puzzle that is read all the same must not have a single solution, unless it is the right one. */
    private void refuses(String name, List<List<String>> rows) {
        long right = rows.stream()
                .filter(row -> {
                    Contents read = PuzzleReader.readAll(row.get(0));
                    return read.puzzles().isEmpty()
                            ? read.faultCount() == 1
                            : new Solver()
                                    .onlySolution(read.puzzles().get(0).givens()).stream()
                                            .allMatch(solution ->
                                                    solution.digits().equals(row.get(1)));
                })
                .count();
        verdicts.all("refused, or else not solved wrongly, " + name, right, rows.size());
    }

    private void explains(List<List<String>> rows) {
        List<Grid> puzzles = rows.stream().map(PublishedVariants::givens).toList();
        long explained = puzzles.parallelStream()
                .filter(givens -> {
                    PathSearch path = PathSearch.from(Candidates.of(givens));
                    while (!path.isComplete()) {
                        path = path.further();
                    }
                    Grid solution = new Solver().onlySolution(givens).orElseThrow();
                    return path.rating().technique().isDeduction()
                            && path.steps().stream().allMatch(each -> Verdicts.isSound(each.step(), solution));
                })
                .count();
        verdicts.atLeast("easy series, hinted soundly to the end with no trial", explained, rows.size(), 0.95);
        verdicts.atLeast(
                "easy series, rated hard or below",
                puzzles.stream()
                        .filter(givens -> Logic.rate(givens).difficulty().compareTo(Difficulty.HARD) <= 0)
                        .count(),
                rows.size(),
                0.9);
    }

    private static Grid givens(List<String> row) {
        return PuzzleReader.readAll(row.get(0)).puzzles().get(0).givens();
    }
}
