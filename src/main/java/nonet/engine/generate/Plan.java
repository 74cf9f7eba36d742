package nonet.engine.generate;

import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;

/**
 * How the puzzles of a preset are made.
 *
 * @param hardest the last of its levels
 * @param fewestGivens the fewest that may be asked for. Counts near it can be too rare to find.
 * @param easyGivens where digging stops for an easy puzzle, which would otherwise come out too hard or too long
 */
record Plan(Method method, Difficulty hardest, int fewestGivens, int easyGivens) {
    /** What {@link PuzzleMaker} does with a full grid. */
    enum Method {
        /** Digs as far as it goes, and keeps the puzzle if it has the level. */
        DIG,
        /** Cuts cages. Only an easy puzzle has givens too. */
        CUT_CAGES,
        /** Digs, and puts givens back into a puzzle that is too hard. */
        DIG_AND_EASE,
        /** As {@link #DIG_AND_EASE}, and then tries the puzzle's neighbours. One dig in 800 gives a hard 6×6, and they do better. */
        DIG_AND_SWAP,
        /** Digs only as far as the level's techniques can fill the grid again. */
        DIG_BY_LOGIC,

        /** Lays lines or dots that the digits fit, and then digs by logic. {@link ClueSetter} does both. */
        SET_CLUES
    }

    /** With fewer givens on a board of nine rows, two digits would be missing, and could change places. */
    private static final int ALL_DIGITS_BUT_ONE = 8;

    static Plan of(Preset preset) {
        return switch (preset) {
            case CLASSIC, OTHER -> new Plan(Method.DIG, Difficulty.EXTREME, Recipe.FEWEST_GIVENS, 36);
            case KILLER -> new Plan(Method.CUT_CAGES, Difficulty.MASTER, 0, 20);
            case JIGSAW, DIAGONAL, WINDOKU -> new Plan(Method.DIG_AND_EASE, Difficulty.EXTREME, ALL_DIGITS_BUT_ONE, 36);
            case FOUR_BY_FOUR -> new Plan(Method.DIG_AND_EASE, Difficulty.EASY, 4, 8);
            case SIX_BY_SIX -> new Plan(Method.DIG_AND_SWAP, Difficulty.HARD, 8, 18);
            case EIGHT_BY_EIGHT -> new Plan(Method.DIG_BY_LOGIC, Difficulty.EXPERT, 18, 30);
            case TWELVE_BY_TWELVE -> new Plan(Method.DIG_BY_LOGIC, Difficulty.EXPERT, 45, 72);
            case SIXTEEN_BY_SIXTEEN -> new Plan(Method.DIG_BY_LOGIC, Difficulty.EXPERT, 90, 140);
            case THERMO, ARROW, KROPKI, XV, WHISPERS, RENBAN, MIXED ->
                new Plan(Method.SET_CLUES, Difficulty.EXPERT, 0, 20);
            case ANTI_KNIGHT -> new Plan(Method.SET_CLUES, Difficulty.EXPERT, ALL_DIGITS_BUT_ONE, 24);
        };
    }

    /** The preset on which the technique is taught and practised.  */
    static Preset teaching(Technique technique) {
        return switch (technique) {
            case THERMOMETER -> Preset.THERMO;
            case ARROW_SUM -> Preset.ARROW;
            case KROPKI_DOT, CLUE_DIGIT, CLUE_CLASH -> Preset.KROPKI;
            case XV_PAIR -> Preset.XV;
            case WHISPER_LINE -> Preset.WHISPERS;
            case RENBAN_RUN -> Preset.RENBAN;
            case KNIGHT_REACH -> Preset.ANTI_KNIGHT;

            case CROSSOVER -> Preset.DIAGONAL;
            default -> technique.suits(Rules.CLASSIC) ? Preset.CLASSIC : Preset.KILLER;
        };
    }

    boolean cutsCages() {
        return method == Method.CUT_CAGES;
    }
}
