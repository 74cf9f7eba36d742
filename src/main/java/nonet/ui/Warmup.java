package nonet.ui;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import net.miginfocom.swing.MigLayout;
import nonet.game.Position;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.Palette;
import nonet.render.Scene;

/**
 * Most of the start goes into loading classes, on the event thread, which can do only one thing at a time. This does a
 * little of its later work beforehand, on another thread, so that those classes are ready. It touches no component.
 */
final class Warmup {
    private static final int SIDE = 90;

    private Warmup() {}

    static void run(CompletableFuture<Startup> startup, CompletableFuture<Font> font) {
        MigLayout unused = new MigLayout("insets 0, wrap", "[0:0, grow, fill]", "[]8[]");
        Graphics2D g = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB).createGraphics();
        startup.thenAcceptBoth(font, (started, loaded) -> {
                    Position position = Position.start(started.game.puzzle().givens());
                    new BoardPainter(Palette.paper(), loaded)
                            .paint(g, BoardGeometry.fit(position.rules().variant(), 0, 0, SIDE), Scene.of(position));
                })
                .join();
        g.dispose();
    }
}
