package nonet.render;

import java.awt.Font;

/** The sizes of digit that a board with cells of one size needs. */
record Fonts(
        BoardGeometry geometry,
        float noteSize,
        Digits given,
        Digits entry,
        Digits note,
        Digits boldNote,
        Digits badge,
        Digits label,
        Font sum) {
    static Fonts of(Font base, BoardGeometry geometry, BoardStyle style) {
        int cell = geometry.cell();
        float scale = (float) geometry.noteScale();
        float digitSize = cell * (style.large() ? 0.68f : 0.58f) * (1 + scale) / 2;
        float noteSize = cell * (style.large() ? 0.31f : 0.23f) * Math.min(1, scale * 1.08f);
        float badgeSize = cell * (style.large() ? 0.27f : 0.23f) * scale;
        float labelSize = cell * geometry.variant().size() / 9f * (style.large() ? 0.31f : 0.23f);
        return new Fonts(
                geometry,
                noteSize,
                new Digits(base.deriveFont(Font.BOLD, digitSize)),
                new Digits(base.deriveFont(Font.PLAIN, digitSize)),
                new Digits(base.deriveFont(Font.PLAIN, noteSize)),
                new Digits(base.deriveFont(Font.BOLD, noteSize)),
                new Digits(base.deriveFont(Font.BOLD, badgeSize)),
                new Digits(base.deriveFont(Font.PLAIN, labelSize)),
                base.deriveFont(Font.BOLD, cell * (style.large() ? 0.25f : 0.215f)));
    }

    boolean suit(BoardGeometry other) {
        return geometry.cell() == other.cell() && geometry.variant() == other.variant();
    }
}
