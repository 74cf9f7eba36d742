package nonet.render;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.render.Overlay.Arrow;
import nonet.render.Overlay.Role;

/** Draws what a step saw, with one method for each shape of pattern. A frame marks what the text speaks of first. */
final class PatternDrawing implements Pattern.Visitor<Sketch> {
    private final Step step;
    private final Candidates before;

    PatternDrawing(Step step, Candidates before) {
        this.step = step;
        this.before = before;
    }

    @Override
    public Sketch subset(Pattern.Subset subset) {
        return subset.cells().size() > 1
                ? plain(subset)
                : SingleDrawing.hidden(step.placements().get(0), subset.house(), before);
    }

    @Override
    public Sketch lone(Pattern.Lone lone) {
        return step.technique().isDeduction()
                ? SingleDrawing.naked(lone.cell(), before)
                : plain(lone).showCandidates(lone.cells());
    }

    @Override
    public Sketch direct(Pattern.Direct direct) {
        return direct.cause().accept(this).shade(SearchArea.of(direct)).mark(direct.ruledOut(), Role.REMOVED);
    }

    @Override
    public Sketch fish(Pattern.Fish fish) {
        return plain(fish).outline(fish.covers()).mark(fish.fins(), fish.digits(), Role.TRUE);
    }

    @Override
    public Sketch wing(Pattern.Wing wing) {
        return plain(wing).frame(CellSet.of(wing.pivot())).mark(wing.cells(), DigitSet.of(wing.digit()), Role.TRUE);
    }

    @Override
    public Sketch almostLocked(Pattern.AlmostLocked wing) {
        return plain(wing)
                .outline(wing.houses())
                .frame(CellSet.of(wing.partner()))
                .mark(wing.cells(), before.get(wing.partner()).minus(wing.links()), Role.TRUE);
    }

    @Override
    public Sketch deadly(Pattern.Deadly deadly) {
        // A BUG covers every empty cell, so only its exceptions are picked out.
        Sketch sketch = deadly.isBug() ? new Sketch(before).shade(Candidate.cellsOf(deadly.escapes())) : plain(deadly);
        Pattern.Subset subset = deadly.subset();
        if (subset != null) {
            sketch.outline(subset.houses()).mark(subset.cells(), subset.digits(), Role.PATTERN);
        }
        return sketch.frame(deadly.cells().intersect(before.grid().filled())).mark(deadly.escapes(), Role.TRUE);
    }

    @Override
    public Sketch exclusion(Pattern.Exclusion exclusion) {
        return new Sketch(before)
                .shade(exclusion.cells())
                .frame(exclusion.base())
                .mark(exclusion.cells().minus(exclusion.base()), exclusion.digits(), Role.PATTERN);
    }

    @Override
    public Sketch chain(Pattern.Chain chain) {
        return ChainDrawing.whole(chain.allLinks(), before)
                .shade(chain.digits().size() > 1 ? chain.cells() : SearchArea.of(chain))
                .frame(chain.inferences().get(0).claim().cells());
    }

    @Override
    public Sketch forcing(Pattern.Forcing forcing) {
        Sketch sketch = ChainDrawing.whole(forcing.inferences(), before).shade(SearchArea.cellsOf(forcing.houses()));
        forcing.assumptions().forEach(claim -> sketch.shade(claim.cells()).frame(claim.cells()));
        return sketch;
    }

    @Override
    public Sketch caged(Pattern.Caged caged) {
        Sketch sketch = new Sketch(before).shade(caged.cage().cells());
        if (caged.fitted()) {
            sketch.showCandidates(caged.cells());
        }
        if (caged.cells().size() > 1
                && (caged.digits().size() == 1 || !caged.fitted() || step.technique() == Technique.CAGE_DIGIT)) {
            sketch.mark(caged.cells(), caged.digits(), Role.PATTERN);
        }
        for (Pattern.Caged.Obstacle obstacle : caged.obstacles()) {
            sketch.outline(Stream.ofNullable(obstacle.house()).toList()).showCandidates(obstacle.cells());
            obstacle.needs().forEach(digits -> sketch.mark(obstacle.cells(), digits, Role.TRUE));
        }
        return sketch;
    }

    @Override
    public Sketch fitted(Pattern.Fitted fitted) {
        CellSet consulted = fitted.consulted();
        return new Sketch(before)
                .shade(SearchArea.of(fitted))
                .showCandidates(consulted)
                .frame(consulted.size() == 1 ? consulted : CellSet.NONE);
    }

    @Override
    public Sketch needed(Pattern.Needed needed) {
        return plain(needed)
                .showCandidates(needed.condition().area().minus(before.grid().filled()));
    }

    @Override
    public Sketch leftover(Pattern.Leftover leftover) {
        Sketch sketch = new Sketch(before).outline(leftover.houses()).frame(leftover.cells());
        leftover.cages().forEach(cage -> sketch.shade(cage.cells()));
        return sketch;
    }

    @Override
    public Sketch rectangle(Pattern.Rectangle rectangle) {
        return plain(rectangle).outline(rectangle.houses()).frame(rectangle.bare());
    }

    @Override
    public Sketch colouring(Pattern.Colouring colouring) {
        int digit = colouring.digit();
        Sketch sketch = new Sketch(before)
                .letter(colouring.colours())
                .mark(colouring.cells(), colouring.digits(), Role.PATTERN);
        colouring.pairs().forEach(pair -> sketch.add(arrow(pair, digit, true)));
        for (Pattern.Colouring.Pair clash : colouring.clashes()) {
            sketch.outline(List.of(clash.house()))
                    .frame(CellSet.of(clash.one(), clash.other()))
                    .add(arrow(clash, digit, false));
        }
        return sketch;
    }

    @Override
    public Sketch sueDeCoq(Pattern.SueDeCoq pattern) {
        return new Sketch(before)
                .outline(pattern.houses())
                .shade(pattern.crossing())
                .frame(pattern.crossing())
                .letter(List.of(pattern.line().cells(), pattern.box().cells()))
                .mark(pattern.cells(), pattern.digits(), Role.PATTERN)
                .mark(
                        pattern.crossing().union(pattern.box().cells()),
                        pattern.box().digits(),
                        Role.TRUE);
    }

    @Override
    public Sketch blossom(Pattern.Blossom blossom) {
        CellSet stem = CellSet.of(blossom.stem());
        return ChainDrawing.whole(blossom.inferences(), before).shade(stem).frame(stem);
    }

    /** The many arrows that spread the colours are faint, so that a clash stands out. */
    private static Arrow arrow(Pattern.Colouring.Pair pair, int digit, boolean strong) {
        return new Arrow(
                new Claim(CellSet.of(pair.one()), digit, !strong),
                new Claim(CellSet.of(pair.other()), digit, strong),
                strong);
    }

    /** The pattern's area shaded, and its own candidates marked. */
    private Sketch plain(Pattern pattern) {
        return new Sketch(before).shade(SearchArea.of(pattern)).mark(pattern.cells(), pattern.digits(), Role.PATTERN);
    }

    @Override
    public Sketch proof(Pattern.Proof proof) {
        return new Sketch(before).frame(proof.cells());
    }

    @Override
    public Sketch together(Pattern.Together together) {
        Sketch sketch =
                new Sketch(before).outline(together.houses()).mark(together.cells(), together.digits(), Role.PATTERN);
        together.cages().forEach(cage -> sketch.shade(cage.cells()));
        return sketch;
    }
}
