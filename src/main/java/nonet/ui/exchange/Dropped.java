package nonet.ui.exchange;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.SystemFlavorMap;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What was pasted or dropped. A browser offers one picture as a file, a bitmap and an address, all at once. */
record Dropped(Optional<Path> file, Optional<Image> image, Optional<String> words) {
    /** Windows' formats for files that are not on a disk: inside a zip, say, or on a phone. */
    private static final List<String> FILE_DESCRIPTORS = List.of("FileGroupDescriptorW", "FileGroupDescriptor");

    /** Throws IllegalStateException while another program has the clipboard open. */
    static Dropped onClipboard() {
        // The JDK takes pieces of a descriptor for names of files, and deletes those files on exit.
        SystemFlavorMap formats = (SystemFlavorMap) SystemFlavorMap.getDefaultFlavorMap();
        FILE_DESCRIPTORS.forEach(format -> formats.setFlavorsForNative(format, new DataFlavor[0]));
        try {
            return of(Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null));
        } finally {
            // A drop does make real files of them.
            FILE_DESCRIPTORS.forEach(
                    format -> formats.addFlavorForUnencodedNative(format, DataFlavor.javaFileListFlavor));
        }
    }

    /** Takes every form at once, since the data of a drop is gone when the drop has ended. */
    static Dropped of(@Nullable Transferable data) {
        Optional<String> words = get(data, DataFlavor.stringFlavor).map(Object::toString);
        // A spreadsheet offers a picture of its cells beside their text, and a browser an address beside a picture.
        boolean noText = words.orElse("").strip().matches("([a-z]+:\\S*)?");
        return new Dropped(
                get(data, DataFlavor.javaFileListFlavor).flatMap(Dropped::firstFile),
                noText ? get(data, DataFlavor.imageFlavor).map(Image.class::cast) : Optional.empty(),
                words);
    }

    boolean isEmpty() {
        return file.isEmpty() && image.isEmpty() && words.isEmpty();
    }

    private static Optional<Path> firstFile(Object files) {
        try {
            return ((List<?>) files).stream().findFirst().map(first -> ((File) first).toPath());
        } catch (InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private static Optional<Object> get(@Nullable Transferable data, DataFlavor flavor) {
        try {
            return data != null && data.isDataFlavorSupported(flavor)
                    ? Optional.ofNullable(data.getTransferData(flavor))
                    : Optional.empty();
        } catch (UnsupportedFlavorException | IOException unavailable) {
            return Optional.empty();
        }
    }
}
