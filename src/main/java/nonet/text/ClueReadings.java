package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;

/** What a step takes for granted from the cages, such as that a cage of 17 in two cells has only 8 and 9. */
final class ClueReadings {
    private final Messages text;
    private final Phrases phrases;
    private final Candidates read;
    private final List<Candidate> relied;

    ClueReadings(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        Candidates scanned = Candidates.of(before.grid());
        this.read = scanned.readingClues();
        // A step about a cage gives that cage's combinations itself.
        CellSet told = step.pattern() instanceof Pattern.Caged || step.pattern() instanceof Pattern.Together
                ? step.pattern().cells()
                : CellSet.NONE;
        this.relied = scanned.notIn(read).stream()
                .filter(gone -> !before.contains(gone)
                        && !told.contains(gone.cell())
                        && step.pattern().reliesOnAbsence(gone))
                .toList();
    }

    /** The candidates that the cages rule out and the step relies on. */
    List<Candidate> relied() {
        return relied;
    }

    /** Empty if the step relies on none. */
    String sentence() {
        List<String> parts = new ArrayList<>();
        for (Sum cage : cages()) {
            DigitSet allowed = cage.cells().toList().stream().map(read::get).reduce(DigitSet.NONE, DigitSet::union);
            DigitSet lacking = Candidate.digitsOf(relied.stream()
                    .filter(gone -> cage.cells().contains(gone.cell()))
                    .toList());
            parts.add(
                    allowed.size() < lacking.size()
                            ? text.get("step.reading.only", cage.cells().first(), text.all(allowed))
                            : text.get("step.reading.none", cage.cells().first(), text.any(lacking)));
        }
        return parts.isEmpty() ? "" : phrases.sentence("reading", String.join("; ", parts));
    }

    List<Sum> cages() {
        CellSet cells = Candidate.cellsOf(relied);
        return read.grid().rules().sums().stream()
                .filter(cage -> cage.cells().intersects(cells))
                .toList();
    }
}
