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
    ANTI_KING("king", "antiking", new ChessMoveRule(1, 1));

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

    public boolean isSwitch() {
        return rule.gesture() == Rule.Gesture.SWITCH;
    }
}
