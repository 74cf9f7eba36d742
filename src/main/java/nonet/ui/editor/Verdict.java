package nonet.ui.editor;

import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.game.Diagnosis;
import nonet.game.DraftBoard;
import nonet.render.Overlay;
import nonet.text.FileErrorText;
import nonet.text.Messages;

/** What the editor says of a draft: a heading, advice, and the cells that it points at. */
record Verdict(String heading, String advice, Overlay overlay) {
    static Verdict of(Messages text, DraftBoard board, Diagnosis found, String how) {
        String count = text.plural(
                "givens", board.digits().filled().minus(board.entries()).size());
        if (found instanceof Diagnosis.Proper proper) {
            Puzzle puzzle = proper.puzzle();
            String advice = puzzle.givens().isFull()
                    ? text.get("editor.full")
                    : text.get("editor.ready", count, text.of("level", puzzle.difficulty()));
            return new Verdict(text.get("editor.single"), advice, Overlay.NONE);
        }
        if (found instanceof Diagnosis.Unfinished) {
            return new Verdict(text.get("editor.unfinished.regions"), how, Overlay.NONE);
        }
        if (found instanceof Diagnosis.Misshapen misshapen) {
            String words = FileErrorText.of(text, misshapen.fault());
            return new Verdict(
                    text.get(
                            misshapen.fault().fault() == RulesException.Fault.REGION_SIZE
                                    ? "editor.misshapen.regions"
                                    : "editor.misshapen.clues"),
                    Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".",
                    Overlay.shading(
                            CellSet.copyOf(misshapen.fault().details().stream()
                                    .filter(Cell.class::isInstance)
                                    .map(Cell.class::cast)
                                    .toList()),
                            CellSet.NONE));
        }
        if (found instanceof Diagnosis.Clash clash) {
            String key = board.takesMarks()
                    ? "editor.clash.marks"
                    : board.takesSums() ? "editor.clash.sums" : "editor.clash";
            return new Verdict(text.get("editor.none"), text.get(key, text.all(clash.cells())), Overlay.NONE);
        }
        if (found instanceof Diagnosis.Impossible impossible) {
            List<Clue> clues = impossible.clues();
            String advice = clues.isEmpty()
                    ? text.get(
                            board.design().layout().jigsaw() ? "editor.no-suspects.regions" : "editor.impossible.rules")
                    : text.get(
                            clues.size() == 1 ? "editor.impossible.single" : "editor.impossible",
                            text.all(clues.stream()
                                    .map(clue -> clue.cells().get(0))
                                    .distinct()
                                    .toList()));
            return new Verdict(
                    text.get("editor.none"),
                    advice,
                    Overlay.shading(
                            CellSet.unionOf(clues.stream().map(Clue::area).toList()), CellSet.NONE));
        }
        if (found instanceof Diagnosis.Unsolvable unsolvable) {
            CellSet suspects = unsolvable.suspects();
            String none = text.get("editor.no-suspects"
                    + (board.takesMarks()
                            ? ".marks"
                            : board.takesSums()
                                    ? ".sums"
                                    : board.design().layout().jigsaw() ? ".regions" : ""));
            String advice = suspects.isEmpty() ? none : text.get("editor.suspects", text.all(suspects));
            return new Verdict(text.get("editor.none"), advice, Overlay.shading(suspects, suspects));
        }
        if (found instanceof Diagnosis.Ambiguous ambiguous) {
            Candidate offer = ambiguous.offer();
            return new Verdict(
                    text.get("editor.several"),
                    text.get(
                            ambiguous.settles() ? "editor.settles" : "editor.narrows",
                            text.digit(offer.digit()),
                            offer.cell()),
                    Overlay.shading(ambiguous.differences(), CellSet.NONE)
                            .withBadges(List.of(offer), Overlay.Role.TRUE));
        }
        if (found instanceof Diagnosis.Undecided) {
            return new Verdict(text.get("editor.gave-up"), text.get("editor.gave-up.advice"), Overlay.NONE);
        }
        if (!board.withoutSum().isEmpty()) {
            return new Verdict(
                    text.get("editor.unfinished.sum"), how, Overlay.shading(board.withoutSum(), CellSet.NONE));
        }
        if (board.isEmpty()) {
            return new Verdict(text.get("editor.empty"), how, Overlay.NONE);
        }
        String soFar = Preset.of(board.design()) == Preset.CLASSIC ? " " + text.get("editor.so-far", count) : "";
        return new Verdict(text.get("editor.several"), how + soFar, Overlay.NONE);
    }
}
