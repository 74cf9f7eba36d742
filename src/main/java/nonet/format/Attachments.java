package nonet.format;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Rules;
import nonet.format.FormatException.Cause;
import nonet.game.Mode;

/**
 * Reads the player's progress that two other programs save below a grid: the sections of SadMan Sudoku's .sdk files,
 * such as [PencilMarks], and the list of moves in Simple Sudoku's .ss files. Our own {@link
 * MarkLines} may follow.
 */
final class Attachments {
    /** What the lines being read describe. */
    enum Section {
        PUZZLE,
        STATE,
        PENCILMARKS,
        COLOURS
    }

    private static final Pattern MOVE = Pattern.compile("I(\\d\\d)(\\d)|E(\\d\\d)\\d\\d(\\d)");

    private static final int MOST_MOVES = 2000;

    private Section section = Section.PUZZLE;
    private int row;
    private boolean limitReached;
    private boolean expected;

    /** The section that the line opens, if it opens one. */
    static Optional<Section> heading(String text) {
        return !text.startsWith("[")
                ? Optional.empty()
                : Arrays.stream(Section.values())
                        .filter(each -> text.equalsIgnoreCase("[" + each + "]"))
                        .findFirst();
    }

    /** Lets a new puzzle have moves, even if the last one had too many. */
    void startPuzzle() {
        limitReached = false;
        expected = false;
    }

    /** Whether the heading [Puzzle] came last, so that other sections are likely to follow the puzzle. */
    boolean isExpected() {
        return expected;
    }

    void open(Section next) {
        section = next;
        row = 0;
        expected = next == Section.PUZZLE;
    }

    boolean isIdle() {
        return section == Section.PUZZLE;
    }

    /** Whether the line belongs to the puzzle before it. */
    boolean takes(String text) {
        return !isIdle() || MOVE.matcher(text).matches() || MarkLines.matches(text);
    }

    /** Adds the line's moves. The first line that would pass the limit is a fault, and later ones are skipped. */
    Imported attach(Imported puzzle, String text, int line) throws FormatException {
        Section current = section;
        int number = row;
        if (current != Section.PUZZLE && ++row == puzzle.givens().rules().size()) {
            section = Section.PUZZLE;
        }
        if (limitReached) {
            return puzzle;
        }
        Imported next = (current == Section.PUZZLE ? move(puzzle, text) : sectionRow(puzzle, current, number, text))
                .orElseThrow(() -> new FormatException(line, Cause.PROGRESS, Characters.title(text)));
        if (next.progress().size() > MOST_MOVES) {
            limitReached = true;
            throw new FormatException(line, Cause.MANY_MOVES, MOST_MOVES);
        }
        return next;
    }

    /** The puzzle with one row of a section added; empty if the row does not fit it. */
    private static Optional<Imported> sectionRow(Imported puzzle, Section current, int number, String text) {
        String[] cells = text.split(current == Section.PENCILMARKS ? "," : "(?<=.)(?=.)", -1);
        Rules rules = puzzle.givens().rules();
        DigitSet possible = current == Section.COLOURS ? DigitSet.CLASSIC : rules.digits();
        if (cells.length != rules.size()
                || !Characters.digits(text, rules.size()).minus(possible).isEmpty()) {
            return Optional.empty();
        }
        Imported next = puzzle;
        for (int column = 0; column < cells.length; column++) {
            Cell cell = Cell.at(number, column);
            DigitSet digits = Characters.digits(cells[column], rules.size());
            if (digits.isEmpty()) {
                continue;
            }
            if (current == Section.STATE && contradicts(puzzle, cell, digits.first())) {
                return Optional.empty();
            }
            next = switch (current) {
                case PENCILMARKS -> next.withNotes(cell, digits);
                case COLOURS -> next.withMarks(Mode.COLOUR, cell, digits);
                default -> next.withEntry(cell, digits.first());
            };
        }
        return Optional.of(next);
    }

    /** "I057" enters 7 in cell 5, and "E05007" removes the candidate 7 there. Empty if the move does not fit. */
    private static Optional<Imported> move(Imported puzzle, String text) {
        if (MarkLines.matches(text)) {
            return MarkLines.read(text, puzzle.givens().rules()).map(move -> puzzle.with(List.of(move)));
        }
        int index = Integer.parseInt(text.substring(1, 3));
        int digit = text.charAt(text.length() - 1) - '0';
        Rules rules = puzzle.givens().rules();
        if (index >= Cell.CLASSIC_COUNT
                || digit == 0
                || digit > rules.size()
                || !rules.cells().contains(Cell.of(index))) {
            return Optional.empty();
        }
        Cell cell = Cell.of(index);
        if (text.startsWith("E")) {
            return Optional.of(puzzle.withRemoved(cell, digit));
        }
        return contradicts(puzzle, cell, digit) ? Optional.empty() : Optional.of(puzzle.withEntry(cell, digit));
    }

    private static boolean contradicts(Imported puzzle, Cell cell, int digit) {
        return puzzle.givens().get(cell) != 0 && puzzle.givens().get(cell) != digit;
    }
}
