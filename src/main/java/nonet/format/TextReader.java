package nonet.format;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** Every form made of lines. It sorts each line into a puzzle, a row, progress, or words, so forms can be mixed. */
final class TextReader implements PuzzleReader {
    /** A puzzle or a fault, waiting to be handed out. */
    private interface Outcome {
        Imported get() throws FormatException;
    }

    private final TextInput input;
    private final Queue<Outcome> outcomes = new ArrayDeque<>();
    private final RowGatherer rows = new RowGatherer(this::grid);
    private final Attachments attachments = new Attachments();

    /** The latest grid, held back because its progress may follow. */
    private @Nullable Imported held;

    private Grid previous = Grid.EMPTY;
    private String title = "";
    private String firstWords = "";
    private int firstWordsLine;

    /** Whether the line before was a one-line puzzle, so that stray words here are more likely a fault than a title. */
    private boolean inList;

    private boolean any;
    private boolean ended;

    TextReader(TextInput input) {
        this.input = input;
    }

    @Override
    public Optional<Imported> next() throws IOException, FormatException {
        while (outcomes.isEmpty() && !ended) {
            try {
                String line = input.readLine();
                if (line == null) {
                    finish();
                } else {
                    for (String part : Characters.isAscii(line) ? List.of(line) : List.of(line.split("\\R", -1))) {
                        read(part);
                    }
                }
            } catch (FormatException fault) {
                rows.end();
                report(fault);
            }
        }
        return outcomes.isEmpty()
                ? Optional.empty()
                : Optional.of(outcomes.remove().get());
    }

    @Override
    public boolean ready() throws IOException {
        return !outcomes.isEmpty() || input.ready();
    }

    private void read(String raw) throws FormatException {
        String line = Characters.plain(raw);
        if (line.contains("+0")) {
            // Spreadsheets and NumPy can write 3 as 3.00E+00 or 3E+00.
            line = line.replaceAll("(\\d)(?:[.,]0{1,20})?[eE]\\+00?", "$1");
        }
        int number = input.number();
        if (line.length() == Cell.COUNT && attachments.isIdle() && !line.startsWith("#") && puzzles(line, number)) {
            return;
        }
        String text = line.strip();
        Optional<Attachments.Section> section = Attachments.heading(text);
        if (section.isPresent()) {
            rows.end();
            attachments.open(section.get());
        } else if (isComment(text)) {
            comment(raw.strip());
        } else if (!text.isEmpty() && attachments.takes(text)) {
            rows.end();
            if (held != null) {
                held = attachments.attach(held, text, number);
            } else {
                attachments.open(Attachments.Section.PUZZLE);
                throw new FormatException(number, Cause.PROGRESS, Characters.title(text));
            }
        } else if (!puzzles(line, number)) {
            Optional<Row> row = Row.read(line, number);
            if (row.isPresent()) {
                rows.add(row.get());
            } else if (!Row.isRule(text)) {
                words(raw, number);
            } else if (text.isEmpty()) {
                rows.endParagraph();
                inList = false;
            }
        }
    }

    private boolean puzzles(String line, int number) throws FormatException {
        List<Imported> found = Links.read(line, number);
        if (found.isEmpty()) {
            found = OneLine.read(line, number);
        }
        if (found.isEmpty()) {
            return false;
        }
        rows.end();
        for (Imported puzzle : found) {
            accept(puzzle);
            release();
        }
        inList = true;
        return true;
    }

    /** A spreadsheet's error value, such as #N/A, starts with # too, but is a bad cell and not a comment. */
    private static boolean isComment(String text) {
        return text.startsWith("//")
                || text.startsWith("%")
                || (text.startsWith("#") && !text.matches("#(N/A|Н/Д|[\\p{Lu}/0]+[!?])([,;\\t].*)?"));
    }

    /** In an .sdk file, a "#D" line describes the puzzle and becomes its title. Other comments are skipped. */
    private void comment(String text) {
        if (text.startsWith("#D ")) {
            rows.end();
            title = text.substring(3);
        }
    }

    private void words(String raw, int number) throws FormatException {
        String words = Characters.title(raw.replaceAll("^[\\s,;\"]+|[\\s,;\"]+$", ""));
        boolean likeFirst = words.replaceAll("\\P{L}", "").equals(firstWords.replaceAll("\\P{L}", ""));
        if (inList && !words.contains(":") && !likeFirst) {
            throw new FormatException(number, Cause.NOT_A_PUZZLE, words);
        }
        rows.end();
        if (firstWords.isEmpty()) {
            firstWords = words;
            firstWordsLine = number;
        }
        // The heading of a table of puzzles names its columns, so it is not used as a title.
        title = Row.fields(words).size() > 2 || words.startsWith("sep=") || (inList && !likeFirst) ? "" : words;
    }

    private void grid(List<Row> block) {
        inList = false;
        try {
            accept(GridRows.read(block));
        } catch (FormatException fault) {
            report(fault);
        }
    }

    /** A full grid that solves the puzzle before it is that puzzle's printed solution, and is skipped. */
    private void accept(Imported puzzle) {
        release();
        attachments.startPuzzle();
        any = true;
        if (!OneLine.solves(puzzle.givens(), previous)) {
            held = puzzle.title().isEmpty() ? puzzle.titled(title) : puzzle;
        }
        previous = puzzle.givens();
        title = "";
    }

    private void release() {
        Imported puzzle = held;
        if (puzzle != null) {
            outcomes.add(() -> puzzle);
            held = null;
        }
    }

    private void report(FormatException fault) {
        // The rest of a section with one bad row still belongs to the puzzle that is held.
        if (fault.reason() != Cause.PROGRESS && fault.reason() != Cause.MANY_MOVES) {
            release();
        }
        any = true;
        outcomes.add(() -> {
            throw fault;
        });
    }

    private void finish() {
        ended = true;
        rows.end();
        release();
        if (!any) {
            report(
                    firstWords.isEmpty()
                            ? new FormatException(0, Cause.NO_PUZZLE)
                            : new FormatException(firstWordsLine, Cause.NOT_A_PUZZLE, firstWords));
        }
    }
}
