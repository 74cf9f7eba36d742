package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** Finishes a puzzle that has only singles left. */
final class AutoFinish {
    /**
     * Filling in this many cells saves only clicks, so the time may still be a record. An easy or medium puzzle is nearly
     * all singles from the start, and is finished no earlier than this. A board of another size has its share of them.
     */
    private static final int LAST_CELLS = 10;

    private static final List<Technique> SINGLES = List.of(
            Technique.NAKED_SINGLE,
            Technique.HIDDEN_SINGLE_BOX,
            Technique.HIDDEN_SINGLE_LINE,
            Technique.CAGE_LAST_CELL);

    private AutoFinish() {}

    static int lastCells(Rules rules) {
        return LAST_CELLS * rules.cells().size() / Cell.CLASSIC_COUNT;
    }

    /** The move that fills every blank, if no entry is wrong and singles alone lead from the digits to the end. */
    static Optional<Move> of(Position position, Puzzle puzzle) {
        boolean gentle = puzzle.difficulty().compareTo(Difficulty.HARD) < 0;
        if ((gentle && position.cellsLeft() > lastCells(position.rules()))
                || !position.wrongEntries(puzzle.solution()).isEmpty()
                || !needsOnlySingles(position.grid())) {
            return Optional.empty();
        }
        List<Move> moves = new ArrayList<>();
        for (Cell cell : position.grid().cellsWith(0)) {
            moves.add(Move.write(Mode.DIGIT, CellSet.of(cell), puzzle.solution().get(cell), true));
        }
        return Optional.of(new Move.Batch(moves));
    }

    private static boolean needsOnlySingles(Grid grid) {
        Candidates candidates = Candidates.of(grid);
        for (Grid before = Grid.empty(grid.rules()); !before.equals(candidates.grid()); ) {
            before = candidates.grid();
            for (Technique technique : SINGLES) {
                for (Step step : Logic.instances(technique, candidates)) {
                    candidates = step.applyTo(candidates);
                }
            }
        }
        return candidates.grid().isFull();
    }
}
