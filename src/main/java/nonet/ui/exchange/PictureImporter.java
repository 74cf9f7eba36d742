package nonet.ui.exchange;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import nonet.game.DraftBoard;
import nonet.picture.PictureException;
import nonet.picture.PictureReader;
import nonet.picture.Reading;
import nonet.text.Messages;
import nonet.text.PictureText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Notices;
import nonet.ui.model.PictureDraft;
import nonet.ui.model.Worker;
import nonet.ui.shell.Navigator;

/** Reads a picture in the background, behind a dialog that shows how far it is and can cancel it. */
public final class PictureImporter {
    /** A way to read one picture. */
    private interface Source {
        List<Reading> read(DoubleConsumer progress) throws IOException, PictureException;
    }

    private final Messages text;
    private final Dialogs dialogs;
    private final Worker worker;
    private final Navigator navigator;
    private final Notices notices;

    /** Takes a board, and what to do once it shows. The player may keep their own draft instead. */
    private final BiConsumer<DraftBoard, Runnable> editor;

    public PictureImporter(
            Messages text,
            Dialogs dialogs,
            Worker worker,
            Navigator navigator,
            Notices notices,
            BiConsumer<DraftBoard, Runnable> editor) {
        this.editor = editor;
        this.text = text;
        this.dialogs = dialogs;
        this.worker = worker;
        this.navigator = navigator;
        this.notices = notices;
    }

    void open(String name, Path file) {
        read(name, progress -> PictureReader.read(file, progress));
    }

    void take(String name, Image image) {
        read(name, progress -> PictureReader.read(buffered(image), progress));
    }

    private void read(String name, Source source) {
        notices.clear();
        JProgressBar bar = Widgets.bar(text, "picture.reading");
        JPanel page = Widgets.panel("wrap, gapy 10", "[360, grow, fill]", "");
        page.add(new Caption("", name));
        page.add(bar);
        DoubleConsumer progress = share -> SwingUtilities.invokeLater(() -> bar.setValue((int) (100 * share)));
        Worker.Job job = worker.run(() -> outcome(name, source, progress), outcome -> {
            Dialogs.close(page);
            outcome.run();
        });
        Dialogs.onClose(page, job::cancel);
        dialogs.show("picture.reading", page, "picture.cancel");
    }

    /** What to do once the dialog has closed. An unexpected failure waits for that too, or the dialog would stay. */
    private Runnable outcome(String name, Source source, DoubleConsumer progress) {
        try {
            List<Reading> readings = source.read(progress);
            return readings.size() == 1 ? () -> show(name, readings.get(0)) : () -> choose(name, readings);
        } catch (PictureException failure) {
            return () -> notices.tell(name + ": " + PictureText.problem(text, failure.problem()));
        } catch (IOException failure) {
            return () -> notices.tell(name + ": " + text.get("format.io", String.valueOf(failure.getMessage())));
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void show(String name, Reading reading) {
        if (reading.unread().isPresent()) {
            String words =
                    name + ": " + PictureText.problem(text, reading.unread().get());
            notices.tell(words);
            editor.accept(
                    reading.board().withDigits(reading.givens()),
                    () -> notices.tell(words + " " + text.get("picture.in-editor")));
        } else {
            navigator.picture(new PictureDraft(reading));
        }
    }

    private void choose(String name, List<Reading> readings) {
        JPanel page = Widgets.panel("gap 8, wrap " + (readings.size() > 6 ? 4 : readings.size() == 4 ? 2 : 3), "", "");
        for (int index = 0; index < readings.size(); index++) {
            Reading reading = readings.get(index);
            JButton choice = Widgets.blankButton("picture.choice." + (index + 1), () -> {
                Dialogs.close(page);
                show(name, reading);
            });
            int side = UIScale.scale(readings.size() > 6 ? 130 : 200);
            choice.setIcon(new ImageIcon(reading.straightened().getScaledInstance(side, side, Image.SCALE_SMOOTH)));
            choice.getAccessibleContext().setAccessibleName(text.get("picture.choice", index + 1));
            page.add(Widgets.styled("tight", choice));
        }
        dialogs.show("picture.choose", page, "picture.cancel");
    }

    private static BufferedImage buffered(Image image) {
        if (image instanceof BufferedImage already) {
            return already;
        }
        ImageIcon loaded = new ImageIcon(image);
        BufferedImage copy = new BufferedImage(
                Math.max(1, loaded.getIconWidth()), Math.max(1, loaded.getIconHeight()), BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = copy.createGraphics();
        g.drawImage(image, 0, 0, null);
        g.dispose();
        return copy;
    }
}
