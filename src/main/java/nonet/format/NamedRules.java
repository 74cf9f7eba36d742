package nonet.format;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;

/** Notices a rule that only a title, a comment or a link's address names, so that its puzzle is not taken for classic. */
final class NamedRules {
    private static final String DIAGONAL = "diagonal(?:s|e)?|sudoku[ _-]?x|x[ _-]?sudoku|диагонал\\p{L}*";
    private static final String WINDOKU = "windoku|hyper(?:[ _-]?sudoku)?|виндоку";
    private static final String OTHERS =
            "killer(?:sudoku)?|cages?|sum[ -]?doku|jigsaw(?:sudoku)?|irregular|squiggly|nonomino"
                    + "|samurai|thermo\\p{L}*|arrows?|sandwich|kropki|renban|whispers?|anti[ _-]?(?:knight|king)|knight'?s move"
                    + "|(?:non[ _-]?)?consecutive|disjoint|киллер|сумдоку|фигурн\\p{L}+|самурай|термо\\p{L}*|стрелк\\p{L}+"
                    + "|с[эе]ндвич|кропки|ренбан|ш[её]пот|ход\\p{L}* (?:шахматного )?(?:коня|короля)|анти[ -]?(?:конь|король)";
    private static final Pattern RULE =
            Pattern.compile("(?iu)(?<!\\p{L})(?:(" + DIAGONAL + ")|(" + WINDOKU + ")|" + OTHERS + ")(?!\\p{L})");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L} '_-]{3,}+");
    private static final Pattern SYMMETRY = Pattern.compile("(?iu)symmetr|симметр");

    private NamedRules() {}

    /** The first name of a rule in the words. */
    static Optional<String> in(String words) {
        return find(words).map(MatchResult::group);
    }

    /**
     * The puzzle as the words around it mean it. A proper puzzle stays as it is, whatever it is called. Otherwise it
     * gets the named rule if that makes it proper, and is refused if not.
     */
    static Imported apply(Imported puzzle, String words) throws FormatException {
        Optional<MatchResult> named =
                words.isEmpty() || !Grids.mayLackRules(puzzle.givens()) ? Optional.empty() : find(words);
        if (named.isEmpty() || Grids.isProper(puzzle.givens())) {
            return puzzle;
        }
        MatchResult rule = named.get();
        int size = puzzle.givens().rules().size();
        if (rule.group(1) != null
                || (rule.group(2) != null && RuleType.WINDOKU.rule().suits(size))) {
            Imported ruled = puzzle.under(Rules.of(Design.of(size)
                    .with((rule.group(1) != null ? Preset.DIAGONAL : Preset.WINDOKU)
                            .blank()
                            .clues())));
            if (Grids.isProper(ruled.givens())) {
                return ruled;
            }
        }
        throw new FormatException(puzzle.line(), Cause.RULE_IN_WORDS, Characters.title(rule.group()));
    }

    private static Optional<MatchResult> find(String words) {
        // Most lines are nearly all cells. Those at the start are skipped, and the long pattern is
        // tried only on runs of letters.
        int start = 0;
        while (start < words.length() && words.charAt(start) < 'A') {
            start++;
        }
        for (Matcher word = WORD.matcher(words).region(start, words.length()); word.find(); ) {
            for (Matcher rule = RULE.matcher(word.group()); rule.find(); ) {
                if (rule.group(1) == null || !SYMMETRY.matcher(words).find()) {
                    return Optional.of(rule.toMatchResult());
                }
            }
        }
        return Optional.empty();
    }
}
