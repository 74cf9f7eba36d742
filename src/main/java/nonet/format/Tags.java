package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/** Finds our own tagged lines among other fields, and tells a tag from a title that also ends in a colon. */
final class Tags {
    private static final String REST = "((?:[^\\s\"';|#]|(?<=\\d,) (?=\\d))*+)";
    /** "9x9:" before bare cells is a title. */
    private static final Pattern KNOWN = Pattern.compile(
            "(?<![\\w+-])(killer|jigsaw|diagonal|windoku|4x4|5x5|6x6|7x7|8x8|9x9(?=:[^\\s:]*:[a-z])|10x10|11x11|12x12|13x13|14x14|15x15|16x16):( *)"
                    + REST,
            Pattern.CASE_INSENSITIVE);

    /** Any word at the start of a line, with no space between its colon and a run of cells. */
    private static final Pattern ANY =
            Pattern.compile("\\s*\"?([A-Za-z][A-Za-z+_-]*|\\d\\d?x\\d\\d?[a-z]*):(?=[\\d.]{16})");

    private static final Pattern USUAL_TITLE = Pattern.compile(
            "(?i)(classic|standard|normal|regular|sudoku|puzzle|grid|board|game|givens?|clues|quiz|question|problem|task"
                    + "|input|output|solution|solved|answer|example|sample|test|data|line|daily|today|start|original"
                    + "|very|extra|beginner|simple|trivial|basic|gentle|mild|easy|medium|moderate|intermediate|tough|tricky"
                    + "|hard|harder|hardest|difficult|advanced|expert|master|extreme|evil|fiendish|diabolical|insane"
                    + "|9x9|3x3|[_-]){1,4}|[a-wyz]");

    private Tags() {}

    /** The puzzles of the line's tags. Its other fields, such as a solution or a rating, are passed over. */
    static List<Imported> read(String text, int line, boolean inTable) throws FormatException {
        List<Imported> puzzles = new ArrayList<>();
        for (Matcher tag = KNOWN.matcher(text); tag.find(); ) {
            boolean general = Character.isDigit(tag.group(1).charAt(0));
            String rest = general
                    ? tag.group(3).split("[,)\\]}]", 2)[0]
                    : withoutFurtherFields(
                            tag.group(3),
                            inTable || text.substring(0, tag.start()).endsWith(","));
            // "Killer: 12 puzzles" is a heading, and "Diagonal: 81 cells" a title, which NamedRules looks into.
            boolean words = !tag.group(2).isEmpty() && (rest.length() < 16 || rest.length() == Cell.CLASSIC_COUNT);
            if (!rest.isEmpty() && !words && !rest.matches("\\p{L}+")) {
                puzzles.add(puzzle(tag.group(1), rest, line));
            }
        }
        Matcher any = ANY.matcher(text);
        if (puzzles.isEmpty() && any.lookingAt() && isTag(any.group(1))) {
            // Parsing fails on the tag, and says so in the same way as for any other fault of a tagged line.
            Grid.parse(any.group());
        }
        return puzzles;
    }

    /** Tags are in lower case, so a capital makes a title, unless the word is the name of a rule. */
    private static boolean isTag(String word) {
        return !USUAL_TITLE.matcher(word).matches()
                && (!Character.isUpperCase(word.charAt(0))
                        || NamedRules.in(word).isPresent());
    }

    /** A comma ends the puzzle, except between a Killer's sums. A number after those is one sum too many, unless the line has columns. */
    private static String withoutFurtherFields(String rest, boolean inTable) {
        String[] parts = rest.replace(" ", "").replaceFirst("[,)\\]}]+$", "").split(":", 3);
        if (parts.length < 3 || parts[0].contains(",") || parts[1].contains(",")) {
            return String.join(":", parts).split(",", 2)[0];
        }
        long cages = parts[1].chars().filter(Character::isLetter).distinct().count();
        List<String> sums = new ArrayList<>();
        boolean columns = inTable || !parts[2].matches("(?:\\d{1,2},)*+\\d{1,2}(?::.*)?");
        for (String field : parts[2].split(",", -1)) {
            if (field.matches("\\d{81}") || (sums.size() >= cages && columns)) {
                break;
            }
            sums.add(field);
        }
        return parts[0] + ":" + parts[1] + ":" + String.join(",", sums);
    }

    private static Imported puzzle(String tag, String rest, int line) {
        String written = rest.split(":", 2)[0];
        String shapes = rest.substring(written.length());
        String cells = Characters.questionMarksAsBlanks(written).replaceAll("[-*_Xx]", ".");
        Grid all = Grid.parse(tag + ":" + cells.replaceAll("\\+(?=[1-9])", "") + shapes);
        return cells.contains("+") && all.rules().size() <= 9
                ? new WrittenCells(all.rules(), WrittenCells.split(cells)).asDigits(line)
                : Imported.of(all, line);
    }
}
