package nonet.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;

/** Puzzles inside links: the codes of SudokuExchange, SudokuWiki, f-puzzles, SudokuPad and SudokuMaker, and cells in any other. Nothing is fetched. */
final class Links {
    private static final Pattern LINK = Pattern.compile("(?:[?&]bd=|(?i:sudokuexchange)\\S*?[?&]s=)([\\w.]*)");
    private static final Pattern KILLER =
            Pattern.compile("[?&]bd=([1-9]{81})(?:,|%2[Cc])(\\d{4,}+(?:(?:,|%2[Cc])\\d{81,})?)");
    private static final Pattern SHORTCUT = Pattern.compile("(?ims)^\\[InternetShortcut]\\s*$.*?^URL=([^\\r\\n]*)");
    private static final Pattern F_PUZZLES = Pattern.compile(
            "(?:f-puzzles\\S*?[?&]load=|sudokumaker\\S*?[?&]puzzle=|fpuz(?:zles)?/?(?=N4)|^\\s*(?=N4Ig\\S{60}))([\\w+/=%$ -]*+)");
    private static final Pattern SUDOKU_PAD = Pattern.compile("(?:^|[\\s/=])(?:scl|ctc)(N4[\\w+/=%$ -]{40,}+)");
    private static final Pattern ADDRESS =
            Pattern.compile("(?:https?://|(?<![\\w.-])[a-z][\\w.-]*\\.[a-z]{2,}/)[^\\s\"]*");

    /** Signs other than 0 and the dot count as blanks only in a run of just the right length. */
    private static final Pattern CELLS =
            Pattern.compile("(?<![\\w.*-])[\\d.*_xX-]{81}(?![\\w.*-])|[\\d.]{40,}(?=([&#/])?)");

    private static final Pattern PARTED =
            Pattern.compile("(?<![\\d.,])(?:(?:[\\d.],){80}[\\d.]|(?:[\\d.]{9}[-,/|+ \\n]){8}[\\d.]{9})(?!,?[\\d.])");
    private static final Pattern WHOLE_RUN = Pattern.compile("[\\d.]{81}");

    /** A shorter run of digits may be any id, unless the solution stands beside it. */
    private static final int SHORTEST_RUN = 60;

    private static final String SHORT_CODE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    private static final String PACKED = "S9B";
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

    private Links() {}

    static boolean hasAddress(String text) {
        return text.indexOf('/') >= 0 && ADDRESS.matcher(text).find();
    }

    static boolean isAddress(String text) {
        return ADDRESS.matcher(text).matches();
    }

    /** The address in a .url file, which Windows makes of a link that is dragged to a folder. Its other lines say nothing. */
    static Optional<String> ofShortcut(String file) {
        return SHORTCUT.matcher(file).results().findFirst().map(url -> url.group(1));
    }

    /** The line with each address replaced by the runs of cells that it shows. */
    static String withAddressesAsCells(String text) {
        if (text.indexOf('/') < 0) {
            return text;
        }
        return ADDRESS.matcher(text)
                .replaceAll(address -> CELLS.matcher(joined(unescaped(address.group())))
                        .results()
                        .map(run -> run.group(1) == null ? withoutFullStop(run.group()) : run.group())
                        .filter(run -> run.length() >= SHORTEST_RUN
                                || run.contains("..")
                                || WHOLE_RUN.matcher(text).find())
                        .collect(Collectors.joining(" ", " ", " ")));
    }

    /** A dot at the end is a blank only if the other blanks are dots and it is needed. Otherwise it ends a sentence. */
    private static String withoutFullStop(String code) {
        String bare = code.replaceFirst("\\.+$", "");
        if (!bare.contains(".") && (bare.contains("0") || !bare.matches("\\d*"))) {
            return bare;
        }
        return code.length() == Cell.CLASSIC_COUNT + 1 && code.endsWith(".")
                ? code.substring(0, Cell.CLASSIC_COUNT)
                : code;
    }

    /** The puzzles of all the links on the line that have a site's own code. */
    static List<Imported> read(String text, int line) throws FormatException {
        if (text.indexOf('=') < 0 && !text.contains("N4")) {
            return List.of();
        }
        List<Imported> puzzles = new ArrayList<>();
        for (Matcher link = F_PUZZLES.matcher(text); link.find(); ) {
            // On its way through a browser, a plus may have become a space.
            puzzles.add(FPuzzles.unpack(unescaped(link.group(1)).replace(' ', '+'), line));
        }
        for (Matcher link = SUDOKU_PAD.matcher(text); puzzles.isEmpty() && link.find(); ) {
            puzzles.add(SudokuPad.unpack(unescaped(link.group(1)).replace(' ', '+'), line));
        }
        for (Matcher link = KILLER.matcher(text); link.find(); ) {
            puzzles.add(Imported.of(Grid.empty(ColouredCages.rules(link.group(1), link.group(2), line)), line));
        }
        for (Matcher link = LINK.matcher(KILLER.matcher(text).replaceAll("")); link.find(); ) {
            String code = withoutFullStop(link.group(1));
            boolean packed = link.group().startsWith("bd=", 1) && code.startsWith(PACKED);
            if (!packed && link.group().startsWith("bd=", 1) && code.matches("[A-Z]9B.*")) {
                // SudokuWiki has such codes for its other boards too, each with a layout of its own.
                throw new FormatException(line, Cause.SHORT_LINK);
            }
            puzzles.add(packed ? packed(code.substring(PACKED.length()), line) : Imported.of(plain(code, line), line));
        }
        return puzzles;
    }

    private static String joined(String address) {
        return PARTED.matcher(address).replaceAll(cells -> cells.group().replaceAll("[^\\d.]", ""));
    }

    static String unescaped(String address) {
        return ESCAPE.matcher(address)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    /**
     * In the short code, the character at place n of the alphabet stands for the digit n % 10 followed by n / 10
     * blanks. The alphabet starts with 0 to 9, so a link with 81 plain digits is read in the same way.
     */
    private static Grid plain(String code, int line) throws FormatException {
        StringBuilder cells = new StringBuilder();
        for (char each : code.replace('.', '0').toCharArray()) {
            int value = SHORT_CODE.indexOf(each);
            if (value < 0) {
                throw new FormatException(line, Cause.LINK);
            }
            cells.append(value % 10).append("0".repeat(value / 10));
        }
        if (cells.length() != Cell.CLASSIC_COUNT) {
            throw new FormatException(line, Cause.LINK);
        }
        return Characters.grid(cells);
    }

    /** Two base-36 characters a cell: 1-9 is a given, 10-18 an entry, and above that a mask of candidates. */
    private static Imported packed(String code, int line) throws FormatException {
        if (!code.matches("([0-9a-eA-E][0-9a-zA-Z]){81}")) {
            throw new FormatException(line, Cause.LINK);
        }
        int[] values = IntStream.range(0, Cell.CLASSIC_COUNT)
                .map(index -> Integer.parseInt(code, 2 * index, 2 * index + 2, 36))
                .toArray();
        Imported puzzle = Imported.of(
                Grid.of(Arrays.stream(values)
                        .map(value -> value > 9 ? 0 : value)
                        .toArray()),
                line);
        for (Cell cell : Cell.CLASSIC) {
            int value = values[cell.index()];
            if (value - 18 > DigitSet.CLASSIC.mask()) {
                throw new FormatException(line, Cause.LINK);
            } else if (value > 18) {
                puzzle = puzzle.withNotes(cell, new DigitSet(value - 18));
            } else if (value > 9) {
                puzzle = puzzle.withEntry(cell, value - 9);
            }
        }
        return puzzle;
    }
}
