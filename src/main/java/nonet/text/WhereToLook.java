package nonet.text;

import java.util.List;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Pattern;

/** The first stage of a hint: a sentence that says where a pattern is, and gives nothing else away. */
final class WhereToLook implements Pattern.Visitor<String> {
    private final Phrases phrases;

    WhereToLook(Phrases phrases) {
        this.phrases = phrases;
    }

    @Override
    public String subset(Pattern.Subset subset) {
        return inHouses(subset);
    }

    @Override
    public String lone(Pattern.Lone lone) {
        return phrases.say("where.cell", phrases.place(lone.cell()));
    }

    @Override
    public String direct(Pattern.Direct direct) {
        return phrases.say("where.direct", phrases.isPlain() ? "" : phrases.in(direct.houses()));
    }

    @Override
    public String fish(Pattern.Fish fish) {
        return phrases.say("where.digit-in", fish.digit(), phrases.in(fish.houses()));
    }

    @Override
    public String wing(Pattern.Wing wing) {
        return inCells(wing);
    }

    @Override
    public String almostLocked(Pattern.AlmostLocked wing) {
        return inCells(wing);
    }

    @Override
    public String deadly(Pattern.Deadly deadly) {
        return deadly.isBug() ? phrases.say("where.bug") : inCells(deadly);
    }

    @Override
    public String exclusion(Pattern.Exclusion exclusion) {
        return inCells(exclusion);
    }

    @Override
    public String chain(Pattern.Chain chain) {
        AlmostLockedSet first = chain.inferences().get(1).set();
        return first != null && first.cells().size() > 1
                ? phrases.say("where.set", phrases.introduce(first.cells()))
                : atStart(chain);
    }

    @Override
    public String forcing(Pattern.Forcing forcing) {
        return atStart(forcing);
    }

    @Override
    public String caged(Pattern.Caged caged) {
        return phrases.sentence(
                "where.cage",
                caged.cage().number(),
                phrases.place(caged.cage().cells().first()));
    }

    @Override
    public String fitted(Pattern.Fitted fitted) {
        return phrases.say("where.clue", phrases.clue(fitted.condition()));
    }

    @Override
    public String needed(Pattern.Needed needed) {
        return phrases.say("where.clue", phrases.clue(needed.condition()));
    }

    @Override
    public String leftover(Pattern.Leftover leftover) {
        // Until the reason is drawn, the houses are shaded.
        return phrases.say(
                "where.sums", (phrases.isPlain() ? phrases.pointing(List.of()) : phrases).in(leftover.houses()));
    }

    @Override
    public String together(Pattern.Together together) {
        return phrases.say("where.together", phrases.in(together.house()));
    }

    @Override
    public String rectangle(Pattern.Rectangle rectangle) {
        return inCells(rectangle);
    }

    @Override
    public String colouring(Pattern.Colouring colouring) {
        return phrases.say("where.digit", colouring.digit());
    }

    @Override
    public String sueDeCoq(Pattern.SueDeCoq pattern) {
        return inHouses(pattern);
    }

    @Override
    public String blossom(Pattern.Blossom blossom) {
        return atStart(blossom);
    }

    private String inHouses(Pattern pattern) {
        return phrases.say("where.house", phrases.in(pattern.houses()));
    }

    private String inCells(Pattern pattern) {
        return phrases.say("where.cells", phrases.introduce(pattern.cells()));
    }

    private String atStart(Pattern chain) {
        return chain.digits().size() == 1
                ? phrases.say("where.digit", chain.digits())
                : phrases.say(
                        "where.chain",
                        phrases.introduce(chain.inferences().get(0).claim().cells()));
    }

    @Override
    public String proof(Pattern.Proof proof) {
        return phrases.say("where.chain", phrases.introduce(proof.cells()));
    }
}
