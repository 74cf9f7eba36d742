package nonet.game;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;

/**
 * One undoable change to a position. A saved game is a list of these, replayed on opening, so what a move does must
 * never change: new behaviour needs a new kind of move.
 */
public sealed interface Move
        permits Move.Write,
                Move.Erase,
                Move.FillNotes,
                Move.ReadClues,
                Move.CrossOff,
                Move.ClearNotes,
                Move.Annotate,
                Move.Restart,
                Move.Batch,
                MarkMove {
    Position applyTo(Position position);

    /** The move for a digit key: the same digit again takes it out. */
    static Move write(Mode mode, CellSet cells, int digit, boolean sweep) {
        return new Write(mode, cells, digit, sweep && mode == Mode.DIGIT);
    }

    /** The move of All notes. */
    static Move allNotes(Rules rules) {
        return rules.hasArithmetic() ? new Batch(List.of(new FillNotes(), new ReadClues())) : new FillNotes();
    }

    /** A move for each digit of the grid, which enters it in an empty cell. */
    static List<Move> entries(Grid digits) {
        return digits.filled().toList().stream()
                .map(cell -> write(Mode.DIGIT, CellSet.of(cell), digits.get(cell), false))
                .toList();
    }

    /**
     * Writes a digit, mark or colour in all of the cells that can take it or, if all have it, takes it out. A colour
     * replaces those that a cell had.
     *
     * @param sweep whether an entry clears its digit from the marks of its peers
     */
    record Write(Mode mode, CellSet cells, int digit, boolean sweep) implements Move {
        public Write {
            Objects.checkIndex(digit - 1, mode == Mode.COLOUR ? CellState.COLOURS : Cell.MOST_ROWS);
        }

        @Override
        public Position applyTo(Position position) {
            if (mode != Mode.COLOUR && digit > position.rules().size()) {
                return position;
            }
            CellSet open = cells.intersect(position.rules().cells()).filter(cell -> switch (mode) {
                case DIGIT -> !position.isGiven(cell);
                case CORNER, NOTE -> position.digit(cell) == 0;
                case COLOUR -> true;
            });
            boolean add = !open.filter(cell -> !has(position.at(cell))).isEmpty();
            return switch (mode) {
                case DIGIT -> enterAll(position, open, add ? digit : 0, sweep);
                case CORNER ->
                    position.change(
                            open,
                            (cell, state) -> state.withCorners(state.corners().with(digit, add)));
                case NOTE -> position.change(open, (cell, state) -> state.withNote(digit, add));
                case COLOUR ->
                    position.change(open, (cell, state) -> state.withColours(add ? DigitSet.of(digit) : DigitSet.NONE));
            };
        }

        private boolean has(CellState state) {
            return switch (mode) {
                case DIGIT -> state.entry() == digit;
                case CORNER -> state.corners().shown().contains(digit);
                case NOTE -> state.notes().shown().contains(digit);
                case COLOUR -> state.colours().contains(digit);
            };
        }
    }

    /** Takes off the top layer that the cells have: entries, then pencil marks, then colours. */
    record Erase(CellSet cells, boolean coloursFirst) implements Move {
        @Override
        public Position applyTo(Position position) {
            CellSet entries = cells.filter(cell -> position.at(cell).entry() != 0);
            CellSet marked = cells.filter(cell -> position.at(cell).hasPencilMarks());
            CellSet coloured = cells.filter(cell -> position.at(cell).colour() != 0);
            if ((coloursFirst && !coloured.isEmpty()) || entries.union(marked).isEmpty()) {
                return position.change(coloured, (cell, state) -> state.withColours(DigitSet.NONE));
            }
            return entries.isEmpty()
                    ? position.change(marked, (cell, state) -> CellState.EMPTY.withColours(state.colours()))
                    : enterAll(position, entries, 0, false);
        }
    }

    /** Notes every digit that no peer holds, in every cell. */
    record FillNotes() implements Move {
        @Override
        public Position applyTo(Position position) {
            Grid grid = position.grid();
            return position.change(position.givens().cellsWith(0), (cell, state) -> {
                DigitSet shown = grid.unseenFrom(cell);
                DigitSet swept = grid.seenFrom(cell).minus(position.givens().seenFrom(cell));
                return state.withNotes(new Pencil(shown, swept), DigitSet.NONE);
            });
        }
    }

    /** Takes out the notes that a clue rules out by itself. They do not count as struck, since a wrong entry may be the cause. */
    record ReadClues() implements Move {
        @Override
        public Position applyTo(Position position) {
            Candidates allowed = position.allNotes();
            return position.change(
                    allowed.grid().cellsWith(0),
                    (cell, state) -> state.withNotes(
                            new Pencil(
                                    state.notes().shown().intersect(allowed.get(cell)),
                                    state.notes().swept()),
                            state.struck()));
        }
    }

    /** Crosses off a combination of a cage, or puts it back. */
    record CrossOff(Combination combination, boolean crossed) implements Move {
        @Override
        public Position applyTo(Position position) {
            Set<Combination> changed = new HashSet<>(position.crossedOff());
            changed.remove(combination);
            if (crossed) {
                changed.add(combination);
            }
            return position.with(changed);
        }
    }

    /** Takes all notes away. Corner marks and colours stay. */
    record ClearNotes() implements Move {
        @Override
        public Position applyTo(Position position) {
            return position.change(
                    position.rules().cells(), (cell, state) -> state.withNotes(Pencil.NONE, DigitSet.NONE));
        }
    }

    /** Adds notes to a cell and strikes others, as a hint or an imported file does. */
    record Annotate(Cell cell, DigitSet notes, DigitSet struck) implements Move {
        @Override
        public Position applyTo(Position position) {
            return position.change(CellSet.of(cell).minus(position.givens().filled()), (same, state) -> {
                Pencil old = state.notes();
                Pencil changed = new Pencil(
                        old.shown().union(notes).minus(struck),
                        old.swept().minus(notes).minus(struck));
                return state.withNotes(changed, state.struck().minus(notes).union(struck));
            });
        }
    }

    /** Back to the givens, within one attempt. Games stored in versions 1 and 2 have it for {@link Event.Kind#RESTART}. */
    record Restart() implements Move {
        @Override
        public Position applyTo(Position position) {
            return Position.start(position.givens());
        }
    }

    /** Several moves that undo as one. */
    record Batch(List<Move> moves) implements Move {
        public Batch {
            moves = List.copyOf(moves);
        }

        @Override
        public Position applyTo(Position position) {
            Position next = position;
            for (Move move : moves) {
                next = move.applyTo(next);
            }
            return next;
        }
    }

    private static Position enterAll(Position position, CellSet cells, int digit, boolean sweep) {
        Position next = position;
        for (Cell cell : cells) {
            next = next.enter(cell, digit, sweep);
        }
        return next;
    }

    /** Notes every candidate of every blank. */
    static Move noting(Candidates all) {
        return new Batch(all.grid().cellsWith(0).toList().stream()
                .<Move>map(cell -> new Annotate(cell, all.get(cell), DigitSet.NONE))
                .toList());
    }
}
