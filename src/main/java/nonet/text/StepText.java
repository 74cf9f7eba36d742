package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Claim;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** A step in plain language. The window and {@code nonet explain} both speak through this class. */
public final class StepText {
    private final Messages text;
    private final Phrases phrases;

    public StepText(Messages text) {
        this.text = text;
        this.phrases = new Phrases(text);
    }

    public String name(Technique technique) {
        return text.of("step.name", technique);
    }

    /** The technique in a sentence or two, with no reference to any board. */
    public String idea(Technique technique) {
        return text.of("guide.idea", technique);
    }

    /** Where to look, giving nothing else away. */
    public String where(Step step) {
        return step.pattern().accept(new WhereToLook(text, phrases));
    }

    /** Why the step holds. For a chain this is the outline, and {@link #links} has the rest. */
    public String reason(Step step, Candidates before) {
        return step.pattern().accept(new Reasons(text, phrases, step, before));
    }

    /** A sentence for each inference of a chain; none for other steps. */
    public List<String> links(Step step) {
        List<String> sentences = new ArrayList<>();
        for (Inference link : step.pattern().inferences()) {
            sentences.add(link(link, sentences.isEmpty()));
        }
        return sentences;
    }

    public String conclusion(Step step) {
        if (step.placements().isEmpty()) {
            return phrases.say("so.remove", phrases.removals(step.eliminations()));
        }
        Candidate placement = step.placements().get(0);
        return phrases.say("so.place", placement.cell(), placement.digit());
    }

    /** The whole explanation as one paragraph. */
    public String full(Step step, Candidates before) {
        List<String> sentences = new ArrayList<>(List.of(reason(step, before)));
        if (!step.pattern().inferences().isEmpty()) {
            sentences.add(phrases.say("link.heading"));
            sentences.addAll(links(step));
        }
        sentences.add(conclusion(step));
        return String.join(" ", sentences);
    }

    private String link(Inference link, boolean first) {
        Claim claim = link.claim();
        if (link.causes().isEmpty()) {
            return phrases.say(first ? "link.suppose" : "link.suppose-instead", phrases.claim(claim));
        }
        House house = link.house();
        String key = "link." + (claim.holds() ? "last" : "excluded") + (house == null ? "-in-cell" : "-in-house");
        return phrases.say(
                key,
                phrases.claim(claim),
                house == null ? "" : phrases.in(house),
                phrases.claim(link.causes().get(0)),
                claim.digit());
    }
}
