package nonet.format;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/** Counts the lines near a grid that describe cages or regions, in any of the ways that people make up for that. */
final class CageLines {
    private static final int ENOUGH = 4;
    private static final Pattern SPACERS = Pattern.compile("[\\s|,;\"'\\[\\]]");
    private static final Pattern MAP_ROW =
            Pattern.compile("(?=.*(\\p{L})\\1)(?=.*(?!\\1)\\p{L})(?=(?:.*[\\p{L}&&[^xX]]){5})[\\p{L}\\d.]{9}");
    private static final Pattern SUM_LIST =
            Pattern.compile("(?i)\\W*(?:sums?\\W*)?(?:[a-z] ?[=:]? ?\\d\\d?[,; ]*+){8,60}");
    private static final Pattern CAGE = Pattern.compile("(?iu)\\W*(?:cage|sum|сумма)\\b.*\\d.*\\d.*");

    /** A sum with the names of cells or of a cage, or just numbers of two digits. A list of moves looks much the same. */
    private static final Pattern NUMBERS = Pattern.compile(
            "(?i)(?=.*(?<![\\w.])[a-z]?\\d\\d(?![\\w.]))(?:r\\d+c\\d+|cells?|[a-z](?![a-z])|\\d\\d?(?!\\d)|[^\\w.|])++");

    /** By far the most usual line is a row of a grid: nine cells side by side, or single digits between bars. */
    private static final Pattern PLAIN_ROW = Pattern.compile("[\\d.*_xX-]{9}|(?:\\| <?\\d?>? ){9}\\|");

    private static final Pattern TWO_DIGITS = Pattern.compile("(?<![\\w.])\\d\\d(?![\\w.])");
    private static final int MANY_NUMBERS = 20;
    private static final int LONGEST = 400;

    private int sure;
    private int likely;
    private int lastLine;

    /** Whether the text is a letter for each of 81 cells, with neighbours that share one. */
    static boolean isWholeMap(String text) {
        return text.length() == Cell.CLASSIC_COUNT
                && !OneLine.isPuzzle(text)
                && text.chars()
                                .filter(each -> Character.isLetter(each) && !Characters.isCell(each))
                                .count()
                        > Cell.CLASSIC_COUNT / 2
                && text.matches("[A-Za-z\\d.]+")
                && IntStream.range(1, Cell.CLASSIC_COUNT)
                                .filter(at -> text.charAt(at) == text.charAt(at - 1))
                                .count()
                        >= 9;
    }

    void see(String text, int line) {
        if (text.length() > LONGEST) {
            suspect(text, line);
            return;
        } else if (PLAIN_ROW.matcher(text).matches()) {
            return;
        }
        String compact = SPACERS.matcher(text).replaceAll("");
        if (isWholeMap(compact) || SUM_LIST.matcher(text).matches()) {
            sure += ENOUGH;
        } else if ((compact.length() == 9 && MAP_ROW.matcher(compact).matches())
                || CAGE.matcher(text).matches()) {
            sure++;
        } else if (NUMBERS.matcher(text).matches()) {
            likely += text.length() > Cell.CLASSIC_COUNT ? ENOUGH : 1;
        } else {
            return;
        }
        lastLine = line;
    }

    /** Takes note of a comment or a very long line. Neither is ever cages beyond doubt. */
    void suspect(String text, int line) {
        boolean many = TWO_DIGITS.matcher(text).results().limit(MANY_NUMBERS).count() == MANY_NUMBERS;
        if (many || (text.length() <= LONGEST && NUMBERS.matcher(text).matches())) {
            likely += many ? ENOUGH : 1;
            lastLine = line;
        }
    }

    /** Whether there are cages or regions beyond doubt. */
    boolean areSure() {
        return sure >= ENOUGH;
    }

    /**
     * Whether the lines describe cages for these givens. Lines that are only likely to be cages are enough if the
     * givens have no single solution by themselves.
     */
    boolean belongTo(Grid givens) {
        return givens.rules().isClassic() && (areSure() || (sure + likely >= ENOUGH && !Grids.isProper(givens)));
    }

    /** Forgets the lines if they turn out to be the rows of a grid that starts here. */
    void gridStartsAt(int line) {
        if (line <= lastLine && !areBelow(line)) {
            likely = 0;
        }
    }

    /** Whether the lines come after a grid that starts here. They can, since a grid is known only when its block ends. */
    boolean areBelow(int line) {
        return lastLine >= line + 9;
    }

    void clear() {
        sure = 0;
        likely = 0;
    }
}
