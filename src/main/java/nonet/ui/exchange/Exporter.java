package nonet.ui.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.UIManager;
import nonet.engine.rule.Design;
import nonet.format.Blurb;
import nonet.format.Layer;
import nonet.format.TextForm;
import nonet.game.Position;
import nonet.game.Source;
import nonet.render.BoardGeometry;
import nonet.render.BoardPainter;
import nonet.render.BoardStyle;
import nonet.render.Palette;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.board.BoardLook;
import nonet.ui.desktop.Clipboard;
import nonet.ui.exchange.FileDialogs.Kind;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;

/** A position, copied or saved in another form. */
public final class Exporter {
    private static final int PICTURE_MARGIN = 20;

    /** The width of a picture's cells together, in pixels. */
    private static final int PICTURE_CELLS = 900;

    private final Messages text;
    private final Dialogs dialogs;
    private final FileDialogs files;
    private final Consumer<String> tell;
    private final Position position;
    private final Blurb blurb;

    public Exporter(
            Messages text,
            Dialogs dialogs,
            FileDialogs files,
            Consumer<String> tell,
            Position position,
            Source source) {
        this.blurb = new Blurb(
                source.title(),
                source.author(),
                RulesText.sentences(text, position.rules().design()));
        this.dialogs = dialogs;
        this.text = text;
        this.files = files;
        this.tell = tell;
        this.position = position;
    }

    /** The givens and entries as one line. */
    public void copyBoard() {
        copy(new StringSelection(position.grid().toString()));
    }

    public void copy(TextForm form) {
        if (!form.holds(position.rules())) {
            tell.accept(text.get(
                    "export.cannot-hold",
                    text.of("format.name", form),
                    text.of("format.name", TextForm.LINE),
                    text.of("format.name", TextForm.GAME)));
            return;
        }
        String document = form.document(position, blurb);
        List<Layer> lost = form.leavesOut(position);
        if (!lost.isEmpty()) {
            tell.accept(text.get("export.copied-without", names(lost), text.of("format.name", TextForm.GAME)));
        } else if (form.isLink()) {
            tell.accept(text.get("export.link-copied"));
        }
        copy(new StringSelection(document.lines().count() == 1 ? document.strip() : document));
    }

    public void copyPicture() {
        Image image = picture(position);
        copy(new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.imageFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return DataFlavor.imageFlavor.equals(flavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
                if (!isDataFlavorSupported(flavor)) {
                    throw new UnsupportedFlavorException(flavor);
                }
                return image;
            }
        });
    }

    /** Offers the forms that can hold the board's rules, and first the one that keeps everything. */
    public void saveAs() {
        Map<Kind, Consumer<Path>> savers = new LinkedHashMap<>();
        Stream.concat(Stream.of(TextForm.GAME), Stream.of(TextForm.values()))
                .filter(form -> form.holds(position.rules()))
                .forEach(form ->
                        savers.put(new Kind(text.of("format.name", form), form.extension()), file -> save(file, form)));
        savers.put(new Kind(text.get("menu.picture"), "png"), file -> files.write(file, this::png));
        files.save(List.copyOf(savers.keySet()))
                .ifPresent(target ->
                        Objects.requireNonNull(savers.get(target.kind())).accept(target.file()));
    }

    /** Asks first, if the form would leave something out. */
    void save(Path file, TextForm form) {
        Runnable write = () -> files.write(
                file,
                () -> form.document(position, blurb)
                        .replace("\n", System.lineSeparator())
                        .getBytes(UTF_8));
        List<Layer> lost = form.leavesOut(position);
        if (lost.isEmpty()) {
            write.run();
            return;
        }
        dialogs.ask(
                "export.partial",
                text.get(
                        "export.partial.text",
                        text.of("format.name", form),
                        names(lost),
                        text.of("format.name", TextForm.GAME)),
                "cancel",
                Widgets.button(text, "export.other-form", this::saveAs),
                Widgets.button(text, "export.anyway", write));
    }

    private String names(List<Layer> layers) {
        return layers.stream().map(layer -> text.of("layer", layer)).collect(Collectors.joining(", "));
    }

    private byte[] png() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(picture(position), "png", png);
        return png.toByteArray();
    }

    private void copy(Transferable data) {
        if (!Clipboard.copy(data)) {
            tell.accept(text.get("clipboard.busy"));
        }
    }

    public static BufferedImage picture(Position position) {
        Design design = position.rules().design();
        BoardGeometry geometry = BoardGeometry.ofCells(design, PICTURE_MARGIN, PICTURE_CELLS / design.size(), 2, 6);
        int width = geometry.outerBounds().width + 2 * PICTURE_MARGIN;
        int height = geometry.outerBounds().height + 2 * PICTURE_MARGIN;
        Palette palette = Palette.paper();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(palette.cell());
        g.fillRect(0, 0, width, height);
        new BoardPainter(
                        palette,
                        UIManager.getFont("Label.font"),
                        new BoardStyle(
                                false,
                                BoardLook.style().textures(),
                                BoardLook.style().letters()))
                .paint(g, geometry, Scene.of(position));
        g.dispose();
        return image;
    }
}
