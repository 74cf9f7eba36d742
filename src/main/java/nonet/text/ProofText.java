package nonet.text;

import java.util.Objects;
import java.util.stream.Stream;
import nonet.engine.grid.Condition;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.text.Span.Tone;
import org.jspecify.annotations.Nullable;

/** The lines of a proof by contradiction in words, a sentence for each. */
final class ProofText {
    private final Phrases phrases;

    ProofText(Phrases phrases) {
        this.phrases = phrases;
    }

    String sentence(ProofLine line) {
        House house = line.house();
        String where = house == null ? "" : phrases.in(house);
        Condition condition = line.condition();
        if (condition != null) {
            return phrases.sentence(
                    line.kind() == ProofLine.Kind.UNFIT ? "proof.clue" : "proof.no-filling",
                    phrases.clue(condition),
                    phrases.any(line.digits()),
                    line.cells().first());
        }
        return switch (line.kind()) {
            case SUPPOSED -> phrases.say(line.depth() == 0 ? "link.suppose" : "proof.suppose", claim(line, true));
            case FORCED ->
                phrases.say(
                        house == null ? "link.last-in-cell" : "link.last-in-house",
                        claim(line, true),
                        where,
                        "",
                        line.digits().first());
            case UNFIT ->
                phrases.sentence(
                        "proof.unfit",
                        Objects.requireNonNull(house).number(),
                        phrases.any(line.digits()),
                        line.cells().first(),
                        house.cells().first());
            case LEFTOVER -> leftover(line, Objects.requireNonNull(line.leftover()));
            case IMPASSE -> impasse(line, house);
            case REFUTED -> phrases.say("proof.refuted", claim(line, false));
        };
    }

    KeyWords keyWords(ProofLine line) {
        Tone tone = switch (line.kind()) {
            case SUPPOSED, FORCED -> Tone.TRUE;
            case UNFIT, LEFTOVER, IMPASSE, REFUTED -> Tone.REMOVED;
        };
        return new KeyWords(phrases)
                .add(line.cells(), tone)
                .add(Stream.ofNullable(line.house()).toList(), Tone.HOUSE);
    }

    private String impasse(ProofLine line, @Nullable House house) {
        if (house == null) {
            return phrases.say("proof.empty-cell", line.cells().first());
        }
        return house.kind() == House.Kind.PARTIAL
                ? phrases.sentence("proof.no-sum", house.number(), house.cells().first())
                : phrases.say("proof.no-place", line.digits().first(), phrases.in(house));
    }

    private String claim(ProofLine line, boolean holds) {
        return phrases.claim(new Claim(line.cells(), line.digits().first(), holds));
    }

    private String leftover(ProofLine line, Pattern.Leftover sum) {
        return phrases.sentence(
                "proof.leftover",
                phrases.in(sum.houses()),
                CageReasons.equation(sum),
                phrases.any(line.digits()),
                line.cells().first());
    }
}
