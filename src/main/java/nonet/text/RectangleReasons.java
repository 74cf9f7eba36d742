package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;

/** The arguments about cells in which two digits could swap places. */
final class RectangleReasons {
    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Pattern pattern;
    private final Candidates before;
    private final CellSet filled;

    RectangleReasons(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.pattern = step.pattern();
        this.before = before;
        this.filled = pattern.cells().intersect(before.grid().filled());
    }

    /** What would give a second solution. */
    String danger() {
        String digits = text.all(pattern.digits());
        return filled.isEmpty()
                ? phrases.say("deadly.loop", text.all(pattern.cells()), digits)
                : phrases.say("deadly.avoidable", text.all(filled), text.all(phrases.each(ofPair(true))), digits);
    }

    /** The reason and, if a corner has already lost a digit of the pair, why it still holds. */
    String withMissing(String reason) {
        List<Candidate> missing = pattern.digits().size() == 2 && filled.isEmpty() ? ofPair(false) : List.of();
        return missing.isEmpty() || step.technique().rates()
                ? reason
                : reason + " " + phrases.say("deadly.missing", text.all(phrases.each(missing)));
    }

    String confined(Pattern.Rectangle rectangle) {
        CellSet losing = Candidate.cellsOf(step.eliminations());
        CellSet others = rectangle.cells().minus(rectangle.bare());
        int digit = rectangle.digit();
        int partner = rectangle.digits().without(digit).first();
        String bare = text.all(rectangle.bare());
        String outcome = rectangle.bare().size() == 1
                ? phrases.say(
                        "rectangle.hidden", text.all(losing), partner, text.all(others.minus(losing)), digit, bare)
                : phrases.say("rectangle.opposite", text.any(others), digit, bare, partner);
        return withMissing(String.join(
                " ",
                danger(),
                phrases.say("rectangle.confined", bare, phrases.in(rectangle.houses()), digit),
                outcome));
    }

    /** The pair's digits that the corners still have, or those that they have not. */
    private List<Candidate> ofPair(boolean present) {
        List<Candidate> found = new ArrayList<>();
        for (Cell cell : pattern.cells()) {
            pattern.digits().forEach(digit -> found.add(new Candidate(cell, digit)));
        }
        return found.stream().filter(each -> before.contains(each) == present).toList();
    }
}
