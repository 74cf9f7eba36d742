package nonet.game;

import java.util.List;
import java.util.Optional;
import nonet.engine.cell.CellSet;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;
import nonet.ids.Ids;

/** Draws clues that are a set of cells, such as extra regions. Cells join the unfinished one until it has a cell for each digit. */
record AreaTool(Draft draft, RuleType type) implements DraftTool {
    @Override
    public String id() {
        return Ids.of(type);
    }

    @Override
    public void type(int number) {
        draft.put(number);
    }

    /** A click on a cell that is in such a clue only selects the cell, so that it can be erased. */
    @Override
    public void click(Spot at) {
        if (!draft.selection().cells().isEmpty()
                && design().drawn(type).stream()
                        .noneMatch(
                                clue -> clue.area().intersects(draft.selection().cells()))) {
            enclose();
        }
    }

    @Override
    public void enclose() {
        CellSet cells = draft.selection().cells();
        Optional<Clue> open = design().drawn(type).stream()
                .filter(clue -> clue.area().union(cells).size() <= design().size())
                .findFirst();
        Clue grown = new Clue(type, open.map(Clue::area).orElse(CellSet.NONE).union(cells), 0);
        draft.change(draft.board()
                .with(design().keeping(clue -> !open.equals(Optional.of(clue))).with(List.of(grown))));
    }

    @Override
    public void erase() {
        draft.change(draft.board()
                .with(
                        type,
                        design().drawn(type).stream()
                                .map(clue -> new Clue(
                                        type,
                                        clue.area().minus(draft.selection().cells()),
                                        0))));
    }

    private Design design() {
        return draft.board().design();
    }
}
