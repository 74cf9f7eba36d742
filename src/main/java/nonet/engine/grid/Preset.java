package nonet.engine.grid;

import java.util.List;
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
    /** Every other size or mix of rules. Such puzzles are brought or typed in, and never dealt. */
    OTHER("other", Design.of(9));

    /** The presets of which puzzles are made. */
    public static final List<Preset> OFFERED = List.of(values()).subList(0, values().length - 1);

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // A design is immutable, though Error Prone cannot tell.
    private final Design blank;

    Preset(String id, Design blank) {
        this.id = id;
        this.blank = blank;
    }

    public static Preset of(Design design) {
        for (Preset preset : OFFERED) {
            if (preset.size() == design.size()
                    && preset.blank.layout().jigsaw() == design.layout().jigsaw()
                    && preset.blank.types().equals(design.types())) {
                return preset;
            }
        }
        return OTHER;
    }

    public static Preset of(Rules rules) {
        return of(rules.design());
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
            default -> Grid.empty(Rules.of(blank));
        };
    }

    /** The id, such as {@code killer} or {@code 6x6}. */
    @Override
    public String toString() {
        return id;
    }
}
