package nonet.game;

import java.util.List;
import nonet.engine.cell.Layout;
import nonet.engine.rule.Design;

/**
 * What the editor keeps out of view, so that a change of board loses nothing: for each size, the digits if another size shows, and the
 * regions and clues of the rules that are switched off.
 */
final class SetAside {
    private SetAside() {}

    /** A board with the blank design's rules, and all that the boards hold for those rules. Of two boards, the earlier counts. */
    static DraftBoard restore(Design blank, List<DraftBoard> boards) {
        DraftBoard all = merged(blank.size(), boards);
        Layout kept = all.design().layout();
        Design design = blank.with(all.design()
                .keeping(clue -> blank.types().contains(clue.type()))
                .clues());
        return all.with(blank.layout().jigsaw() && kept.jigsaw() ? design.with(kept) : design);
    }

    /** What is left of the boards once {@code shown} has taken the place of its rules' clues, and of the digits of its size. */
    static List<DraftBoard> apartFrom(DraftBoard shown, List<DraftBoard> boards) {
        return boards.stream()
                .map(DraftBoard::size)
                .distinct()
                .sorted()
                .map(size -> merged(size, boards))
                .map(all -> all.size() == shown.size() ? without(all, shown.design()) : all)
                .filter(all -> !all.isEmpty())
                .toList();
    }

    private static DraftBoard without(DraftBoard all, Design shown) {
        Design rest = all.design().keeping(clue -> !shown.types().contains(clue.type()));
        return DraftBoard.empty(shown.layout().jigsaw() ? rest.with(Layout.boxes(shown.size())) : rest);
    }

    /** Everything that is typed or drawn on the boards of one size. */
    private static DraftBoard merged(int size, List<DraftBoard> boards) {
        DraftBoard all = DraftBoard.empty(Design.of(size));
        for (DraftBoard board : boards) {
            if (board.size() == size) {
                Design design = all.design()
                        .with(board.design()
                                .keeping(clue -> !clue.cells().isEmpty())
                                .clues());
                Layout layout = board.design().layout();
                boolean drawn = layout.jigsaw() && !layout.equals(Layout.blankJigsaw(size));
                all = (all.digits().filled().isEmpty() ? board : all)
                        .with(drawn && !design.layout().jigsaw() ? design.with(layout) : design);
            }
        }
        return all;
    }
}
