package nonet.render;

import java.awt.Font;

/** The sizes of digit that a board with cells of one size needs. */
record Fonts(int cell, float noteSize, Digits given, Digits entry, Digits note, Digits boldNote, Digits badge) {
    static Fonts of(Font base, int cell, BoardStyle style) {
        float digitSize = cell * (style.large() ? 0.68f : 0.58f);
        float noteSize = cell * (style.large() ? 0.31f : 0.23f);
        float badgeSize = cell * (style.large() ? 0.27f : 0.23f);
        return new Fonts(
                cell,
                noteSize,
                new Digits(base.deriveFont(Font.BOLD, digitSize)),
                new Digits(base.deriveFont(Font.PLAIN, digitSize)),
                new Digits(base.deriveFont(Font.PLAIN, noteSize)),
                new Digits(base.deriveFont(Font.BOLD, noteSize)),
                new Digits(base.deriveFont(Font.BOLD, badgeSize)));
    }
}
