package nonet.learn;

import java.util.List;
import java.util.stream.Stream;
import nonet.engine.logic.Technique;

/** The chapters of the course, in order. Each technique that can be practised is in exactly one. */
public enum Chapter {
    SINGLES,
    LOCKED,
    CAGES,
    SUBSETS,
    OTHER_BOARDS,
    FISH,
    LINKS,
    WINGS,
    UNIQUENESS,
    CHAINS,
    FORCING,
    VARIANTS;

    public static Chapter of(Technique technique) {
        return Stream.of(values())
                .filter(chapter -> chapter.techniques().contains(technique))
                .findFirst()
                .orElseThrow();
    }

    /** Counted from 1. */
    public int number() {
        return ordinal() + 1;
    }

    /** In the order in which they are taught. */
    public List<Technique> techniques() {
        return switch (this) {
            case SINGLES ->
                List.of(
                        Technique.LAST_CELL,
                        Technique.HIDDEN_SINGLE_BOX,
                        Technique.HIDDEN_SINGLE_LINE,
                        Technique.NAKED_SINGLE);
            case LOCKED ->
                List.of(Technique.POINTING, Technique.CLAIMING, Technique.DIRECT_POINTING, Technique.DIRECT_CLAIMING);
            case SUBSETS ->
                List.of(
                        Technique.NAKED_PAIR,
                        Technique.HIDDEN_PAIR,
                        Technique.DIRECT_HIDDEN_PAIR,
                        Technique.NAKED_TRIPLE,
                        Technique.HIDDEN_TRIPLE,
                        Technique.DIRECT_HIDDEN_TRIPLE,
                        Technique.NAKED_QUAD,
                        Technique.HIDDEN_QUAD);
            case FISH ->
                List.of(
                        Technique.X_WING,
                        Technique.SWORDFISH,
                        Technique.FINNED_X_WING,
                        Technique.JELLYFISH,
                        Technique.FINNED_SWORDFISH,
                        Technique.FINNED_JELLYFISH);
            case LINKS ->
                List.of(
                        Technique.SKYSCRAPER,
                        Technique.TWO_STRING_KITE,
                        Technique.TURBOT_FISH,
                        Technique.EMPTY_RECTANGLE,
                        Technique.GROUPED_TURBOT_FISH,
                        Technique.THREE_STRONG_LINKS,
                        Technique.FOUR_STRONG_LINKS);
            case WINGS ->
                List.of(
                        Technique.XY_WING,
                        Technique.XYZ_WING,
                        Technique.W_WING,
                        Technique.WXYZ_WING,
                        Technique.VWXYZ_WING,
                        Technique.UVWXYZ_WING,
                        Technique.TUVWXYZ_WING,
                        Technique.ALS_XZ,
                        Technique.SUE_DE_COQ,
                        Technique.ALIGNED_PAIR_EXCLUSION,
                        Technique.ALIGNED_TRIPLE_EXCLUSION);
            case UNIQUENESS ->
                List.of(
                        Technique.UNIQUE_RECTANGLE_1,
                        Technique.UNIQUE_RECTANGLE_2,
                        Technique.UNIQUE_RECTANGLE_3,
                        Technique.UNIQUE_RECTANGLE_4,
                        Technique.UNIQUE_RECTANGLE_5,
                        Technique.UNIQUE_RECTANGLE_6,
                        Technique.HIDDEN_RECTANGLE,
                        Technique.INCOMPLETE_RECTANGLE,
                        Technique.AVOIDABLE_RECTANGLE,
                        Technique.UNIQUE_LOOP,
                        Technique.BUG_1,
                        Technique.BUG_2,
                        Technique.BUG_3,
                        Technique.BUG_4);
            case CHAINS ->
                List.of(
                        Technique.SIMPLE_COLOURING,
                        Technique.COLOUR_WRAP,
                        Technique.MULTI_COLOURING,
                        Technique.REMOTE_PAIR,
                        Technique.X_CHAIN,
                        Technique.X_CYCLE,
                        Technique.XY_CHAIN,
                        Technique.Y_CYCLE,
                        Technique.MIXED_CHAIN,
                        Technique.MIXED_CYCLE,
                        Technique.ALS_XY_WING,
                        Technique.ALS_CHAIN,
                        Technique.GROUPED_CHAIN);
            case FORCING ->
                List.of(
                        Technique.NISHIO,
                        Technique.DEATH_BLOSSOM,
                        Technique.CELL_FORCING_CHAIN,
                        Technique.HOUSE_FORCING_CHAIN,
                        Technique.DYNAMIC_FORCING_CHAIN);
            case VARIANTS ->
                List.of(
                        Technique.THERMOMETER,
                        Technique.ARROW_SUM,
                        Technique.KROPKI_DOT,
                        Technique.XV_PAIR,
                        Technique.WHISPER_LINE,
                        Technique.RENBAN_RUN,
                        Technique.KNIGHT_REACH,
                        Technique.CLUE_DIGIT,
                        Technique.CLUE_CLASH);
            case CAGES ->
                List.of(
                        Technique.CAGE_LAST_CELL,
                        Technique.CAGE_COMBINATIONS,
                        Technique.RULE_OF_45,
                        Technique.CAGE_SINGLE);
            case OTHER_BOARDS ->
                List.of(
                        Technique.CAGE_FIT,
                        Technique.RULE_OF_45_WIDE,
                        Technique.CAGE_DIGIT,
                        Technique.HIDDEN_CAGE,
                        Technique.CAGE_CLASH,
                        Technique.RULE_OF_45_DIFFERENCE,
                        Technique.CAGES_TOGETHER,
                        Technique.RULE_OF_45_LARGE,
                        Technique.CLUE_CHAIN,
                        Technique.CROSSOVER);
        };
    }
}
