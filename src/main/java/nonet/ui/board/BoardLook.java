package nonet.ui.board;

import javax.swing.UIManager;
import nonet.render.BoardPainter;
import nonet.render.BoardStyle;
import nonet.render.Palette;

/** How boards look in the window. Like the theme's colours, it is kept in Swing's defaults. */
public final class BoardLook {
    private static final String STYLE = "Board.style";
    private static final String STILL = "Board.still";

    private BoardLook() {}

    /** Boards that exist follow when their look and feel is next updated. */
    public static void set(BoardStyle style, boolean motion) {
        UIManager.put(STYLE, style);
        UIManager.put(STILL, !motion);
    }

    /** A painter with the colours and font of the current theme. */
    public static BoardPainter painter() {
        return new BoardPainter(Palette.read(UIManager::getColor), UIManager.getFont("Label.font"), style());
    }

    public static BoardStyle style() {
        return UIManager.get(STYLE) instanceof BoardStyle style ? style : BoardStyle.PLAIN;
    }

    static boolean hasMotion() {
        return !UIManager.getBoolean(STILL);
    }
}
