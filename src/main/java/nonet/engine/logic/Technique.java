package nonet.engine.logic;

import nonet.engine.grid.Rules;
import nonet.engine.rule.RuleType;
import nonet.ids.Ids;

/** The ways of reasoning that the engine knows: the classic ones from easy to hard, then those of other boards, then those that do not {@link #rates rate}.  */
public enum Technique {
    LAST_CELL(10),
    HIDDEN_SINGLE_BOX(12),
    HIDDEN_SINGLE_LINE(15),
    DIRECT_POINTING(17),
    DIRECT_CLAIMING(19),
    DIRECT_HIDDEN_PAIR(20),
    NAKED_SINGLE(23),
    DIRECT_HIDDEN_TRIPLE(25),
    POINTING(26),
    CLAIMING(28),
    NAKED_PAIR(30),
    X_WING(32),
    HIDDEN_PAIR(34),
    NAKED_TRIPLE(36),
    SWORDFISH(38),
    HIDDEN_TRIPLE(40),
    SKYSCRAPER(40),
    TWO_STRING_KITE(41),
    TURBOT_FISH(41),
    XY_WING(42),
    FINNED_X_WING(43),
    EMPTY_RECTANGLE(43),
    GROUPED_TURBOT_FISH(43),
    XYZ_WING(44),
    UNIQUE_RECTANGLE_1(45),
    UNIQUE_RECTANGLE_2(45),
    UNIQUE_RECTANGLE_3(45),
    UNIQUE_RECTANGLE_4(45),
    UNIQUE_LOOP(46),
    NAKED_QUAD(50),
    JELLYFISH(52),
    HIDDEN_QUAD(54),
    FINNED_SWORDFISH(54),
    THREE_STRONG_LINKS(54),
    WXYZ_WING(55),
    BUG_1(56),
    BUG_2(57),
    BUG_4(57),
    BUG_3(58),
    FINNED_JELLYFISH(58),
    FOUR_STRONG_LINKS(58),
    VWXYZ_WING(62),
    ALIGNED_PAIR_EXCLUSION(62),
    X_CYCLE(65),
    Y_CYCLE(65),
    UVWXYZ_WING(66),
    SIMPLE_COLOURING(66),
    X_CHAIN(66),
    W_WING(70),
    REMOTE_PAIR(70),
    XY_CHAIN(70),
    MIXED_CYCLE(70),
    MIXED_CHAIN(70),
    TUVWXYZ_WING(75),
    ALIGNED_TRIPLE_EXCLUSION(75),
    NISHIO(75),
    CELL_FORCING_CHAIN(80),
    HOUSE_FORCING_CHAIN(80),
    DYNAMIC_FORCING_CHAIN(85),

    /**
     * The last resort, where all the others give out. {@link Logic#solve} takes a digit from the solution here, while
     * hints and explanations remove a candidate by a {@linkplain AllSteps#proof proof by contradiction} if they can.
     */
    TRIAL(100),

    // Techniques of the other boards, which never apply on the classic one. Their ratings are our own.
    CROSSOVER(29),
    CAGE_LAST_CELL(11),
    CAGE_COMBINATIONS(16),
    RULE_OF_45(18),
    CAGE_SINGLE(21),
    CAGE_FIT(24),
    RULE_OF_45_WIDE(25),
    CAGE_DIGIT(27),
    HIDDEN_CAGE(31),
    CAGE_CLASH(33),
    RULE_OF_45_DIFFERENCE(39),
    CAGES_TOGETHER(45),
    RULE_OF_45_LARGE(48),
    CLUE_CHAIN(56),
    THERMOMETER(13),
    ARROW_SUM(13),
    KROPKI_DOT(13),
    XV_PAIR(13),
    WHISPER_LINE(13),
    RENBAN_RUN(13),
    CLUE_FIT(13),
    SANDWICH_CRUSTS(18),
    CLUE_DIGIT(27),
    KNIGHT_REACH(29),
    CLUE_CLASH(33),

    // Techniques that never rate a puzzle. Their ratings are our own, and only say where they stand among the others.
    UNIQUE_RECTANGLE_5(46, false),
    UNIQUE_RECTANGLE_6(46, false),
    INCOMPLETE_RECTANGLE(47, false),
    AVOIDABLE_RECTANGLE(47, false),
    HIDDEN_RECTANGLE(48, false),
    COLOUR_WRAP(66, false),
    MULTI_COLOURING(67, false),
    SUE_DE_COQ(68, false),
    ALS_XZ(70, false),
    GROUPED_CHAIN(73, false),
    ALS_XY_WING(75, false),
    ALS_CHAIN(76, false),
    DEATH_BLOSSOM(78, false);

    /** From this rating on, a technique may rate higher in its longer forms. */
    private static final int LONGER_FORMS_FROM = 45;

    private static final int ROOM_FOR_LONGER_FORMS = 6;

    private final int tenths;
    private final boolean rates;

    Technique(int tenths) {
        this(tenths, true);
    }

    Technique(int tenths, boolean rates) {
        this.tenths = tenths;
        this.rates = rates;
    }

    /** The name in files and on the command line, such as {@code x-wing}. */
    public String id() {
        return Ids.of(this);
    }

    /** The rating of the technique's simplest form; longer forms rate higher. */
    public Rating rating() {
        return new Rating(tenths, this);
    }

    /**
     * Whether the technique is tried when a puzzle is solved and rated. If not, no puzzle needs it, and only
     * {@link Logic#instances} finds it.
     */
    public boolean rates() {
        return rates;
    }

    /**
     * Whether this is a pattern that a player can learn to spot. Only {@link #TRIAL} is not, even where it comes with a
     * proof.
     */
    public boolean isDeduction() {
        return this != TRIAL;
    }

    /** Whether the course teaches it. Lessons need a board of ours that calls for their technique. */
    public boolean hasLesson() {
        return isDeduction() && this != CLUE_FIT && this != SANDWICH_CRUSTS;
    }

    /** Whether the technique reasons about sums. */
    public boolean isForCages() {
        return switch (this) {
            case CAGE_LAST_CELL,
                    CAGE_COMBINATIONS,
                    RULE_OF_45,
                    CAGE_SINGLE,
                    CAGE_FIT,
                    RULE_OF_45_WIDE,
                    CAGE_DIGIT,
                    HIDDEN_CAGE,
                    CAGE_CLASH,
                    RULE_OF_45_DIFFERENCE,
                    CAGES_TOGETHER,
                    RULE_OF_45_LARGE -> true;
            default -> false;
        };
    }

    /** Whether the technique is sound and of use under these rules. */
    public boolean suits(Rules rules) {
        return switch (this) {
            // Uniqueness techniques show that two digits could change places in every house. Under any other primitive,
            // the swap might break a clue.
            case UNIQUE_RECTANGLE_1,
                    UNIQUE_RECTANGLE_2,
                    UNIQUE_RECTANGLE_3,
                    UNIQUE_RECTANGLE_4,
                    UNIQUE_RECTANGLE_5,
                    UNIQUE_RECTANGLE_6,
                    INCOMPLETE_RECTANGLE,
                    AVOIDABLE_RECTANGLE,
                    HIDDEN_RECTANGLE,
                    UNIQUE_LOOP,
                    BUG_1,
                    BUG_2,
                    BUG_3,
                    BUG_4 -> rules.hasOnlyHouses();
            case CROSSOVER -> !rules.isPlain();
            case KNIGHT_REACH -> rules.design().types().contains(RuleType.ANTI_KNIGHT);
            case CLUE_CHAIN -> rules.hasArithmetic();
            case CLUE_FIT, CLUE_DIGIT, CLUE_CLASH -> !rules.conditions().isEmpty();
            case THERMOMETER, ARROW_SUM, KROPKI_DOT, XV_PAIR, WHISPER_LINE, RENBAN_RUN, SANDWICH_CRUSTS ->
                rules.conditions().stream().anyMatch(condition -> ClueSteps.techniqueOf(condition) == this);
            default -> !isForCages() || !rules.sums().isEmpty();
        };
    }

    /** The highest rating, in tenths, of a puzzle that is made to show this technique. */
    public int ceilingTenths() {
        return tenths < LONGER_FORMS_FROM ? tenths : tenths + ROOM_FOR_LONGER_FORMS;
    }

    int tenths() {
        return tenths;
    }
}
