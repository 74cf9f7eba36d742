package nonet.ui.board;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.Scene;

/** A small picture of a position's digits. */
public record Thumbnail(Position position, int side) implements Icon {
    @Override
    public void paintIcon(Component owner, Graphics graphics, int left, int top) {
        Scene scene = Scene.of(Position.of(position.givens(), position.grid()));
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) graphics,
                left,
                top,
                getIconWidth(),
                getIconHeight(),
                (g, x, y, width, height, scale) ->
                        BoardLook.painter().paint(g, BoardGeometry.fit(scene.design(), x, y, width), scene));
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(side);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
