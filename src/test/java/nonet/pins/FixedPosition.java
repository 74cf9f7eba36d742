package nonet.pins;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import nonet.ids.Ids;

/** A position in which a technique applies, written out so that no change to the engine can move it. */
public record FixedPosition(Technique technique, Candidates candidates) {
    /** One position for each technique. */
    public static List<FixedPosition> all() {
        return Pin.TECHNIQUES.rows().stream().map(row -> parse(row.question())).toList();
    }

    public static FixedPosition of(Technique technique) {
        return all().stream()
                .filter(position -> position.technique == technique)
                .findFirst()
                .orElseThrow();
    }

    /** Reads a technique's id, a grid, the candidates that are gone, such as {@code 5r1c2}, and any filled cells that are known not to be givens, such as {@code +r1c3}. */
    static FixedPosition parse(String line) {
        String[] words = line.split(" ", -1);
        List<Candidate> gone = new ArrayList<>();
        CellSet givens = CellSet.CLASSIC;
        for (String word : List.of(words).subList(2, words.length)) {
            Cell cell = Cell.at(word.charAt(2) - '1', word.charAt(4) - '1');
            if (word.startsWith("+")) {
                givens = givens.without(cell);
            } else {
                gone.add(new Candidate(cell, word.charAt(0) - '0'));
            }
        }
        return new FixedPosition(
                Ids.find(Technique.class, words[0]).orElseThrow(),
                Candidates.of(Grid.parse(words[1])).withGivens(givens).without(gone));
    }

    /** The first instance of the technique. */
    public Step step() {
        return Logic.instances(technique, candidates).get(0);
    }

    /** The first single of this technique, on the paths of the pinned puzzles, that rests on an earlier elimination. */
    public static Hint.Deduction singleAfterElimination(Technique technique) {
        for (Pin.Row row : Pin.PATHS.rows()) {
            Candidates before = Candidates.of(Grid.parse(row.question()));
            for (Step step : Logic.solve(before.grid()).steps()) {
                if (step.technique() == technique && step.needsNotes(before)) {
                    return new Hint.Deduction(step, before);
                }
                before = step.applyTo(before);
            }
        }
        throw new IllegalArgumentException("no such step: " + technique.id());
    }

    @Override
    public String toString() {
        return technique.id();
    }
}
