package nonet.format;

import java.util.List;
import nonet.engine.grid.RulesException;
import nonet.ids.Ids;

/** Input that cannot be read as a puzzle: where, and why. The words for each cause are in the bundle "format". */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    /** What is wrong. */
    public enum Cause {
        LINE_LENGTH,
        CHARACTER,
        ROW_LENGTH,
        STRAY_CELLS,
        ROW_COUNT,
        UNCLEAR_BLANKS,
        NOT_A_PUZZLE,
        NO_PUZZLE,
        LINK,
        PROGRESS,
        MANY_MOVES,
        NOT_TEXT,
        LONG_LINE,
        LARGE_FILE,
        XML,
        XML_DOCTYPE,
        XML_DEPTH,
        JSON,
        JSON_DEPTH,
        HTML_DEPTH,
        LONG_STRING,
        WORKBOOK,
        LARGE_WORKBOOK,
        ROUNDED,
        SAVED_GAME,
        MISALIGNED,
        ROW_IN_DOUBT,
        SHORT_LINK,
        SIZE,
        BOX_SHAPE,
        RULE,
        LARGE_GRID,
        LARGE_SIGN,
        LARGE_ROWS,
        CAGE_KIND,
        RULE_IN_WORDS,
        RULE_TEXT,
        RULE_DRAWN,
        OTHER_SOLUTION,
        CAGES_APART,
        NOTATION,
        POINTER,
        SEED,
        /** Regions, cages or a tagged line that describe no board; {@link FormatException#key} tells how. */
        RULES
    }

    private final int line;
    private final Cause reason;
    private final String key;
    private final transient List<Object> details;
    private final boolean vague;

    FormatException(int line, Cause reason, Object... details) {
        this(line, reason, "format." + Ids.of(reason), List.of(details), false);
    }

    private FormatException(int line, Cause reason, String key, List<Object> details, boolean vague) {
        super("line " + line + ": " + key + " " + details, null, false, false);
        this.line = line;
        this.reason = reason;
        this.key = key;
        this.details = details;
        this.vague = vague;
    }

    /** Turns a fault in the rules into a fault in a text. The line is 0 if the rules did not come from a text. */
    public static FormatException of(int line, RulesException fault) {
        List<Object> details = fault.details().stream()
                .map(detail -> detail instanceof Number ? detail : (Object) Characters.title(detail.toString()))
                .toList();
        return new FormatException(line, Cause.RULES, "format.rules." + Ids.of(fault.fault()), details, false);
    }

    /** The line, counted from 1; 0 if the fault lies with the input as a whole. */
    public int line() {
        return line;
    }

    public Cause reason() {
        return reason;
    }

    /** The key of the cause's text. If the text depends on a count, this is the key without its plural ending. */
    public String key() {
        return key;
    }

    /** The values that the cause's text speaks of; a count comes first. */
    public List<Object> details() {
        return details;
    }

    /** This fault, found in text that may never have been meant as a puzzle. */
    FormatException vague() {
        return new FormatException(line, reason, key, details, true);
    }

    boolean isVague() {
        return vague;
    }
}
