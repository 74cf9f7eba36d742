package nonet.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.format.FormatException.Cause;

/** The forms that fit a puzzle on one line. It reads 81 cells among other fields itself, and hands the rest on. */
final class OneLine {
    /** A field at least this long, made mostly of cells, is reported as a puzzle with a fault in it. */
    private static final int SUSPICIOUS = 24;

    /** A broken puzzle that is further than this from 81 cells may be any other long number. */
    private static final int NEAR = 12;

    private static final String BETWEEN_FIELDS = " \t\n\u000b\f\r,;:|\"'`#=()[]{}<>";
    private static final Pattern LIBRARY = Pattern.compile(":[\\dx-]*:[^:]*:([^:]{40,}):([^:]*):.*");
    private static final Pattern SPACERS = Pattern.compile("[\\s,;|/\"'\\[\\]{}]+");
    private static final Pattern ENTRY_MARK = Pattern.compile("\\+(?=[1-9])");

    /** What a spreadsheet makes of 81 digits, such as 8.3E+80. */
    private static final Pattern ROUNDED =
            Pattern.compile("(?<![\\w.])[1-9](?:[.,]\\d{1,20})?[eE]\\+?[3-8]\\d(?![\\w.])");

    /** A sum or the name of a cell. A line with many of them describes cages. */
    private static final Pattern CAGE_PART = Pattern.compile("(?i)\\d\\d?|(?:r\\dc\\d)++");

    private static final int FEWEST_CAGE_PARTS = 16;

    private OneLine() {}

    /** The puzzles on the line; none if it does not look like one of these forms. */
    static List<Imported> read(String text, int line, boolean inTable) throws FormatException {
        List<Imported> puzzles = Links.read(text, line);
        if (puzzles.isEmpty()) {
            puzzles = otherBoards(text, line, inTable);
        }
        if (puzzles.isEmpty()) {
            puzzles = classic(Links.withAddressesAsCells(text), line);
        }
        List<Imported> named = new ArrayList<>();
        for (Imported puzzle : puzzles) {
            named.add(NamedRules.apply(puzzle, text));
        }
        return named;
    }

    /** A table may have the same puzzle in several codes, so the first kind that is found stands for the line. */
    private static List<Imported> otherBoards(String text, int line, boolean inTable) throws FormatException {
        try {
            Optional<Imported> coded = Optional.empty();
            // Most lines are classic, and this spares them the patterns. Solo's seed is short, and has no colon.
            if (text.indexOf(':') >= 0
                    || text.contains("SumoCue")
                    || (text.length() < Cell.CLASSIC_COUNT && text.indexOf('#') >= 0)) {
                List<Imported> tagged = SoloId.isLarge(text) ? List.of() : Tags.read(text, line, inTable);
                if (!tagged.isEmpty()) {
                    return tagged.stream()
                            .map(puzzle -> puzzle.titled(comment(text)))
                            .toList();
                }
                coded = SumoCue.read(text, line);
                coded = coded.isPresent() ? coded : SoloId.read(text, line);
            }
            return (coded.isPresent() ? coded : ShortKiller.read(text, line))
                    .stream().toList();
        } catch (RulesException fault) {
            throw FormatException.of(line, fault);
        }
    }

    private static List<Imported> classic(String text, int line) throws FormatException {
        Matcher library = LIBRARY.matcher(text.strip());
        if (library.matches()) {
            return List.of(library(library.group(1), library.group(2), line));
        }
        List<String> fields = fields(text);
        List<Imported> puzzles = new ArrayList<>();
        for (String field : fields) {
            int last = puzzles.size() - 1;
            if (last >= 0 && RegionMap.resembles(field)) {
                puzzles.set(last, puzzles.get(last).under(RegionMap.rules(field, line)));

            } else if (isPuzzle(field)) {
                puzzles.add(Imported.of(Characters.grid(field), line));
            } else if (field.indexOf('+') >= 0 && isPuzzle(withoutMarks(field))) {
                puzzles.add(new WrittenCells(Rules.CLASSIC, WrittenCells.split(field)).asDigits(line));
            }
        }
        boolean unsolved = puzzles.stream().anyMatch(puzzle -> !puzzle.givens().isFull());
        requireNothingLeftOut(text, fields, puzzles, unsolved, line);
        if (puzzles.isEmpty()) {
            return withoutWholeField(text, fields, line).map(puzzle -> puzzle.titled(comment(text))).stream()
                    .toList();
        }
        if (!unsolved) {
            // A solution must not stand in for the broken puzzle beside it.
            for (String field : fields) {
                boolean hash = field.length() < Cell.CLASSIC_COUNT / 2 && !field.contains(".");
                if (!hash && looksLikePuzzle(field) && !isPuzzle(field) && !RegionMap.resembles(field)) {
                    throw broken(field, line);
                }
            }
        }
        List<Imported> titled = new ArrayList<>();
        for (Imported puzzle : puzzles) {
            if (!puzzle.givens().isFull()
                    || puzzles.stream().noneMatch(other -> Grids.solves(puzzle.givens(), other.givens()))) {
                titled.add(puzzle.titled(comment(text)));
            }
        }
        return titled;
    }

    /** Refuses a line whose puzzle a spreadsheet has destroyed, or whose other fields hold its cages or regions. */
    private static void requireNothingLeftOut(
            String text, List<String> fields, List<Imported> puzzles, boolean unsolved, int line)
            throws FormatException {
        Matcher rounded = ROUNDED.matcher(text);
        if (!unsolved && rounded.find()) {
            throw new FormatException(line, Cause.ROUNDED, rounded.group());
        }
        if (puzzles.isEmpty() || !puzzles.get(0).givens().rules().isClassic()) {
            return;
        }
        boolean map = fields.stream()
                .anyMatch(field ->
                        CageLines.isWholeMap(field) && !(RegionMap.resembles(field) && fields.indexOf(field) > 0));
        boolean sums = fields.size() > FEWEST_CAGE_PARTS
                && fields.stream().filter(CAGE_PART.asMatchPredicate()).count() >= FEWEST_CAGE_PARTS;
        if (map || (sums && !(unsolved && Grids.isProper(puzzles.get(0).givens())))) {
            // As a vague fault, it is reported once for a table in which every row has it.
            throw new FormatException(line, Cause.CAGES_APART).vague();
        }
    }

    /** The line's fields. One of 162 characters is two, if its second half is a map of regions or the solution. */
    private static List<String> fields(String text) {
        List<String> fields = new ArrayList<>();
        for (String field : Characters.split(text, BETWEEN_FIELDS)) {
            if (field.length() == 2 * Cell.CLASSIC_COUNT) {
                String first = Characters.questionMarksAsBlanks(field.substring(0, Cell.CLASSIC_COUNT));
                String second = field.substring(Cell.CLASSIC_COUNT);
                if (isPuzzle(first) && (RegionMap.resembles(second) || isSolution(second, first))) {
                    fields.addAll(List.of(first, second));
                    continue;
                }
            }
            String cells = field.length() < SUSPICIOUS ? field : Characters.questionMarksAsBlanks(field);
            fields.add(cells.equals(field) || Characters.digits(field).isEmpty() ? field : cells);
        }
        return fields;
    }

    private static boolean isSolution(String full, String puzzle) {
        return isPuzzle(full)
                && Grids.solves(Characters.grid(full), Characters.grid(puzzle))
                && Characters.grid(full).conflicts().isEmpty();
    }

    /** A line with no field of 81 cells may have them spread out, or hold a board of another size, or a broken puzzle. */
    private static Optional<Imported> withoutWholeField(String text, List<String> fields, int line)
            throws FormatException {
        String joined = text.length() < Cell.CLASSIC_COUNT - 1 ? "" : Characters.questionMarksAsBlanks(joined(text));
        if (isPuzzle(joined) && !text.matches("[?\\s|]*")) {
            return Optional.of(Imported.of(Characters.grid(joined), line));
        }
        int longest = fields.stream().mapToInt(String::length).max().orElse(0);
        Optional<Imported> other = text.length() < LargeGrids.SMALLEST * LargeGrids.SMALLEST
                ? Optional.empty()
                : LargeGrids.ofLine(text, line);
        other = other.isPresent() ? other : SmallGrids.ofLine(fields, longest, line);
        if (other.isPresent()) {
            return other;
        }
        Optional<String> suspect =
                fields.stream().filter(OneLine::looksLikePuzzle).max(Comparator.comparingInt(String::length));
        if (suspect.isPresent()) {
            throw broken(suspect.get(), line);
        }
        return Optional.empty();
    }

    /** Why a field that looks like a puzzle is none. */
    private static FormatException broken(String field, int line) {
        String cells = withoutMarks(field);
        FormatException fault = fault(cells, line);
        return Math.abs(cells.length() - Cell.CLASSIC_COUNT) <= NEAR ? fault : fault.vague();
    }

    private static FormatException fault(String text, int line) {
        OptionalInt stranger =
                text.codePoints().filter(each -> !Characters.isCell(each)).findFirst();
        return stranger.isPresent()
                ? new FormatException(line, Cause.CHARACTER, Characters.title(Character.toString(stranger.getAsInt())))
                : new FormatException(line, Cause.LINE_LENGTH, text.length());
    }

    private static String withoutMarks(String field) {
        return ENTRY_MARK.matcher(field).replaceAll("");
    }

    private static String comment(String text) {
        return text.contains("#") ? text.substring(text.indexOf('#') + 1) : "";
    }

    /** Exactly 81 cells, or the reason why not. */
    static Grid cells(String text, int line) throws FormatException {
        if (text.length() != Cell.CLASSIC_COUNT || !text.chars().allMatch(Characters::isCell)) {
            throw fault(text, line);
        }
        return Characters.grid(text);
    }

    /** Whether the text is 81 cells. With no digit it must be dots or zeros: 81 dashes are just a ruled line. */
    static boolean isPuzzle(String text) {
        if (text.length() != Cell.CLASSIC_COUNT) {
            return false;
        }
        boolean digit = false;
        for (int index = 0; index < Cell.CLASSIC_COUNT; index++) {
            if (!Characters.isCell(text.charAt(index))) {
                return false;
            }
            digit |= Characters.isDigit(text.charAt(index));
        }
        return digit || text.matches("[.0]+");
    }

    private static boolean looksLikePuzzle(String field) {
        long cells = field.chars()
                .filter(each -> Characters.isCell(each) || each == '+')
                .count();
        boolean rule = field.chars().noneMatch(Characters::isDigit) && !field.matches("[.0]+");
        return field.length() >= SUSPICIOUS && cells >= field.length() * 0.8 && !rule;
    }

    /** The cells of a line that spreads them over 81 fields, or writes them in groups. */
    private static String joined(String text) {
        List<String> fields = RowReader.fields(text);
        if (fields.size() == Cell.CLASSIC_COUNT) {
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
        Imported puzzle = Imported.of(cells(cells.replaceAll("\\+\\d", "."), line), all, line);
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
