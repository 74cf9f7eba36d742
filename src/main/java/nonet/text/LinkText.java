package nonet.text;

import java.util.List;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.House;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.text.Span.Tone;

/** The links of one step's chain in words, a sentence or two for each. */
final class LinkText {
    private final Phrases phrases;
    private final Step step;
    private final Pattern pattern;
    private final List<Inference> links;

    LinkText(Phrases phrases, Step step) {
        this.phrases = phrases;
        this.step = step;
        this.pattern = step.pattern();
        this.links = pattern.allLinks();
    }

    List<String> sentences() {
        return IntStream.range(0, links.size())
                .mapToObj(index -> inference(index) + ending(index))
                .toList();
    }

    KeyWords keyWords(int index) {
        Inference link = links.get(index);
        KeyWords words = new KeyWords(phrases).add(link.claim().cells(), tone(link.claim()));
        if (!link.claim().holds()) {
            // Only the sentence for a false claim names its cause.
            link.causes().forEach(cause -> words.add(cause.cells(), Tone.TRUE));
        }
        House house = link.house();
        if (house != null) {
            words.add(List.of(house), Tone.HOUSE);
        }
        if (index == links.size() - 1 && endsOnRemovalOrContradiction(link.claim())) {
            words.add(link.claim().cells(), Tone.REMOVED);
        }
        return words;
    }

    private boolean endsOnRemovalOrContradiction(Claim last) {
        return pattern.contradiction().isPresent()
                || step.eliminations().containsAll(Candidate.in(last.cells(), last.digit()));
    }

    private static Tone tone(Claim claim) {
        return claim.holds() ? Tone.TRUE : Tone.PATTERN;
    }

    private String inference(int index) {
        Inference link = links.get(index);
        Claim claim = link.claim();
        if (link.causes().isEmpty()) {
            return phrases.say(index == 0 ? "link.suppose" : "link.suppose-instead", phrases.claim(claim));
        }
        AlmostLockedSet set = link.set();
        if (set != null && set.cells().size() > 1) {
            return phrases.say("link.last-in-set", phrases.claim(claim), SetReasons.letter(pattern, set));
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

    /** The last link says so if it closes a loop or contradicts an earlier one. */
    private String ending(int index) {
        if (index == pattern.inferences().size()) {
            return " " + phrases.say("link.closes");
        }
        if (index == links.size() - 1 && pattern.contradiction().isPresent()) {
            return " "
                    + phrases.say(
                            "link.contradicts",
                            phrases.opposite(links.get(index).claim()));
        }
        return "";
    }
}
