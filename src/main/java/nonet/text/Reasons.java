package nonet.text;

import java.util.List;
import java.util.stream.Collectors;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.Claim;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The argument behind a step, with one method for each family of patterns. */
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

    private String single(Pattern.Subset single) {
        String key = step.technique() == Technique.LAST_CELL
                ? "last-cell"
                : step.needsNotes(before) ? "hidden-single.notes" : "hidden-single";
        return phrases.say(
                key,
                phrases.in(single.house()),
                single.digits(),
                phrases.spelledOut(single.cells().first()));
    }

    @Override
    public String lone(Pattern.Lone lone) {
        String key = !step.technique().isDeduction()
                ? "trial"
                : step.needsNotes(before) ? "naked-single.notes" : "naked-single";
        return phrases.say(key, phrases.spelledOut(lone.cell()), text.any(lone.digits()));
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

    @Override
    public String direct(Pattern.Direct direct) {
        Pattern.Subset single = direct.single();
        return direct.cause().accept(this) + " "
                + phrases.say(
                        "direct",
                        single.digits(),
                        text.all(Candidate.cellsOf(direct.ruledOut())),
                        phrases.in(single.house()),
                        single.cells().first());
    }

    @Override
    public String fish(Pattern.Fish fish) {
        int size = fish.houses().size();
        String key = size == 1 ? "locked" : fish.fins().isEmpty() ? "fish" : "finned-fish";
        return phrases.say(
                key,
                phrases.in(fish.houses()),
                fish.digit(),
                phrases.in(fish.covers()),
                size == 1 ? text.any(fish.cells()) : text.any(fish.fins()));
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
        String danger = !deadly.isBug()
                ? phrases.say("deadly.loop", text.all(deadly.cells()), text.all(deadly.digits()))
                : phrases.say("deadly.bug", text.all(phrases.each(deadly.escapes())));
        CellSet cells = Candidate.cellsOf(deadly.escapes());
        DigitSet extras =
                DigitSet.of(deadly.escapes().stream().mapToInt(Candidate::digit).toArray());
        Pattern.Subset subset = deadly.subset();
        if (subset == null) {
            return danger + " " + phrases.say("deadly.escape", text.any(cells), text.any(extras));
        }
        String key = switch (deadly.exit()) {
            case LOCKED_DIGIT -> "deadly.locked";
            case HIDDEN_SUBSET -> "deadly.hidden";
            case ONE_CELL, ONE_DIGIT, NAKED_SUBSET -> "deadly.naked";
        };
        return danger + " " + phrases.say("deadly.escapes", text.any(phrases.each(deadly.escapes()))) + " "
                + phrases.say(
                        key,
                        phrases.in(subset.house()),
                        text.all(subset.digits()),
                        text.all(subset.cells()),
                        text.all(cells));
    }

    @Override
    public String exclusion(Pattern.Exclusion exclusion) {
        Candidate removed = step.eliminations().get(0);
        List<String> options = exclusion.options().stream()
                .map(option -> text.get(
                        "step.exclusion.option",
                        option.digits().stream().map(String::valueOf).collect(Collectors.joining("–")),
                        option.emptied()))
                .toList();
        return phrases.say(
                "exclusion", text.all(exclusion.base()), removed.cell(), removed.digit(), String.join("; ", options));
    }

    @Override
    public String chain(Pattern.Chain chain) {
        Technique technique = step.technique();
        List<Inference> links = chain.inferences();
        Claim first = links.get(0).claim();
        Claim last = links.get(links.size() - 1).claim();
        if (technique == Technique.REMOTE_PAIR) {
            Cell start = first.cells().first();
            return phrases.say(
                    "remote-pair",
                    text.all(before.get(start)),
                    start,
                    last.cells().first());
        }
        String opening = "";
        if (technique == Technique.W_WING) {
            opening = phrases.say(
                            "w-wing",
                            text.all(first.cells().union(last.cells())),
                            text.any(chain.digits()),
                            links.get(1).claim().digit(),
                            phrases.in(chain.houses()))
                    + " ";
        } else if (chain.digits().size() == 1) {
            opening = phrases.say("chain.one-digit", phrases.in(chain.houses()), first.digit()) + " ";
        }
        String ends = phrases.say("chain", phrases.claim(first), phrases.claim(last));
        if (chain.closed()) {
            return opening + ends + " " + phrases.say("chain.closed");
        }
        return opening + ends + " "
                + (first.digit() == last.digit()
                        ? phrases.say("chain.same-ends", first.digit())
                        : phrases.say("chain.different-ends"));
    }

    @Override
    public String forcing(Pattern.Forcing forcing) {
        List<Claim> assumptions = forcing.assumptions();
        Claim first = assumptions.get(0);
        Claim last = forcing.inferences().get(forcing.inferences().size() - 1).claim();
        if (assumptions.size() == 1) {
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
}
