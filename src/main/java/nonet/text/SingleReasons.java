package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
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
        String cell = phrases.spelledOut(single.cells().first());
        int digit = single.digits().first();
        if (step.technique() == Technique.LAST_CELL) {
            return phrases.say("last-cell", house, digit, cell);
        }
        CellSet others = single.house().cells().intersect(grid.cellsWith(0)).minus(single.cells());
        CellSet ruledOutEarlier = others.filter(other -> !grid.seenFrom(other).contains(digit));
        List<String> sentences = new ArrayList<>(List.of(phrases.say("hidden-single", house, digit, cell)));
        if (!ruledOutEarlier.isEmpty()) {
            sentences.add(phrases.say("hidden-single.earlier", text.all(ruledOutEarlier)));
        }
        if (!ruledOutEarlier.equals(others)) {
            List<Candidate> blocked = Candidate.in(others.minus(ruledOutEarlier), digit);
            sentences.add(withHouseWords(phrases.say("hidden-single.blocked"), blocked));
        }
        return String.join(" ", sentences);
    }

    String naked(Pattern.Lone lone) {
        String cell = phrases.spelledOut(lone.cell());
        DigitSet inPeers = before.grid().seenFrom(lone.cell());
        DigitSet unseen = before.grid().rules().digits().minus(inPeers);
        DigitSet ruledOutEarlier = unseen.minus(lone.digits());
        List<Candidate> blocked = inPeers.toList().stream()
                .map(digit -> new Candidate(lone.cell(), digit))
                .toList();
        String seen = withHouseWords(phrases.say("naked-single", cell, text.all(unseen)), blocked);
        return ruledOutEarlier.isEmpty()
                ? seen
                : seen + " " + phrases.say("naked-single.earlier", text.all(ruledOutEarlier), lone.digits());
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
