package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The arguments for a hidden or a naked single. */
final class SingleReasons {

    /** With more candidates than this, those that have gone are not listed. */
    private static final int MOST_LISTED = 4;

    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Candidates before;

    SingleReasons(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.before = before;
    }

    String hidden(Pattern.Subset single) {
        Grid grid = before.grid();
        String house = phrases.in(single.house());
        Cell cell = single.cells().first();
        int digit = single.digits().first();
        if (step.technique() == Technique.LAST_CELL) {
            return phrases.say("last-cell", house, digit, cell);
        }
        CellSet others = single.house().cells().intersect(grid.cellsWith(0)).minus(single.cells());
        CellSet blocked = others.filter(other -> grid.seenFrom(other).contains(digit));
        ClueReadings readings = new ClueReadings(text, phrases, step, before);
        CellSet earlier = others.minus(blocked).minus(Candidate.cellsOf(readings.relied()));
        List<String> sentences = new ArrayList<>(List.of(phrases.say("hidden-single", house, digit, cell)));
        if (!readings.relied().isEmpty()) {
            String key = readings.cages().size() == 1 ? "hidden-single.cage" : "hidden-single.cages";
            sentences.add(phrases.say(key, phrases.cages(readings.cages()), digit));
        }
        if (!earlier.isEmpty()) {
            sentences.add(phrases.say("hidden-single.earlier", text.all(earlier), digit));
        }
        if (!blocked.isEmpty()) {
            String key = blocked.equals(others) ? "hidden-single.blocked" : "hidden-single.rest-blocked";
            sentences.add(withHouseWords(phrases.say(key, digit), Candidate.in(blocked, digit)));
        }
        return String.join(" ", sentences);
    }

    String naked(Pattern.Lone lone) {
        Cell cell = lone.cell();
        DigitSet seen = before.grid().seenFrom(cell);
        DigitSet left = before.grid().unseenFrom(cell);
        List<Candidate> blocked =
                seen.toList().stream().map(digit -> new Candidate(cell, digit)).toList();
        if (left.size() == 1) {
            return withHouseWords(phrases.say("naked-single", cell, left), blocked);
        }
        List<String> sentences = new ArrayList<>();
        if (!seen.isEmpty()) {
            sentences.add(withHouseWords(phrases.say("naked-single.seen", cell, seen), blocked));
        }
        DigitSet allowed = Candidates.of(before.grid()).readingClues().get(cell).union(lone.digits());
        if (!allowed.equals(left)) {
            sentences.add(phrases.say(
                    seen.isEmpty() ? "naked-single.cage" : "naked-single.cage-rest", cell, text.any(allowed)));
        }
        if (allowed.size() > 1) {
            sentences.add(phrases.say(
                    allowed.size() > MOST_LISTED ? "naked-single.earlier-all" : "naked-single.earlier",
                    allowed.minus(lone.digits()),
                    lone.digits(),
                    cell));
        }
        return String.join(" ", sentences);
    }

    /**
     * Fills in the words for the houses that block a single's rivals. They mention the house of a clue only if
     * some rival is blocked by nothing else; such a sentence is left for {@link StepText#reason} to fill in.
     */
    private String withHouseWords(String sentence, List<Candidate> blocked) {
        Grid grid = before.grid();
        boolean plain = blocked.stream()
                .allMatch(each -> grid.rules().housesOf(each.cell()).stream()
                        .filter(House::isBasic)
                        .anyMatch(house -> grid.digitsIn(house.cells()).contains(each.digit())));
        return plain ? BoardTerms.fillBasic(text, sentence, grid.rules()) : sentence;
    }
}
