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
        boolean largeNotes = style.large() || geometry.packsNotes();
        float noteSize = cell * (largeNotes ? 0.31f : 0.23f) * Math.min(1, scale * 1.08f);
        float badgeSize = cell * (largeNotes ? 0.27f : 0.23f) * scale;
        float labelSize = cell * geometry.size() / 9f * (style.large() ? 0.31f : 0.23f);
        return new Fonts(
                geometry,
                noteSize,
                new Digits(base.deriveFont(Font.BOLD, digitSize), style.letters(), 1.1),
                new Digits(base.deriveFont(Font.PLAIN, digitSize), style.letters(), 1.1),
                new Digits(base.deriveFont(Font.PLAIN, noteSize), style.letters(), 0.8),
                new Digits(base.deriveFont(Font.BOLD, noteSize), style.letters(), 0.8),
                new Digits(base.deriveFont(Font.BOLD, badgeSize), style.letters(), 0.85),
                new Digits(base.deriveFont(Font.PLAIN, labelSize)),
                base.deriveFont(Font.BOLD, cell * (style.large() ? 0.25f : 0.215f)));
    }

    boolean suit(BoardGeometry other) {
        return geometry.cell() == other.cell()
                && geometry.size() == other.size()
                && geometry.form().fenced() == other.form().fenced()
                && geometry.form().dotted() == other.form().dotted();
    }
}
