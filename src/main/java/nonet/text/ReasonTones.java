package nonet.text;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.text.Span.Tone;

/** Gives the cells and houses that a reason names the tones that they have in the drawing of each pattern. */
final class ReasonTones implements Pattern.Visitor<KeyWords> {
    private final KeyWords words;

    ReasonTones(KeyWords words) {
        this.words = words;
    }

    @Override
    public KeyWords subset(Pattern.Subset subset) {
        if (subset.cells().size() == 1) {
            words.add(subset.house().cells(), Tone.REMOVED);
        }
        return plain(subset);
    }

    @Override
    public KeyWords lone(Pattern.Lone lone) {
        return plain(lone);
    }

    @Override
    public KeyWords direct(Pattern.Direct direct) {
        words.add(Candidate.cellsOf(direct.ruledOut()), Tone.REMOVED)
                .add(direct.single().houses(), Tone.HOUSE);
        return direct.cause().accept(this);
    }

    @Override
    public KeyWords fish(Pattern.Fish fish) {
        return plain(fish).add(fish.covers(), Tone.TRUE).add(fish.fins(), Tone.TRUE);
    }

    @Override
    public KeyWords wing(Pattern.Wing wing) {
        return plain(wing).add(CellSet.of(wing.first(), wing.second()), Tone.TRUE);
    }

    @Override
    public KeyWords almostLocked(Pattern.AlmostLocked wing) {
        return words.add(wing.cells(), Tone.PATTERN).add(wing.houses(), Tone.TRUE);
    }

    @Override
    public KeyWords deadly(Pattern.Deadly deadly) {
        Pattern.Subset subset = deadly.subset();
        if (subset != null) {
            words.add(subset.cells(), Tone.PATTERN).add(subset.houses(), Tone.TRUE);
        }
        return words.add(deadly.cells(), Tone.PATTERN).add(Candidate.cellsOf(deadly.escapes()), Tone.TRUE);
    }

    @Override
    public KeyWords exclusion(Pattern.Exclusion exclusion) {
        return plain(exclusion);
    }

    @Override
    public KeyWords chain(Pattern.Chain chain) {
        chain.sets().forEach(set -> words.add(set.cells(), Tone.PATTERN));
        if (chain.digits().size() == 1) {
            words.add(chain.houses(), Tone.HOUSE);
            chain.inferences()
                    .forEach(
                            link -> words.add(link.claim().cells(), link.claim().holds() ? Tone.TRUE : Tone.PATTERN));
        }
        return words.add(last(chain).cells(), Tone.TRUE)
                .add(chain.inferences().get(0).claim().cells(), Tone.PATTERN);
    }

    @Override
    public KeyWords forcing(Pattern.Forcing forcing) {
        forcing.assumptions().forEach(claim -> words.add(claim.cells(), Tone.PATTERN));
        // The last claim is a contradiction or the step's result. A placement gets its tone from the step.
        return words.add(forcing.houses(), Tone.HOUSE).add(last(forcing).cells(), Tone.REMOVED);
    }

    @Override
    public KeyWords caged(Pattern.Caged caged) {
        for (Pattern.Caged.Obstacle obstacle : caged.obstacles()) {
            words.add(obstacle.cells(), Tone.TRUE)
                    .add(Stream.ofNullable(obstacle.house()).toList(), Tone.TRUE);
        }
        return words.add(caged.houses(), Tone.HOUSE)
                .add(caged.cells(), Tone.HOUSE)
                .add(CellSet.of(caged.cage().cells().first()), Tone.HOUSE);
    }

    @Override
    public KeyWords together(Pattern.Together together) {
        together.cages().forEach(cage -> words.add(cage.cells(), Tone.HOUSE));
        return words.add(together.houses(), Tone.TRUE);
    }

    @Override
    public KeyWords fitted(Pattern.Fitted fitted) {
        return words.add(fitted.condition().area(), Tone.HOUSE);
    }

    @Override
    public KeyWords needed(Pattern.Needed needed) {
        return words.add(needed.condition().area(), Tone.HOUSE).add(needed.cells(), Tone.PATTERN);
    }

    @Override
    public KeyWords leftover(Pattern.Leftover leftover) {
        leftover.cages().forEach(cage -> words.add(cage.cells(), Tone.HOUSE));
        return words.add(leftover.houses(), Tone.TRUE).add(leftover.cells(), Tone.PATTERN);
    }

    @Override
    public KeyWords rectangle(Pattern.Rectangle rectangle) {
        return words.add(rectangle.houses(), Tone.TRUE).add(rectangle.cells(), Tone.PATTERN);
    }

    @Override
    public KeyWords colouring(Pattern.Colouring colouring) {
        for (Pattern.Colouring.Pair clash : colouring.clashes()) {
            words.add(CellSet.of(clash.one(), clash.other()), Tone.PATTERN).add(List.of(clash.house()), Tone.TRUE);
        }
        return words;
    }

    @Override
    public KeyWords sueDeCoq(Pattern.SueDeCoq pattern) {
        return words.add(pattern.houses(), Tone.TRUE).add(pattern.cells(), Tone.PATTERN);
    }

    @Override
    public KeyWords blossom(Pattern.Blossom blossom) {
        return words.add(blossom.cells(), Tone.PATTERN);
    }

    private KeyWords plain(Pattern pattern) {
        return words.add(pattern.houses(), Tone.HOUSE).add(pattern.cells(), Tone.PATTERN);
    }

    private static Claim last(Pattern chain) {
        List<Inference> links = chain.inferences();
        return links.get(links.size() - 1).claim();
    }

    @Override
    public KeyWords proof(Pattern.Proof proof) {
        return words.add(proof.cells(), Tone.REMOVED);
    }
}
