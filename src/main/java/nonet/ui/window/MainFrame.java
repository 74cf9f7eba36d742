package nonet.ui.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.TransferHandler;
import nonet.text.Messages;
import nonet.ui.shell.Screen;
import org.jspecify.annotations.Nullable;

/** The window's layout: one screen, and perhaps a message over it. */
public final class MainFrame extends JFrame {
    /** The smallest window fits half of a screen of 1366 by 768. */
    private static final Dimension SMALLEST = new Dimension(660, 560);

    private final JPanel stage = new JPanel(null) {
        @Override
        public void doLayout() {
            layOutStage();
        }

        @Override
        public boolean isOptimizedDrawingEnabled() {
            return notice == null;
        }
    };
    private @Nullable NoticeView notice;
    private @Nullable Screen screen;

    public MainFrame(Messages text) {
        super(text.get("app.name"));
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        fitMinimumSize();
        setContentPane(stage);
    }

    /** The smallest size grows with the text, but never past the screen. */
    public void fitMinimumSize() {
        Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension wanted = UIScale.scale(SMALLEST);
        setMinimumSize(new Dimension(Math.min(wanted.width, desktop.width), Math.min(wanted.height, desktop.height)));
    }

    public void showNotice(Optional<NoticeView> next) {
        if (notice != null) {
            if (screen != null && notice.isAncestorOf(getFocusOwner())) {
                screen.takeFocus();
            }
            stage.remove(notice);
        }
        notice = next.orElse(null);
        next.ifPresent(view -> stage.add(view, 0));
        stage.revalidate();
        stage.repaint();
    }

    private void layOutStage() {
        if (screen != null) {
            screen.setBounds(0, 0, stage.getWidth(), stage.getHeight());
            if (notice != null) {
                screen.validate();
                notice.placeIn(screen.noticeArea());
            }
        }
    }

    public void display(Screen next) {
        if (!next.equals(screen)) {
            if (screen != null) {
                stage.remove(screen);
            }
            screen = next;
            stage.add(next);
            next.catchUpWithTheme();
            validate();
            repaint();
        }
    }

    /** Passes on files and text that are dropped anywhere on the window. */
    public void acceptDrops(Predicate<Transferable> taker) {
        setTransferHandler(new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
                    // Left at "move", the source would delete what was dragged.
                    drop.setDropAction(COPY);
                }
                return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || drop.isDataFlavorSupported(DataFlavor.imageFlavor)
                        || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
            }

            @Override
            public boolean importData(TransferSupport drop) {
                return taker.test(drop.getTransferable());
            }
        });
    }

    /** Waits for the images, since the title bar is not painted again when they come later. */
    public void loadIcons() {
        setIconImages(IntStream.of(16, 24, 32, 48, 64, 256)
                .mapToObj(size -> MainFrame.class.getResource("/nonet/icons/nonet-" + size + ".png"))
                .map(file -> new ImageIcon(file).getImage())
                .toList());
    }
}
