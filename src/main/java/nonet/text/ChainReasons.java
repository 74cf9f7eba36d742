package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The outline of a chain or a forcing chain. {@link LinkText} has the words for its links. */
final class ChainReasons {
    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Candidates before;

    ChainReasons(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.before = before;
    }

    String chain(Pattern.Chain chain) {
        if (chain.sets().isEmpty()) {
            return outline(chain);
        }
        return new SetReasons(text, phrases).chain(chain, step.technique(), outline(chain));
    }

    String forcing(Pattern.Forcing forcing) {
        List<Claim> assumptions = forcing.assumptions();
        Claim first = assumptions.get(0);
        Claim last = forcing.inferences().get(forcing.inferences().size() - 1).claim();
        if (forcing.contradiction().isPresent()) {
            return phrases.say("forcing.contradiction", phrases.claim(first), text.all(last.cells()), last.digit());
        }
        String cases;
        if (!forcing.houses().isEmpty()) {
            CellSet places = assumptions.stream().map(Claim::cells).reduce(CellSet.NONE, CellSet::union);
            cases = phrases.say("forcing.house", phrases.in(forcing.houses()), first.digit(), text.any(places));
        } else if (assumptions.get(1).holds()) {
            cases = phrases.say(
                    "forcing.cell",
                    text.all(first.cells()),
                    text.any(assumptions.stream()
                            .map(Claim::digit)
                            .map(text::digit)
                            .toList()));
        } else {
            cases = phrases.say("forcing.both", phrases.claim(first));
        }
        return cases + " " + phrases.say("forcing.agree", phrases.claim(last));
    }

    private String outline(Pattern.Chain chain) {
        List<Inference> links = chain.inferences();
        Claim first = links.get(0).claim();
        Claim last = links.get(links.size() - 1).claim();
        if (step.technique() == Technique.REMOTE_PAIR) {
            Cell start = first.cells().first();
            return phrases.say(
                    "remote-pair",
                    text.all(before.get(start)),
                    start,
                    last.cells().first());
        }
        List<String> sentences = new ArrayList<>();
        if (step.technique() == Technique.W_WING) {
            sentences.add(phrases.say(
                    "w-wing",
                    text.all(first.cells().union(last.cells())),
                    text.any(chain.digits()),
                    links.get(1).claim().digit(),
                    phrases.in(chain.houses())));
        } else if (chain.digits().size() == 1) {
            boolean grouped =
                    links.stream().anyMatch(link -> link.claim().cells().size() > 1);
            sentences.add(phrases.say(
                    grouped ? "chain.grouped" : "chain.one-digit", phrases.in(chain.houses()), first.digit()));
        }
        sentences.add(phrases.say("chain", phrases.claim(first), phrases.claim(last)));
        sentences.add(
                chain.closed()
                        ? phrases.say("chain.closed", phrases.opposite(first), phrases.claim(last))
                        : ends(first, last));
        return String.join(" ", sentences);
    }

    /** What follows from "if the first claim, then the last". */
    private String ends(Claim first, Claim last) {
        if (first.digit() != last.digit()) {
            return phrases.say("chain.different-ends", phrases.opposite(first), phrases.claim(last));
        }
        return first.cells().equals(last.cells())
                ? phrases.say("chain.one-end", phrases.claim(last))
                : phrases.say(
                        "chain.same-ends", first.digit(), text.any(first.cells().union(last.cells())));
    }
}
