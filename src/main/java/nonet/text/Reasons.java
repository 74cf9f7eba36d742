package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.logic.Claim;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The argument behind a step, with one method for each family of patterns. */
final class Reasons implements Pattern.Visitor<String> {
    /** A cell's first houses are its box or region, its row and its column. */
    private static final int BASIC_HOUSES = 3;

    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Candidates before;

    Reasons(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.before = before;
    }

    @Override
    public String subset(Pattern.Subset subset) {
        if (subset.cells().size() == 1) {
            return single(subset);
        }
        return phrases.say(
                subset.hidden() ? "hidden-subset" : "naked-subset",
                phrases.in(subset.house()),
                text.all(subset.digits()),
                text.all(subset.cells()));
    }

    private String single(Pattern.Subset single) {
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
            sentences.add(naming(phrases.say("hidden-single.blocked"), blocked));
        }
        return String.join(" ", sentences);
    }

    @Override
    public String lone(Pattern.Lone lone) {
        String cell = phrases.spelledOut(lone.cell());
        if (!step.technique().isDeduction()) {
            return phrases.say("trial", cell, text.any(lone.digits()));
        }
        DigitSet inPeers = before.grid().seenFrom(lone.cell());
        DigitSet unseen = before.grid().rules().digits().minus(inPeers);
        DigitSet ruledOutEarlier = unseen.minus(lone.digits());
        List<Candidate> blocked = inPeers.toList().stream()
                .map(digit -> new Candidate(lone.cell(), digit))
                .toList();
        String seen = naming(phrases.say("naked-single", cell, text.all(unseen)), blocked);
        return ruledOutEarlier.isEmpty()
                ? seen
                : seen + " " + phrases.say("naked-single.earlier", text.all(ruledOutEarlier), lone.digits());
    }

    /** A single's reason speaks of a diagonal, window or cage only if some blocked digit needs it. */
    private String naming(String sentence, List<Candidate> blocked) {
        Grid grid = before.grid();
        boolean plain = blocked.stream()
                .allMatch(each -> grid.rules().housesOf(each.cell()).stream()
                        .limit(BASIC_HOUSES)
                        .anyMatch(house -> grid.digitsIn(house.cells()).contains(each.digit())));
        return plain
                ? BoardTerms.fill(text, sentence, grid.rules().houses().get(0).kind())
                : sentence;
    }

    @Override
    public String direct(Pattern.Direct direct) {
        Pattern.Subset single = direct.single();
        // "This region" is taken, if the cause was in one.
        String other = Messages.key("step.in-other", single.house().kind());
        boolean second = text.has(other)
                && direct.cause().houses().stream()
                        .anyMatch(house -> house.kind() == single.house().kind() && !house.equals(single.house()));
        return direct.cause().accept(this) + " "
                + phrases.say(
                        "direct",
                        single.digits(),
                        text.all(Candidate.cellsOf(direct.ruledOut())),
                        second ? text.get(other) : phrases.in(single.house()),
                        phrases.spelledOut(single.cells().first()));
    }

    @Override
    public String fish(Pattern.Fish fish) {
        String bases = phrases.in(fish.houses());
        if (fish.covers().isEmpty()) {
            return phrases.say("crossover", bases, fish.digit(), text.any(fish.cells()));
        }
        String covers = phrases.in(fish.covers());
        if (fish.houses().size() == 1) {
            return phrases.say("locked", bases, fish.digit(), covers, text.any(fish.cells()));
        }
        String key = (fish.fins().isEmpty() ? "fish" : "finned-fish")
                + (fish.houses().get(0).kind() == House.Kind.ROW ? ".rows" : ".columns");
        return phrases.say(key, bases, fish.digit(), covers, text.all(fish.fins()));
    }

    @Override
    public String wing(Pattern.Wing wing) {
        return phrases.say(
                before.get(wing.pivot()).size() == 2 ? "xy-wing" : "xyz-wing",
                wing.pivot(),
                before.get(wing.first()).without(wing.digit()),
                wing.first(),
                before.get(wing.second()).without(wing.digit()),
                wing.second(),
                wing.digit());
    }

    @Override
    public String almostLocked(Pattern.AlmostLocked wing) {
        String set =
                phrases.say("almost-locked", text.all(wing.set()), phrases.in(wing.house()), text.all(wing.digits()));
        DigitSet other = before.get(wing.partner()).minus(wing.links());
        return set + " "
                + (other.isEmpty()
                        ? phrases.say("almost-locked.double", wing.partner(), text.any(wing.links()))
                        : phrases.say("almost-locked.single", wing.partner(), wing.links(), other));
    }

    @Override
    public String deadly(Pattern.Deadly deadly) {
        RectangleReasons rectangles = new RectangleReasons(text, phrases, step, before);
        String danger = deadly.isBug()
                ? phrases.say("deadly.bug", text.all(phrases.each(deadly.escapes())))
                : rectangles.danger();
        String escape = switch (deadly.exit()) {
            case ONE_CELL -> escapeAlone("deadly.one-cell", deadly);
            case ONE_DIGIT -> escapeAlone("deadly.one-digit", deadly);
            case NAKED_SUBSET -> escapeWithSubset("deadly.naked", deadly);
            case HIDDEN_SUBSET -> escapeWithSubset("deadly.hidden", deadly);
            case LOCKED_DIGIT -> escapeWithSubset("deadly.locked", deadly);
        };
        return rectangles.withMissing(danger + " " + escape);
    }

    private String escapeAlone(String key, Pattern.Deadly deadly) {
        DigitSet extras =
                DigitSet.of(deadly.escapes().stream().mapToInt(Candidate::digit).toArray());
        return phrases.say(key, text.any(Candidate.cellsOf(deadly.escapes())), text.any(extras));
    }

    private String escapeWithSubset(String key, Pattern.Deadly deadly) {
        Pattern.Subset subset = Objects.requireNonNull(deadly.subset());
        return phrases.say("deadly.escapes", text.any(phrases.each(deadly.escapes()))) + " "
                + phrases.say(
                        key,
                        phrases.in(subset.house()),
                        text.all(subset.digits()),
                        text.all(subset.cells()),
                        text.all(Candidate.cellsOf(deadly.escapes())));
    }

    @Override
    public String exclusion(Pattern.Exclusion exclusion) {
        Candidate removed = step.eliminations().get(0);
        List<String> options = exclusion.options().stream()
                .map(option -> text.get("step.exclusion.option", text.all(option.digits()), option.emptied()))
                .toList();
        return phrases.say(
                "exclusion", text.all(exclusion.base()), removed.cell(), removed.digit(), String.join("; ", options));
    }

    @Override
    public String chain(Pattern.Chain chain) {
        if (chain.sets().isEmpty()) {
            return outline(chain);
        }
        return new SetReasons(text, phrases).chain(chain, step.technique(), outline(chain));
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

    @Override
    public String forcing(Pattern.Forcing forcing) {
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
                    text.any(assumptions.stream().map(Claim::digit).toList()));
        } else {
            cases = phrases.say("forcing.both", phrases.claim(first));
        }
        return cases + " " + phrases.say("forcing.agree", phrases.claim(last));
    }

    @Override
    public String caged(Pattern.Caged caged) {
        return new CageReasons(text, phrases, step, before).caged(caged);
    }

    @Override
    public String leftover(Pattern.Leftover leftover) {
        return new CageReasons(text, phrases, step, before).leftover(leftover);
    }

    @Override
    public String rectangle(Pattern.Rectangle rectangle) {
        return new RectangleReasons(text, phrases, step, before).confined(rectangle);
    }

    @Override
    public String colouring(Pattern.Colouring colouring) {
        List<CellSet> colours = colouring.colours();
        List<Pattern.Colouring.Pair> clashes = colouring.clashes();
        String first = phrases.say("colours", colouring.digit());
        if (colours.size() == 2) {
            return first + " " + clash("colours.wrap", colouring, clashes.get(0));
        }
        String both = first + " " + phrases.say("colours.more") + " ";
        return clashes.size() == 1
                ? both + clash("colours.either", colouring, clashes.get(0))
                : both + clash("colours.third", colouring, clashes.get(0)) + " "
                        + clash("colours.fourth", colouring, clashes.get(1));
    }

    private String clash(String key, Pattern.Colouring colouring, Pattern.Colouring.Pair clash) {
        return phrases.say(key, colouring.digit(), clash.one(), clash.other(), phrases.in(clash.house()));
    }

    @Override
    public String sueDeCoq(Pattern.SueDeCoq pattern) {
        return new SetReasons(text, phrases).sueDeCoq(pattern);
    }

    @Override
    public String blossom(Pattern.Blossom blossom) {
        return new SetReasons(text, phrases).blossom(blossom, before.get(blossom.stem()));
    }

    @Override
    public String proof(Pattern.Proof proof) {
        String outline = phrases.say(
                "proof", phrases.claim(new Claim(proof.cells(), proof.supposed().digit(), true)));
        return proof.branches() == 0 ? outline : outline + " " + text.plural("step.proof.branches", proof.branches());
    }
}
