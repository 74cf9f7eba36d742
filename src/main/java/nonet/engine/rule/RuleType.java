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
    THERMOMETER("thermometer", new ThermometerRule()),
    ARROW("arrow", new ArrowRule()),
    WHITE_DOT("difference", new DotRule(false)),
    BLACK_DOT("ratio", new DotRule(true)),
    NON_CONSECUTIVE("nonconsecutive", NegativeRule.NOT_CONSECUTIVE),
    NEGATIVE_RATIO("negative", NegativeRule.NO_RATIO),
    X_SUM("xv", new EdgeSumRule("X", 10)),
    V_SUM("xv", new EdgeSumRule("V", 5)),
    NEGATIVE_XV("negative", NegativeRule.NO_X_OR_V),
    WHISPER("whispers", new WhisperRule()),
    RENBAN("renban", "renban", new RenbanRule()),
    REGION_SUM("regionsumline", new RegionSumRule()),
    PALINDROME("palindrome", new PalindromeRule()),
    BETWEEN("betweenline", new BetweenRule()),
    QUADRUPLE("quadruple", new QuadrupleRule()),
    LITTLE_KILLER("littlekillersum", new LittleKillerRule()),
    SANDWICH("sandwichsum", new SandwichRule()),
    ODD("odd", new ParityRule(true)),
    EVEN("even", new ParityRule(false)),
    MINIMUM("minimum", new ExtremeRule(false)),
    MAXIMUM("maximum", new ExtremeRule(true)),
    CLONE("clone", new CloneRule());

    private final String noun;
    private final String fPuzzlesKey;

    @SuppressWarnings("ImmutableEnumChecker") // A rule has no state that changes.
    private final Rule rule;

    /** For a rule that states no house. */
    RuleType(String fPuzzlesKey, Rule rule) {
        this("", fPuzzlesKey, rule);
    }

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
