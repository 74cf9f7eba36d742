package nonet.format;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.engine.grid.Cell;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;

/** The forms that fit a puzzle on one line: 81 cells among other fields, and HoDoKu's library line. */
final class OneLine {
    /** A field at least this long, made mostly of cells, is reported as a puzzle with a fault in it. */
    private static final int SUSPICIOUS = 24;

    private static final Pattern FIELDS = Pattern.compile("[\\s,;:|\"'`#=()\\[\\]{}<>]+");
    private static final Pattern LIBRARY = Pattern.compile(":[\\dx-]*:[^:]*:([^:]{40,}):([^:]*):.*");
    private static final Pattern SPACERS = Pattern.compile("[\\s,;|/\"'\\[\\]{}]+");

    private OneLine() {}

    /** The puzzles on the line; none if it does not look like one of these forms. */
    static List<Imported> read(String text, int line) throws FormatException {
        if (isPuzzle(text)) {
            return List.of(Imported.of(Characters.grid(text), line));
        }
        Matcher library = LIBRARY.matcher(text.strip());
        if (library.matches()) {
            return List.of(library(library.group(1), library.group(2), line));
        }
        List<String> fields = List.of(FIELDS.split(text));
        List<Grid> grids =
                fields.stream().filter(OneLine::isPuzzle).map(Characters::grid).toList();
        if (!grids.isEmpty()) {
            String comment = text.contains("#") ? text.substring(text.indexOf('#') + 1) : "";
            return grids.stream()
                    .filter(grid -> grids.stream().noneMatch(other -> solves(grid, other)))
                    .map(grid -> Imported.of(grid, line).titled(comment))
                    .toList();
        }
        for (String field : fields) {
            if (looksLikePuzzle(field) && !text.contains("://") && !isPuzzle(joined(text))) {
                return List.of(Imported.of(cells(longest(fields), line), line));
            }
        }
        return isPuzzle(joined(text)) ? List.of(Imported.of(Characters.grid(joined(text)), line)) : List.of();
    }

    /** Whether the first grid is full, and the second is a puzzle that it solves. */
    static boolean solves(Grid full, Grid puzzle) {
        for (Cell cell : Cell.ALL) {
            if (full.get(cell) == 0 || (puzzle.get(cell) != 0 && puzzle.get(cell) != full.get(cell))) {
                return false;
            }
        }
        return !full.equals(puzzle) && !puzzle.equals(Grid.EMPTY);
    }

    /** Exactly 81 cells, or the reason why not. */
    static Grid cells(String text, int line) throws FormatException {
        OptionalInt stranger =
                text.codePoints().filter(each -> !Characters.isCell(each)).findFirst();
        if (stranger.isPresent()) {
            throw new FormatException(line, Cause.CHARACTER, Characters.title(Character.toString(stranger.getAsInt())));
        }
        if (text.length() != Cell.COUNT) {
            throw new FormatException(line, Cause.LINE_LENGTH, text.length());
        }
        return Characters.grid(text);
    }

    /** Whether the text is 81 cells. With no digit it must be dots or zeros: 81 dashes are just a ruled line. */
    private static boolean isPuzzle(String text) {
        if (text.length() != Cell.COUNT) {
            return false;
        }
        boolean digit = false;
        for (int index = 0; index < Cell.COUNT; index++) {
            if (!Characters.isCell(text.charAt(index))) {
                return false;
            }
            digit |= Characters.isDigit(text.charAt(index));
        }
        return digit || text.matches("[.0]+");
    }

    private static boolean looksLikePuzzle(String field) {
        long cells = field.chars().filter(Characters::isCell).count();
        boolean rule = field.chars().noneMatch(Characters::isDigit) && !field.matches("[.0]+");
        return field.length() >= SUSPICIOUS && cells >= field.length() * 0.8 && !rule;
    }

    private static String longest(List<String> fields) {
        return fields.stream()
                .filter(OneLine::looksLikePuzzle)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** The cells of a line that spreads them over 81 fields, or writes them in groups. */
    private static String joined(String text) {
        List<String> fields = Row.fields(text);
        if (fields.size() == Cell.COUNT) {
            return fields.stream().map(field -> field.isEmpty() ? "." : field).collect(Collectors.joining());
        }
        List<String> groups =
                SPACERS.splitAsStream(text).filter(group -> !group.isEmpty()).toList();
        String cells = String.join("", groups);
        // Groups of unequal length are not joined, since a puzzle of 80 cells and its rating would add up to 81.
        // Nor is "123456789" nine times over, which is an empty row of a candidate grid.
        boolean even = groups.stream().map(String::length).distinct().count() == 1;
        return even && !cells.equals("123456789".repeat(9)) ? cells : "";
    }

    /** In HoDoKu's line, "+7" is an entry and not a given, and "723" removes the candidate 7 from row 2, column 3. */
    private static Imported library(String cells, String removed, int line) throws FormatException {
        Grid all = cells(cells.replace("+", ""), line);
        Imported puzzle = Imported.of(cells(cells.replaceAll("\\+\\d", "."), line), line);
        for (Cell cell : all.filled()) {
            puzzle = puzzle.withEntry(cell, all.get(cell));
        }
        for (String candidate : removed.strip().split("\\s+", -1)) {
            if (candidate.matches("[1-9]{3}")) {
                Cell cell = Cell.at(candidate.charAt(1) - '1', candidate.charAt(2) - '1');
                puzzle = puzzle.withRemoved(cell, candidate.charAt(0) - '0');
            } else if (!candidate.isEmpty()) {
                throw new FormatException(line, Cause.PROGRESS, Characters.title(candidate));
            }
        }
        return puzzle;
    }
}
