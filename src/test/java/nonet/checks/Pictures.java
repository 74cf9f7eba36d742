package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.format.PuzzleReader;
import nonet.game.DraftBoard;
import nonet.picture.PictureException;
import nonet.picture.PictureReader;
import nonet.picture.Reading;

/**
 * Checks the pictures that each folder's expected.tsv names against the puzzle listed there, or the word "refused". Of
 * Killers and of photos a few may be refused or misread with a warning; any other picture must be read exactly. The first argument is the least share of the exact readings that must leave no cell in doubt.
 */
public final class Pictures {
    private static final String REFUSED = "refused";

    private enum Kind {
        KILLERS("Killers", 0.9),
        PHOTOS("photos", 0.92),
        PENCILLED("pencilled pages", 0.8),
        OTHERS("other pictures", 1);

        final String title;
        final double leastExact;

        Kind(String title, double leastExact) {
            this.title = title;
            this.leastExact = leastExact;
        }

        static Kind of(String file, String puzzle) {
            if (puzzle.startsWith("killer:")) {
                return KILLERS;
            }
            return file.startsWith("pencil") ? PENCILLED : file.matches("(?i).*\\.jpe?g") ? PHOTOS : OTHERS;
        }
    }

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
        if (arguments.length < 2) {
            verdicts.report("Usage: checks.Pictures SHARE FOLDER...", false);
        }
        for (String folder : Stream.of(arguments).skip(1).toList()) {
            Map<Kind, List<Outcome>> outcomes = new TreeMap<>();
            for (String line : Files.readAllLines(Path.of(folder, "expected.tsv"))) {
                String[] row = line.split("\t", -1);
                outcomes.computeIfAbsent(Kind.of(row[0], row[1]), kind -> new ArrayList<>())
                        .add(outcome(Path.of(folder, row[0]), row[1]));
            }
            outcomes.forEach((kind, found) ->
                    judge(Path.of(folder).getFileName() + ", " + kind.title + ", ", kind, found, verdicts));
            List<Outcome> all = outcomes.values().stream().flatMap(List::stream).toList();
            verdicts.atLeast(
                    Path.of(folder).getFileName() + ", exact ones with no cell in doubt",
                    Collections.frequency(all, Outcome.EXACT),
                    exact(all),
                    Double.parseDouble(arguments[0]));
        }
        verdicts.exit();
    }

    private static void judge(String name, Kind kind, List<Outcome> outcomes, Verdicts verdicts) {
        int silent = Collections.frequency(outcomes, Outcome.WRONG_IN_SILENCE);
        verdicts.atLeast(name + "read exactly", exact(outcomes), outcomes.size(), kind.leastExact);
        verdicts.report(name + "wrong without a warning: " + silent, silent == 0);
    }

    private static int exact(List<Outcome> outcomes) {
        return Collections.frequency(outcomes, Outcome.EXACT)
                + Collections.frequency(outcomes, Outcome.EXACT_WITH_WARNING);
    }

    private static Outcome outcome(Path file, String expected) throws IOException {
        try {
            List<Reading> readings = PictureReader.read(file, share -> {});
            Reading reading = readings.get(0);
            if (reading.unread().isPresent()) {
                return refusal(file, reading.unread().get(), expected);
            }
            boolean warned = !reading.doubtful().isEmpty();
            String fault = expected.equals(REFUSED)
                    ? "not refused"
                    : readings.size() > 1
                            ? readings.size() + " puzzles"
                            : difference(
                                    reading,
                                    DraftBoard.of(PuzzleReader.readAll(expected)
                                            .puzzles()
                                            .get(0)
                                            .givens()));
            if (warned || !fault.isEmpty()) {
                System.out.println("      " + file.getFileName() + ": " + (fault.isEmpty() ? "right" : fault)
                        + ", in doubt " + reading.doubtful());
            }
            if (fault.isEmpty()) {
                return warned ? Outcome.EXACT_WITH_WARNING : Outcome.EXACT;
            }
            return warned ? Outcome.WRONG_WITH_WARNING : Outcome.WRONG_IN_SILENCE;
        } catch (PictureException e) {
            return refusal(file, e.problem(), expected);
        }
    }

    private static Outcome refusal(Path file, PictureException.Problem problem, String expected) {
        System.out.println("      " + file.getFileName() + ": " + problem);
        return expected.equals(REFUSED) ? Outcome.EXACT : Outcome.REFUSED;
    }

    private static String difference(Reading reading, DraftBoard expected) {
        if (!reading.board().design().equals(expected.design())) {
            return "wrong rules";
        }
        Grid givens = expected.digits();
        // A label that fills the whole grid lists the player's entries with the givens.
        Grid read = givens.isFull() ? reading.board().digits() : reading.givens();
        CellSet wrong = givens.rules().cells().filter(cell -> read.get(cell) != givens.get(cell));
        return wrong.isEmpty() ? "" : "wrong " + wrong;
    }
}
