package nonet.text;

import java.util.List;
import java.util.Objects;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;

/**
 * The argument behind a step, with one method for each family of patterns. The longer arguments have classes of their
 * own, such as {@link SingleReasons} and {@link ChainReasons}.
 */
final class Reasons implements Pattern.Visitor<String> {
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
            return new SingleReasons(text, phrases, step, before).hidden(subset);
        }
        return phrases.say(
                subset.hidden() ? "hidden-subset" : "naked-subset",
                phrases.in(subset.house()),
                text.all(subset.digits()),
                text.all(subset.cells()));
    }

    @Override
    public String lone(Pattern.Lone lone) {
        return step.technique().isDeduction()
                ? new SingleReasons(text, phrases, step, before).naked(lone)
                : phrases.say("trial", lone.cell(), text.any(lone.digits()));
    }

    @Override
    public String direct(Pattern.Direct direct) {
        Pattern.Subset single = direct.single();
        return direct.cause().accept(this) + " "
                + phrases.say(
                        "direct",
                        single.digits(),
                        text.all(Candidate.cellsOf(direct.ruledOut())),
                        phrases.inOwn(single.house()),
                        single.cells().first());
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
        DigitSet extras = Candidate.digitsOf(deadly.escapes());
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
                .map(option ->
                        text.get("step.exclusion.option", text.all(text.digits(option.digits())), option.emptied()))
                .toList();
        return phrases.say(
                "exclusion", text.all(exclusion.base()), removed.cell(), removed.digit(), String.join("; ", options));
    }

    @Override
    public String chain(Pattern.Chain chain) {
        return new ChainReasons(text, phrases, step, before).chain(chain);
    }

    @Override
    public String forcing(Pattern.Forcing forcing) {
        return new ChainReasons(text, phrases, step, before).forcing(forcing);
    }

    @Override
    public String caged(Pattern.Caged caged) {
        return new CageReasons(text, phrases, step, before).caged(caged);
    }

    @Override
    public String together(Pattern.Together together) {
        return new CageReasons(text, phrases, step, before).together(together);
    }

    @Override
    public String fitted(Pattern.Fitted fitted) {
        return new ClueReasons(text, phrases, step, before, fitted.condition()).fitted(fitted);
    }

    @Override
    public String needed(Pattern.Needed needed) {
        return new ClueReasons(text, phrases, step, before, needed.condition()).needed(needed);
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
