package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.picture.PictureException;
import nonet.picture.PictureReader;
import nonet.picture.Reading;

/**
 * Checks the pictures that each folder's expected.tsv names against the givens listed there. A folder of JPEG files
 * counts as photos, of which a few may be refused or misread with a warning; any other must be read exactly.
 */
public final class Pictures {
    private static final double PHOTOS_EXACT = 0.92;
    private static final double WITHOUT_NEEDLESS_WARNING = 0.85;

    private enum Outcome {
        EXACT,
        EXACT_WITH_WARNING,
        WRONG_WITH_WARNING,
        WRONG_IN_SILENCE,
        REFUSED
    }

    private Pictures() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Verdicts verdicts = new Verdicts();
        if (arguments.length == 0) {
            verdicts.report("Usage: checks.Pictures FOLDER...", false);
        }
        for (String folder : arguments) {
            check(Path.of(folder), verdicts);
        }
        verdicts.exit();
    }

    private static void check(Path folder, Verdicts verdicts) throws IOException {
        List<String[]> rows = Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .toList();
        int[] counts = new int[Outcome.values().length];
        for (String[] row : rows) {
            counts[outcome(folder.resolve(row[0]), Grid.parse(row[1])).ordinal()]++;
        }
        boolean photos = rows.stream().allMatch(row -> row[0].matches("(?i).*\\.jpe?g"));
        int plain = counts[Outcome.EXACT.ordinal()];
        int exact = plain + counts[Outcome.EXACT_WITH_WARNING.ordinal()];
        int silent = counts[Outcome.WRONG_IN_SILENCE.ordinal()];
        String name = folder.getFileName() + ", ";
        verdicts.atLeast(name + "read exactly", exact, rows.size(), photos ? PHOTOS_EXACT : 1);
        verdicts.report(name + "wrong without a warning: " + silent, silent == 0);
        verdicts.atLeast(name + "exact ones with no cell in doubt", plain, exact, WITHOUT_NEEDLESS_WARNING);
    }

    private static Outcome outcome(Path file, Grid expected) throws IOException {
        try {
            Reading reading = PictureReader.read(file, share -> {});
            CellSet wrong = CellSet.CLASSIC.filter(cell -> reading.givens().get(cell) != expected.get(cell));
            if (wrong.isEmpty()) {
                return reading.doubtful().isEmpty() ? Outcome.EXACT : Outcome.EXACT_WITH_WARNING;
            }
            System.out.println("      " + file.getFileName() + ": wrong " + wrong + ", in doubt " + reading.doubtful());
            return reading.doubtful().isEmpty() ? Outcome.WRONG_IN_SILENCE : Outcome.WRONG_WITH_WARNING;
        } catch (PictureException e) {
            System.out.println("      " + file.getFileName() + ": " + e.problem());
            return Outcome.REFUSED;
        }
    }
}
