package nonet.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;
import nonet.format.TextInput.SourceLine;

/** Holds back the lines that may be the rows of one of the {@link LargeGrids}, until they make one or turn out not to. */
final class LargeRows {
    /** What becomes of the lines. */
    interface Reader {
        void puzzle(Imported puzzle);

        void fault(FormatException fault);

        /** A line that is no part of a large grid. */
        void other(SourceLine line);
    }

    /** A row with its cells, or a ruled or empty line between rows with none. */
    private record Held(SourceLine line, List<String> cells) {}

    private static final Pattern RULE = Pattern.compile("[-+=_|:*\\s]*[-=][-+=_|:*\\s]*");
    private static final int MOST_HELD = 100;

    private final Reader reader;
    private final Deque<Held> held = new ArrayDeque<>();
    private Optional<FormatException> likelyFault = Optional.empty();

    LargeRows(Reader reader) {
        this.reader = reader;
    }

    boolean isEmpty() {
        return held.isEmpty();
    }

    void take(SourceLine line) {
        String text = Characters.plain(line.text());
        // A row of dashes for blanks has a space between them.
        List<String> cells =
                RULE.matcher(text).matches() && text.matches(".*[-=]{3}.*") ? List.of() : LargeGrids.row(text);
        if (!held.isEmpty() && cells.size() != width()) {
            if (RowReader.isRuledLine(text) && held.size() < MOST_HELD) {
                held.add(new Held(line, List.of()));
                return;
            }
            release();
        }
        if (cells.isEmpty()
                || (held.isEmpty()
                        && SmallGrids.ofLine(List.of(text.strip()), cells.size(), line.number())
                                .isPresent())) {
            reader.other(line);
            return;
        }
        held.add(new Held(line, cells));
        List<String> all = held.stream().flatMap(row -> row.cells.stream()).toList();
        if (all.size() == width() * width()) {
            complete(all);
        }
    }

    /** Hands on the lines that are held as other lines. */
    void release() {
        List<String> cells = held.stream().flatMap(row -> row.cells.stream()).toList();
        if (likelyFault.isEmpty()
                && !held.isEmpty()
                && 2 * cells.size() >= width() * width()
                && LargeGrids.hasBlanks(cells, width())) {
            likelyFault = Optional.of(new FormatException(
                    held.element().line.number(), Cause.LARGE_ROWS, width(), cells.size() / width()));
        }
        while (!held.isEmpty()) {
            reader.other(held.remove().line);
        }
    }

    /** For a text that has no puzzle: that its rows looked like those of a large grid, if they did. */
    Optional<FormatException> likelyFault() {
        return likelyFault;
    }

    private void complete(List<String> cells) {
        int line = held.element().line.number();
        try {
            Optional<Grid> grid = LargeGrids.of(cells, line);
            if (grid.isPresent()) {
                held.clear();
                reader.puzzle(Imported.of(grid.get(), line));
                return;
            }
        } catch (FormatException fault) {
            held.clear();
            reader.fault(fault);
            return;
        }
        likelyFault = likelyFault.or(() -> LargeGrids.whyNot(cells, line));
        // The first row may have been a heading.
        do {
            reader.other(held.remove().line);
        } while (held.element().cells.isEmpty());
    }

    private int width() {
        return held.element().cells.size();
    }
}
