package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.solve.Solver;

/** Checks solving, rating and explaining against the sets of other boards in the folder given. */
public final class OtherBoards {
    private static final List<String> SOLO_LEVELS = List.of("trivial", "basic", "intermediate", "advanced", "extreme");
    private static final double LEAST_CORRELATION = 0.8;

    /** A row of a set, which starts with a tagged line and its solution, and the path that we find for it. */
    private record Solved(List<String> row, SolvePath path) {}

    private final Verdicts verdicts = new Verdicts();
    private final Path folder;

    private OtherBoards(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        OtherBoards boards = new OtherBoards(Path.of(arguments[0]));
        List<Solved> solo = boards.solves("solo.tsv");
        boards.needsNoTrial("solo.tsv", solo);
        boards.risesWithSolo(Preset.DIAGONAL, solo);
        boards.risesWithSolo(Preset.JIGSAW, solo);
        boards.needsNoTrial("killer-intermediate.tsv", boards.solves("killer-intermediate.tsv"));
        boards.solves("killer-hard.tsv");
        boards.verdicts.exit();
    }

    private List<Solved> solves(String name) throws IOException {
        List<List<String>> rows = Files.readAllLines(folder.resolve(name)).stream()
                .map(line -> List.of(line.strip().split("\t", -1)))
                .toList();
        long right = rows.parallelStream()
                .filter(row -> new Solver()
                        .onlySolution(Grid.parse(row.get(0)))
                        .filter(solution -> solution.digits().equals(row.get(1)))
                        .isPresent())
                .count();
        verdicts.all("the one solution, " + name, right, rows.size());
        List<Solved> solved = rows.parallelStream()
                .map(row -> new Solved(row, Logic.solve(Grid.parse(row.get(0)))))
                .toList();
        long sound = solved.stream()
                .filter(each -> Verdicts.isSound(each.path, each.row.get(1)))
                .count();
        verdicts.all("sound and complete paths, " + name, sound, rows.size());
        return solved;
    }

    private void needsNoTrial(String name, List<Solved> solved) {
        long reasoned = solved.stream()
                .filter(each -> each.path.rating().technique().isDeduction())
                .count();
        verdicts.atLeast("no trial, " + name, reasoned, solved.size(), 0.99);
    }

    private void risesWithSolo(Preset preset, List<Solved> solo) {
        List<Solved> chosen = solo.stream()
                .filter(each -> Preset.of(each.path.puzzle().rules()) == preset)
                .toList();
        double correlation = Ranks.correlation(
                chosen.stream()
                        .mapToDouble(each -> SOLO_LEVELS.indexOf(each.row.get(2)))
                        .toArray(),
                chosen.stream().mapToDouble(each -> each.path.rating().tenths()).toArray());
        verdicts.report(
                String.format(
                        Locale.ROOT, "rank correlation with Solo's levels, %s: %.4f", preset.toString(), correlation),
                correlation >= LEAST_CORRELATION);
    }
}
