package nonet.engine.rule;

/** The registry of rules. A type's id names it in a puzzle's line and in the keys of its texts. */
public enum RuleType {
    FALLING_DIAGONAL("diagonal", "diagonal-", new DiagonalRule(true)),
    RISING_DIAGONAL("diagonal", "diagonal+", new DiagonalRule(false)),
    WINDOKU("window", "", new WindokuRule()),
    EXTRA_REGION("extra-region", "extraregion", new ExtraRegionRule()),
    DISJOINT_GROUPS("group", "disjointgroups", new DisjointGroupsRule()),
    CAGE("cage", "killercage", new CageRule()),
    ANTI_KNIGHT("knight", "antiknight", new ChessMoveRule(1, 2)),
    ANTI_KING("king", "antiking", new ChessMoveRule(1, 1)),
    THERMOMETER("thermometer", "thermometer", new ThermometerRule()),
    ARROW("arrow", "arrow", new ArrowRule()),
    WHITE_DOT("white-dot", "difference", new DotRule(false)),
    BLACK_DOT("black-dot", "ratio", new DotRule(true)),
    NON_CONSECUTIVE("edge", "nonconsecutive", NegativeRule.NOT_CONSECUTIVE),
    NEGATIVE_RATIO("edge", "negative", NegativeRule.NO_RATIO),
    X_SUM("x-sum", "xv", new EdgeSumRule("X", 10)),
    V_SUM("v-sum", "xv", new EdgeSumRule("V", 5)),
    NEGATIVE_XV("edge", "negative", NegativeRule.NO_X_OR_V),
    WHISPER("whisper", "whispers", new WhisperRule()),
    RENBAN("renban", "renban", new RenbanRule()),
    REGION_SUM("region-sum", "regionsumline", new RegionSumRule()),
    PALINDROME("palindrome", "palindrome", new PalindromeRule()),
    BETWEEN("between", "betweenline", new BetweenRule()),
    QUADRUPLE("quadruple", "quadruple", new QuadrupleRule()),
    LITTLE_KILLER("little-killer", "littlekillersum", new LittleKillerRule()),
    SANDWICH("sandwich", "sandwichsum", new SandwichRule()),
    ODD("odd", "odd", new ParityRule(true)),
    EVEN("even", "even", new ParityRule(false)),
    MINIMUM("minimum", "minimum", new ExtremeRule(false)),
    MAXIMUM("maximum", "maximum", new ExtremeRule(true)),
    CLONE("clone", "clone", new CloneRule());

    private final String noun;
    private final String fPuzzlesKey;

    @SuppressWarnings("ImmutableEnumChecker") // A rule has no state that changes.
    private final Rule rule;

    RuleType(String noun, String fPuzzlesKey, Rule rule) {
        this.noun = noun;
        this.fPuzzlesKey = fPuzzlesKey;
        this.rule = rule;
    }

    /** What hints call a group of cells that the rule states, as the end of the keys of their texts. */
    public String noun() {
        return noun;
    }

    /** Empty if f-puzzles has no key for the rule. Its houses are then written as extra regions. */
    public String fPuzzlesKey() {
        return fPuzzlesKey;
    }

    public Rule rule() {
        return rule;
    }

    public Gesture gesture() {
        return rule.gesture();
    }

    public boolean isSwitch() {
        return rule.gesture() == Gesture.SWITCH;
    }
}
