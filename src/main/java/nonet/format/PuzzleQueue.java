package nonet.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;
import nonet.game.Position;

/**
 * The puzzles and faults of a text, waiting to be handed out in order. The latest grids are held back, because the
 * lines after them may turn out to be their progress, solution, regions or cages. A vague fault, which is one in text
 * that may never have been meant as a puzzle, is held back too, until the text is known to hold puzzles.
 */
final class PuzzleQueue {
    /** How a puzzle was written. */
    enum Shape {
        LINE,
        GRID,
        CANDIDATES
    }

    /** A puzzle or a fault, waiting to be handed out. */
    private interface Outcome {
        Imported get() throws FormatException;
    }

    private static final int MOST_VAGUE_FAULTS = 1000;

    private final Queue<Outcome> outcomes = new ArrayDeque<>();
    private final List<FormatException> vagueFaults = new ArrayList<>();
    private final CageLines cages = new CageLines();

    /** A puzzle, and perhaps a grid with more digits, which is its progress if a grid of candidates comes next. */
    private final List<Imported> held = new ArrayList<>();

    private Shape heldShape = Shape.LINE;
    private String heldWords = "";
    private Grid previous = Grid.EMPTY;

    /**
     * Whether the last thing read was a puzzle with a fault in it. A solution or progress that follows belongs to that
     * puzzle, and must not be handed out as a puzzle of its own.
     */
    private boolean afterBroken;

    private boolean heldAfterBroken;

    /** Whether a puzzle was refused for the cages that are now being read. */
    private boolean inCages;

    /** Whether the last grid was a map of regions that belongs to no puzzle before it, and so to the next. */
    private boolean afterMap;

    /** Whether there has been a puzzle, or a fault in what was surely meant as one. */
    private boolean any;

    boolean isEmpty() {
        return outcomes.isEmpty();
    }

    Imported take() throws FormatException {
        return outcomes.remove().get();
    }

    boolean holdsLine() {
        return !held.isEmpty() && heldShape == Shape.LINE;
    }

    /** Whether the lines since the last puzzle are known to describe its cages. */
    boolean isInCages() {
        return inCages;
    }

    Optional<Imported> latest() {
        return held.isEmpty() ? Optional.empty() : Optional.of(held.get(held.size() - 1));
    }

    void replaceLatest(Imported puzzle) {
        held.set(held.size() - 1, puzzle);
    }

    /** Adds a puzzle, with the words that stood above it. */
    void add(Imported puzzle, Shape shape, String preamble) {
        begin();
        Grid givens = puzzle.givens();
        boolean full = givens.isFull();
        cages.gridStartsAt(puzzle.line());
        if (RegionMap.resembles(givens)) {
            addMap(puzzle);
            return;
        } else if (afterMap) {
            // The map has been refused, and these givens are no puzzle without it.
            afterMap = false;
            afterBroken = true;
            return;
        }
        if (full && (afterBroken || Grids.solves(givens, previous))) {
            release();
            afterBroken = false;
            // A finished game that is copied as three grids has its solution twice.
            previous = shape == Shape.LINE ? givens : previous;
            return;
        }
        boolean continuesGrid =
                heldShape == Shape.GRID && shape != Shape.LINE && !full && continuesLatest(puzzle, shape);
        if (shape == Shape.CANDIDATES && (continuesGrid || afterBroken)) {
            addCandidates(puzzle);
        } else {
            boolean cagesBelow = cages.areBelow(puzzle.line());
            boolean cagesAbove =
                    held.isEmpty() && !inCages && !cagesBelow && cages.belongTo(givens) && !Grids.isProper(givens);
            // On one line, a solution may come before its puzzle.
            held.removeIf(other -> other.line() == puzzle.line() && Grids.solves(other.givens(), givens));
            releaseAllBut(continuesGrid ? 1 : 0, !cagesBelow);
            inCages = false;
            if (cagesAbove) {
                addBroken(new FormatException(puzzle.line(), Cause.CAGES_APART));
                return;
            }
            heldAfterBroken = afterBroken;
            held.add(puzzle);
            heldShape = shape;
            heldWords = preamble;
            previous = givens;
        }
        afterBroken = false;
    }

    /** Takes note of a line that is no puzzle, in case it describes cages. */
    void see(String text, int line) {
        cages.see(text, line);
        if (cages.areSure() && !held.isEmpty()) {
            release();
        }
    }

    void seeComment(String text, int line) {
        cages.suspect(text, line);
    }

    void addFault(FormatException fault) {
        // The rest of a section with one bad row still belongs to the puzzle that is held.
        if (fault.reason() != Cause.PROGRESS && fault.reason() != Cause.MANY_MOVES) {
            release();
        }
        if (inCages && (fault.isVague() || fault.reason() == Cause.CHARACTER)) {
            return;
        } else if (!fault.isVague() || any) {
            begin();
            report(fault);
        } else if (vagueFaults.size() < MOST_VAGUE_FAULTS) {
            vagueFaults.add(fault);
        }
    }

    /** Adds the fault of a puzzle that had blanks. */
    void addBroken(FormatException fault) {
        addFault(fault);
        afterBroken = true;
    }

    void release() {
        releaseAllBut(0, true);
    }

    /**
     * Ends the text. A text with no puzzle gets a single fault: the plain cause if one is known; or else its first
     * vague fault, preferring any other to a stray number; or else the last resort.
     */
    void finish(String lastWords, Optional<FormatException> plainCause, FormatException lastResort) {
        heldWords += lastWords;
        release();
        if (!any) {
            report(plainCause
                    .or(() ->
                            cages.areSure() ? Optional.of(new FormatException(0, Cause.CAGES_APART)) : Optional.empty())
                    .or(() -> vagueFaults.stream()
                            .min(Comparator.comparing(fault -> fault.reason() == Cause.STRAY_CELLS)))
                    .orElse(lastResort));
        }
    }

    private boolean continuesLatest(Imported puzzle, Shape shape) {
        return !held.isEmpty()
                && Grids.continues(
                        shape == Shape.CANDIDATES ? loneDigits(puzzle) : puzzle.givens(),
                        held.get(held.size() - 1).givens());
    }

    /** HoDoKu and Simple Sudoku copy a game as its givens, its digits so far if it has any, and its candidates. */
    private void addCandidates(Imported candidates) {
        if (afterBroken || heldAfterBroken) {
            held.clear();
            return;
        }
        Position marks = candidates.position();
        Imported game = held.get(0).withEntries(held.size() > 1 ? held.get(1).givens() : marks.grid());
        for (Cell cell : game.position().grid().cellsWith(0)) {
            game = game.withNotes(cell, marks.digit(cell) == 0 ? marks.notes(cell) : DigitSet.of(marks.digit(cell)));
        }
        held.clear();
        held.add(game);
        heldShape = Shape.CANDIDATES;
    }

    private static Grid loneDigits(Imported candidates) {
        Position marks = candidates.position();
        Grid digits = marks.grid();
        for (Cell cell : CellSet.CLASSIC.filter(each -> marks.notes(each).size() == 1)) {
            digits = digits.with(cell, marks.notes(cell).first());
        }
        return digits;
    }

    /** A map of regions makes a jigsaw of the puzzle before it, if that needs them and then has one solution. */
    private void addMap(Imported map) {
        Imported puzzle =
                latest().filter(each -> each.givens().rules().isClassic()).orElse(null);
        try {
            Imported jigsaw = puzzle == null
                    ? null
                    : puzzle.under(RegionMap.rules(map.givens().digits(), puzzle.line()));
            if (jigsaw != null && Grids.isProper(jigsaw.givens())) {
                replaceLatest(jigsaw);
                previous = jigsaw.givens();
                return;
            }
            throw new FormatException(map.line(), Cause.CAGES_APART);
        } catch (FormatException fault) {
            afterMap = puzzle == null || Grids.isProper(puzzle.givens());
            if (!afterMap) {
                held.remove(held.size() - 1);
            }
            addBroken(fault);
        }
    }

    /**
     * Hands out the puzzles that are held, except so many of the latest. With {@code ownsCages}, the lines about cages
     * that have been seen may belong to the last of them, which is then refused.
     */
    private void releaseAllBut(int kept, boolean ownsCages) {
        while (held.size() > kept) {
            Imported puzzle = held.remove(0);
            inCages = ownsCages && held.isEmpty() && cages.belongTo(puzzle.givens());
            if (inCages) {
                report(new FormatException(puzzle.line(), Cause.CAGES_APART));
            } else {
                String words = heldWords;
                outcomes.add(() -> NamedRules.apply(puzzle, words));
            }
        }
        if (any && ownsCages) {
            cages.clear();
        }
    }

    /** Notes that the text holds puzzles, so that the vague faults before the first are reported after all. */
    private void begin() {
        if (!any) {
            any = true;
            // Cages above their givens are no faults of their own.
            vagueFaults.stream().filter(fault -> !cages.areSure()).forEach(this::report);
            vagueFaults.clear();
        }
    }

    private void report(FormatException fault) {
        outcomes.add(() -> {
            throw fault;
        });
    }
}
