package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.solve.Solver;

/** Checks the built program on other people's large boards and variant puzzles, in the folder given. */
public final class PublishedVariants {
    /** The rules that we play, as puzzles.tsv names them. */
    private static final Set<String> PLAYED = Set.of(
            "killer",
            "cage-no-sum",
            "jigsaw",
            "diagonal-",
            "diagonal+",
            "extraregion",
            "disjoint",
            "antiknight",
            "antiking");

    private final Verdicts verdicts = new Verdicts();
    private final Path folder;

    private PublishedVariants(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        PublishedVariants check = new PublishedVariants(Path.of(arguments[0]));
        check.solves("large.tsv", check.rows("large.tsv"), 1);
        check.solves(
                "puzzles.tsv",
                check.rows("puzzles.tsv").stream()
                        .filter(row -> row.get(3).equals("play")
                                && PLAYED.containsAll(List.of(row.get(2).split(",", -1))))
                        .toList(),
                0);
        check.verdicts.exit();
    }

    private List<List<String>> rows(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name)).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** Each row has its puzzle in the given column, and its solution in the next. */
    private void solves(String name, List<List<String>> rows, int column) throws IOException {
        List<String> puzzles = rows.stream().map(row -> row.get(column)).toList();
        List<String> solutions = Jar.run(puzzles, "solve");
        long right = IntStream.range(0, Math.min(rows.size(), solutions.size()))
                .filter(index -> solutions
                        .get(index)
                        .replace(",", "")
                        .equals(rows.get(index).get(column + 1).replace(",", "")))
                .count();
        verdicts.all("the one solution, " + name, right, rows.size());

        long sound = Jar.run(puzzles, "convert", "--to", "line").parallelStream()
                .map(Grid::parse)
                .filter(grid -> Verdicts.isSound(
                        Logic.solve(grid), new Solver().onlySolution(grid).orElseThrow()))
                .count();
        verdicts.all("sound and complete paths, " + name, sound, rows.size());
    }
}
