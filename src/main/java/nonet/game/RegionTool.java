package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;

/** Draws a jigsaw's regions, by dragging through their cells or by giving each cell its region's number. */
public record RegionTool(Draft draft) implements DraftTool {
    @Override
    public String id() {
        return "regions";
    }

    @Override
    public void type(int number) {
        if (number <= draft.board().size()) {
            boolean single = draft.selection().cells().size() == 1;
            choose(number);
            if (single) {
                draft.advance();
            }
        }
    }

    /** Moves the selected cells into the region with this number, from 1. Once all regions but one are whole, the last takes the rest. */
    @Override
    public void choose(int number) {
        if (number == 0) {
            return;
        }
        int size = draft.board().size();
        List<CellSet> regions = new ArrayList<>(withoutSelection());
        regions.set(number - 1, regions.get(number - 1).union(draft.selection().cells()));
        List<CellSet> whole =
                regions.stream().filter(region -> region.size() == size).toList();
        if (whole.size() == size - 1) {
            CellSet rest = draft.board().digits().rules().cells().minus(CellSet.unionOf(whole));
            regions.replaceAll(region -> region.size() == size ? region : rest);
        }
        change(regions);
    }

    /** Adds the cells to a region that they overlap and that has room for them, or else to one that they leave empty, or else to any that they overlap. */
    @Override
    public void enclose() {
        CellSet cells = draft.selection().cells();
        List<CellSet> regions = draft.board().design().layout().regions();
        Stream.<Predicate<CellSet>>of(
                        region ->
                                region.intersects(cells) && region.union(cells).size() <= regions.size(),
                        cells::containsAll,
                        cells::intersects)
                .flatMap(suits -> regions.stream().filter(suits))
                .findFirst()
                .ifPresent(region -> choose(regions.indexOf(region) + 1));
    }

    @Override
    public void erase() {
        change(withoutSelection());
    }

    private List<CellSet> withoutSelection() {
        return draft.board().design().layout().regions().stream()
                .map(region -> region.minus(draft.selection().cells()))
                .toList();
    }

    private void change(List<CellSet> regions) {
        draft.change(draft.board().with(draft.board().design().with(Layout.jigsaw(regions.size(), regions))));
    }
}
