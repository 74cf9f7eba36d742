package nonet.format;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Rules;
import nonet.game.CellState;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.game.Position;

/** The lines with which our own form stores what an .sdk file has no section for, such as {@code corners r1c2 15}. */
final class MarkLines {
    private static final String CELL = "r(?:[1-9]|1[0-6])c(?:[1-9]|1[0-6])";
    private static final Pattern LINE = Pattern.compile("(corners|struck|crossed) " + CELL + " [1-9A-G]{1,16}|colours "
            + CELL + " [1-9]{1,9}|colour [1-9A-G]" + CELL + " [1-9]|(strong|weak)( [1-9A-G]" + CELL + "){2}");

    private MarkLines() {}

    static String write(Position position) {
        StringBuilder text = new StringBuilder();
        NoteMarks marks = position.shownMarks();
        for (Cell cell : position.rules().cells()) {
            CellState state = position.at(cell);
            append(text, "corners", cell, position.corners(cell));
            append(text, "struck", cell, position.digit(cell) == 0 ? state.struck() : DigitSet.NONE);
            // The first colour is in the section [Colours].
            append(
                    text,
                    "colours",
                    cell,
                    state.colours().size() > 1 ? state.colours().without(state.colour()) : DigitSet.NONE);
            for (int digit : DigitSet.ANY) {
                Candidate candidate = new Candidate(cell, digit);
                if (marks.colour(candidate) != 0) {
                    text.append("colour " + name(candidate) + " " + marks.colour(candidate) + "\n");
                }
            }
        }
        position.crossedOff().stream()
                .sorted(Comparator.comparing(
                                (Combination crossed) -> crossed.cells().first())
                        .thenComparingInt(crossed -> crossed.digits().mask()))
                .forEach(crossed -> append(text, "crossed", crossed.cells().first(), crossed.digits()));
        marks.links()
                .forEach(link -> text.append(
                        (link.strong() ? "strong " : "weak ") + name(link.from()) + " " + name(link.to()) + "\n"));
        return text.toString();
    }

    static boolean matches(String line) {
        return LINE.matcher(line).matches();
    }

    /** The move for a line that {@link #matches}; empty if the board has no place for it. */
    static Optional<Move> read(String line, Rules rules) {
        String[] words = line.split(" ", -1);
        CellSet cell = CellSet.of(cell(words[1]));
        DigitSet digits = Characters.digits(words[2], rules.size());
        if (!rules.cells().containsAll(cell) || words[1].equals(words[2])) {
            return Optional.empty();
        }
        return switch (words[0]) {
            case "corners" -> Optional.of(each(digits, digit -> Move.write(Mode.CORNER, cell, digit, false)));
            case "colours" -> Optional.of(each(digits, colour -> new MarkMove.ColourCells(cell, colour)));
            case "struck" -> Optional.of(new Move.Annotate(cell.first(), DigitSet.NONE, digits));
            case "crossed" ->
                rules.sums().stream()
                        .filter(cage -> cage.cells().containsAll(cell))
                        .findFirst()
                        .map(cage -> new Move.CrossOff(new Combination(cage.cells(), digits), true));
            case "colour" ->
                Optional.of(
                        new MarkMove.ColourCandidates(cell, candidate(words[1]).digit(), digits.first()));
            default ->
                Optional.of(new NoteLink(candidate(words[1]), candidate(words[2]), words[0].equals("strong")))
                        .filter(link -> rules.cells().contains(link.to().cell()))
                        .map(MarkMove.Link::new);
        };
    }

    private static Move each(DigitSet digits, Function<Integer, Move> move) {
        return new Move.Batch(digits.toList().stream().map(move).toList());
    }

    private static void append(StringBuilder text, String word, Cell cell, DigitSet digits) {
        if (!digits.isEmpty()) {
            text.append(word + " " + cell + " " + digits + "\n");
        }
    }

    private static String name(Candidate candidate) {
        return DigitSet.symbol(candidate.digit()) + candidate.cell().toString();
    }

    private static Candidate candidate(String name) {
        return new Candidate(cell(name), DigitSet.digitOf(name.charAt(0)));
    }

    /** The cell that the name ends in. */
    private static Cell cell(String name) {
        String[] numbers = name.split("[rc]", -1);
        return Cell.at(Integer.parseInt(numbers[1]) - 1, Integer.parseInt(numbers[2]) - 1);
    }
}
