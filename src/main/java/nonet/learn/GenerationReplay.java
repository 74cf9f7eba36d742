package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.generate.Watcher;
import nonet.engine.grid.Grid;

/** The making of one puzzle, recorded move by move from the real generator so that it can be played back. */
public record GenerationReplay(List<Frame> frames, Puzzle puzzle) {
    /** One fill in a dozen takes longer than this, some far longer, and those are tedious to watch. */
    private static final int LONGEST_FILL = 2000;

    /** What happened in a frame. */
    public enum Action {
        FITS,
        CLASHES,
        DEAD_END,
        REMOVED,
        KEPT,
        DONE
    }

    /** The grid to show, the cells acted on, and the counts so far. */
    public record Frame(Action action, Grid grid, CellSet cells, int iterations, int deadEnds) {}

    public static GenerationReplay of(long seed) {
        for (int attempt = 0; ; attempt++) {
            Recorder recorder = new Recorder();
            Puzzle puzzle = Generator.demonstrate(Generator.seedOf(seed, attempt), recorder);
            if (puzzle.iterations() <= LONGEST_FILL
                    && puzzle.rating().technique().isDeduction()) {
                recorder.add(Action.DONE, puzzle.givens(), CellSet.NONE);
                return new GenerationReplay(recorder.frames, puzzle);
            }
        }
    }

    private static final class Recorder implements Watcher {
        private final List<Frame> frames = new ArrayList<>();
        private Grid grid = Grid.EMPTY;
        private int iterations;
        private int deadEnds;

        @Override
        public void tested(Cell cell, int digit, boolean fits) {
            iterations++;
            add(fits ? Action.FITS : Action.CLASHES, grid.with(cell, digit), CellSet.of(cell));
            grid = grid.with(cell, fits ? digit : 0);
        }

        @Override
        public void deadEnd(Cell cell) {
            deadEnds++;
            grid = grid.with(cell, 0);
            add(Action.DEAD_END, grid, CellSet.of(cell));
        }

        @Override
        public void emptied(CellSet cells, boolean stillProper) {
            grid = stillProper ? grid.without(cells) : grid;
            add(stillProper ? Action.REMOVED : Action.KEPT, grid, cells);
        }

        void add(Action action, Grid shown, CellSet cells) {
            if (iterations <= LONGEST_FILL) {
                frames.add(new Frame(action, shown, cells, iterations, deadEnds));
            }
        }
    }
}
