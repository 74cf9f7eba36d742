package nonet.render;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Pattern;

/** The cells to shade when a hint says where to look. */
final class SearchArea implements Pattern.Visitor<CellSet> {
    private SearchArea() {}

    static CellSet of(Pattern pattern) {
        return pattern.accept(new SearchArea());
    }

    static CellSet cellsOf(List<House> houses) {
        return houses.stream().map(House::cells).reduce(CellSet.NONE, CellSet::union);
    }

    @Override
    public CellSet subset(Pattern.Subset subset) {
        return subset.house().cells();
    }

    @Override
    public CellSet lone(Pattern.Lone lone) {
        return lone.cells();
    }

    @Override
    public CellSet direct(Pattern.Direct direct) {
        return cellsOf(direct.houses());
    }

    @Override
    public CellSet fish(Pattern.Fish fish) {
        return cellsOf(fish.houses());
    }

    @Override
    public CellSet wing(Pattern.Wing wing) {
        return wing.cells();
    }

    @Override
    public CellSet almostLocked(Pattern.AlmostLocked wing) {
        return wing.cells();
    }

    @Override
    public CellSet deadly(Pattern.Deadly deadly) {
        return deadly.cells();
    }

    @Override
    public CellSet exclusion(Pattern.Exclusion exclusion) {
        return exclusion.cells();
    }

    @Override
    public CellSet chain(Pattern.Chain chain) {
        AlmostLockedSet first = chain.inferences().get(1).set();
        return first == null ? ofChain(chain) : first.cells();
    }

    @Override
    public CellSet forcing(Pattern.Forcing forcing) {
        return ofChain(forcing);
    }

    @Override
    public CellSet caged(Pattern.Caged caged) {
        return caged.cage().cells();
    }

    @Override
    public CellSet leftover(Pattern.Leftover leftover) {
        return cellsOf(leftover.houses());
    }

    @Override
    public CellSet rectangle(Pattern.Rectangle rectangle) {
        return rectangle.cells();
    }

    @Override
    public CellSet colouring(Pattern.Colouring colouring) {
        return colouring.cells();
    }

    @Override
    public CellSet sueDeCoq(Pattern.SueDeCoq pattern) {
        return cellsOf(pattern.houses());
    }

    @Override
    public CellSet blossom(Pattern.Blossom blossom) {
        return CellSet.of(blossom.stem());
    }

    /** A chain on several digits is found from its start, and a chain on one digit by looking at that digit. */
    private static CellSet ofChain(Pattern chain) {
        if (chain.digits().size() > 1) {
            return chain.inferences().get(0).claim().cells();
        }
        return chain.houses().isEmpty() ? chain.cells() : cellsOf(chain.houses());
    }

    @Override
    public CellSet proof(Pattern.Proof proof) {
        return proof.cells();
    }

    @Override
    public CellSet together(Pattern.Together together) {
        return together.house().cells();
    }

    @Override
    public CellSet fitted(Pattern.Fitted fitted) {
        return fitted.condition().area();
    }

    @Override
    public CellSet needed(Pattern.Needed needed) {
        return needed.condition().area();
    }
}
