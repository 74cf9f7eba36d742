package nonet.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The outline of a chain or a forcing chain. {@link LinkText} has the words for its links. */
final class ChainReasons {
    private static final Set<Technique> TOLD_WHOLE = EnumSet.of(
            Technique.SKYSCRAPER,
            Technique.TWO_STRING_KITE,
            Technique.TURBOT_FISH,
            Technique.EMPTY_RECTANGLE,
            Technique.GROUPED_TURBOT_FISH,
            Technique.W_WING,
            Technique.REMOTE_PAIR);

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

    /** Whether the chain is a pattern with a name, whose reason needs no list of links. */
    static boolean isToldWhole(Step step) {
        return step.pattern() instanceof Pattern.Chain && TOLD_WHOLE.contains(step.technique());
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
        if (step.technique() == Technique.W_WING) {
            return phrases.say(
                    "w-wing",
                    text.all(first.cells().union(last.cells())),
                    text.any(chain.digits()),
                    links.get(1).claim().digit(),
                    phrases.in(chain.houses()),
                    first.digit());
        } else if (isToldWhole(step)) {
            return twoLinks(links);
        }
        List<String> sentences = new ArrayList<>();
        if (chain.digits().size() == 1) {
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

    /** A skyscraper or one of its kin: two houses with two spots each for the digit, of which the inner two see each other. */
    private String twoLinks(List<Inference> links) {
        List<House> houses =
                links.stream().flatMap(link -> Stream.ofNullable(link.house())).toList();
        List<CellSet> spots = links.stream().map(link -> link.claim().cells()).collect(Collectors.toList());
        boolean turned =
                step.technique() == Technique.EMPTY_RECTANGLE && houses.get(0).isLine();
        if (turned) {
            Collections.reverse(spots);
        }
        return phrases.say(
                        "links." + step.technique().id(),
                        links.get(0).claim().digit(),
                        phrases.in(houses.get(turned ? 2 : 0)),
                        phrases.in(houses.get(1)),
                        phrases.in(houses.get(turned ? 0 : 2)),
                        text.all(spots.get(0)),
                        text.all(spots.get(1)),
                        text.all(spots.get(2)),
                        text.all(spots.get(3)),
                        text.any(spots.get(0).union(spots.get(3))))
                + " " + phrases.say("links.seen", links.get(0).claim().digit());
    }
}
