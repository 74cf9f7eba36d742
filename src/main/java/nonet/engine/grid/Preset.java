package nonet.engine.grid;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;

/** The kinds of board that have a name: on Home, for {@code --variant}, in seeds and in the statistics. */
public enum Preset {
    CLASSIC("classic", Design.of(9)),
    KILLER("killer", Design.of(9, RuleType.CAGE)),
    JIGSAW("jigsaw", Design.of(9).with(Layout.blankJigsaw(9))),
    DIAGONAL("diagonal", Design.of(9, RuleType.FALLING_DIAGONAL, RuleType.RISING_DIAGONAL)),
    WINDOKU("windoku", Design.of(9, RuleType.WINDOKU)),
    FOUR_BY_FOUR("4x4", Design.of(4)),
    SIX_BY_SIX("6x6", Design.of(6)),
    EIGHT_BY_EIGHT("8x8", Design.of(8)),
    TWELVE_BY_TWELVE("12x12", Design.of(12)),
    SIXTEEN_BY_SIXTEEN("16x16", Design.of(16)),
    THERMO("thermo", Design.of(9, RuleType.THERMOMETER)),
    ARROW("arrow", Design.of(9, RuleType.ARROW)),
    KROPKI("kropki", Design.of(9, RuleType.WHITE_DOT, RuleType.BLACK_DOT)),
    XV("xv", Design.of(9, RuleType.X_SUM, RuleType.V_SUM)),
    WHISPERS("whispers", Design.of(9, RuleType.WHISPER)),
    RENBAN("renban", Design.of(9, RuleType.RENBAN)),
    ANTI_KNIGHT("antiknight", Design.of(9, RuleType.ANTI_KNIGHT)),

    /** Two or three of the {@link #MIXABLE} presets together. Its blank board is one such mix. */
    MIXED("mixed", Design.of(9, RuleType.THERMOMETER, RuleType.WHISPER)),

    /** Every other size or mix of rules. Such puzzles are brought or typed in, and never dealt. */
    OTHER("other", Design.of(9));

    /** The presets of which puzzles are made. */
    public static final List<Preset> OFFERED = List.of(values()).subList(0, values().length - 1);

    /** The presets that Home shows to a player who has tried no others. */
    public static final List<Preset> STARTERS = List.of(CLASSIC, KILLER, THERMO, FOUR_BY_FOUR);

    /** The presets that a mixed puzzle draws on. A puzzle counts as one of them even if it has only some of its rules. */
    public static final List<Preset> MIXABLE = List.of(THERMO, ARROW, KROPKI, XV, WHISPERS, RENBAN, ANTI_KNIGHT);

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // A design is immutable, though Error Prone cannot tell.
    private final Design blank;

    Preset(String id, Design blank) {
        this.id = id;
        this.blank = blank;
    }

    public static Preset of(Design design) {
        Set<RuleType> types = design.types();
        for (Preset preset : OFFERED) {
            if (preset.size() == design.size()
                    && preset.blank.layout().jigsaw() == design.layout().jigsaw()
                    && preset.blank.types().equals(types)) {
                return preset;
            }
        }
        List<Preset> mixed = mixedIn(design);
        mixed.forEach(preset -> types.removeAll(preset.blank.types()));
        if (!types.isEmpty() || !design.layout().equals(CLASSIC.blank.layout()) || mixed.size() > 3) {
            return OTHER;
        }
        return mixed.size() == 1 ? mixed.get(0) : MIXED;
    }

    /** The mixable presets of which the design has some rule. */
    private static List<Preset> mixedIn(Design design) {
        return MIXABLE.stream()
                .filter(preset -> !Collections.disjoint(preset.blank.types(), design.types()))
                .toList();
    }

    /** Whether a board of this kind has the rules of several presets, or of none. */
    public boolean isMix() {
        return this == MIXED || this == OTHER;
    }

    public static Preset of(Rules rules) {
        return of(rules.design());
    }

    /** The board to move up to from the smallest, which has no harder level. */
    public Optional<Preset> stepUp() {
        return this == FOUR_BY_FOUR ? Optional.of(SIX_BY_SIX) : Optional.empty();
    }

    /** The board before any regions or cages are drawn on it. */
    public Design blank() {
        return blank;
    }

    /** The number of rows, of columns and of digits. */
    public int size() {
        return blank.size();
    }

    /** A board of this kind, for its picture and to tell which techniques suit it. It is no puzzle. */
    public Grid sample() {
        String empty = ".".repeat(Cell.CLASSIC_COUNT);
        return switch (this) {
            case CLASSIC ->
                Grid.parse("5..2....7" + "..8..4.1." + ".3...7..." + "7..5..3.." + ".1.....6." + "..4..8..2"
                        + "...1...9." + ".6.3..5.." + "2....9..4");
            case KILLER -> Grid.parse("killer:" + empty + ":AAB......CDB......CDD" + ".".repeat(60) + ":7,12,9,17");
            case JIGSAW ->
                Grid.parse("jigsaw:" + empty + ":" + "111222333112222334111122334" + "566666334555566444755566444"
                        + "758889999777888999777788899");
            case SIX_BY_SIX -> Grid.parse("6x6:5....1" + "..16.." + ".4.5.." + "..5.4." + "..61.." + "3....4");
            case FOUR_BY_FOUR -> Grid.parse("4x4:..4." + ".12." + ".21." + ".4..");
            case THERMO -> Grid.parse("9x9:" + empty + ":thermometer@r3c1r2c1r1c2r1c3:thermometer@r3c3r2c3");
            case ARROW -> Grid.parse("9x9:" + empty + ":arrow@r3c1r2c2r1c2:arrow@r1c3r2c3r3c3");
            case KROPKI ->
                Grid.parse("9x9:" + empty
                        + ":white-dot@r1c1r1c2:white-dot@r2c3r3c3:black-dot@r1c2r2c2:black-dot@r3c1r3c2");
            case XV -> Grid.parse("9x9:" + empty + ":x-sum@r1c1r1c2:x-sum@r2c3r3c3:v-sum@r2c1r2c2");
            case WHISPERS -> Grid.parse("9x9:" + empty + ":whisper@r3c1r2c1r1c2r2c3r3c3");
            case RENBAN -> Grid.parse("9x9:" + empty + ":renban@r1c1r1c2r2c3r3c3:renban@r2c1r3c1r3c2");
            case ANTI_KNIGHT -> Grid.parse("9x9:" + ".".repeat(20) + "5" + ".".repeat(60) + ":anti-knight");
            case MIXED ->
                Grid.parse("9x9:" + empty + ":thermometer@r3c1r2c1r1c1:whisper@r1c2r1c3r2c3:black-dot@r3c2r3c3");
            default -> Grid.empty(Rules.of(blank));
        };
    }

    /** The id, such as {@code killer} or {@code 6x6}. */
    @Override
    public String toString() {
        return id;
    }
}
