package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.DigitSet;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Technique;

/** The arguments about sets of cells that have hardly more digits than they need. */
final class SetReasons {
    private final Messages text;
    private final Phrases phrases;

    SetReasons(Messages text, Phrases phrases) {
        this.text = text;
        this.phrases = phrases;
    }

    /** What a set is called, here and on the board. */
    static char letter(Pattern pattern, AlmostLockedSet set) {
        return (char) ('A' + pattern.sets().indexOf(set));
    }

    /** The shortest chains have arguments of their own. The others go by their outline, as any chain does. */
    String chain(Pattern.Chain chain, Technique technique, String outline) {
        List<Inference> links = chain.inferences();
        int end = links.get(0).claim().digit();
        int first = links.get(1).claim().digit();
        String argument;
        if (technique == Technique.ALS_XZ && chain.closed()) {
            argument = phrases.say("sets.double", Math.min(first, end), Math.max(first, end));
        } else if (technique == Technique.ALS_XZ) {
            String house = phrases.in(Stream.ofNullable(links.get(2).house()).toList());
            argument = phrases.say("sets.xz", first, house, end) + " " + phrases.say("sets.seen", end);
        } else if (technique == Technique.ALS_XY_WING) {
            argument = phrases.say("sets.xy-wing", first, links.get(3).claim().digit(), end) + " "
                    + phrases.say("sets.seen-ends", end);
        } else {
            argument = chain.closed() ? outline + " " + phrases.say("sets.loop") : outline;
        }
        return introduce(chain) + " " + argument;
    }

    String blossom(Pattern.Blossom blossom, DigitSet ofStem) {
        return String.join(
                " ",
                introduce(blossom),
                phrases.say("sets.blossom", blossom.stem(), text.any(ofStem), blossom.digit()),
                phrases.say("sets.seen", blossom.digit()));
    }

    String sueDeCoq(Pattern.SueDeCoq pattern) {
        String line = phrases.in(pattern.line().house());
        String box = phrases.in(pattern.box().house());
        return String.join(
                " ",
                phrases.say(
                        "sue-de-coq",
                        text.all(pattern.crossing()),
                        line,
                        box,
                        text.all(pattern.line().cells()),
                        text.all(pattern.box().cells())),
                phrases.say(
                        pattern.spare().isEmpty() ? "sue-de-coq.digits" : "sue-de-coq.spare",
                        text.all(pattern.line().digits()),
                        line,
                        text.all(pattern.box().digits()),
                        box,
                        text.all(pattern.spare())),
                phrases.say(
                        "sue-de-coq.needed",
                        text.any(pattern.line().digits().union(pattern.spare())),
                        line,
                        text.any(pattern.box().digits().union(pattern.spare())),
                        box));
    }

    private String introduce(Pattern pattern) {
        List<String> sentences = new ArrayList<>();
        for (AlmostLockedSet set : pattern.sets()) {
            sentences.add(phrases.say("set", letter(pattern, set), text.all(set.cells()), text.all(set.digits())));
        }
        sentences.add(phrases.say(sentences.size() == 1 ? "sets.rule.single" : "sets.rule.several"));
        return String.join(" ", sentences);
    }
}
