package nonet.picture;

import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Tells a picture from text by its first bytes. It loads nothing of AWT or of the image libraries. */
public enum PictureFormat {
    PNG,
    JPEG,
    GIF,
    BMP,
    HEIC,
    AVIF,
    WEBP,
    TIFF;

    /** How many of a file's first bytes {@link #of} looks at. */
    public static final int HEAD = 32;

    /** The format that these bytes begin, which may be the whole file or just its {@link #HEAD}. */
    public static Optional<PictureFormat> of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD), StandardCharsets.ISO_8859_1);
        for (PictureFormat format : values()) {
            if (format.begins(head)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** The others are known only so that they are refused as pictures, and not read as text. */
    public boolean isReadable() {
        return this == PNG || this == JPEG || this == GIF || this == BMP || this == WEBP;
    }

    private boolean begins(String head) {
        return switch (this) {
            case PNG -> head.startsWith("\u0089PNG");
            case JPEG -> head.startsWith("\u00ff\u00d8\u00ff");
            case GIF -> head.startsWith("GIF87a") || head.startsWith("GIF89a");
            // Text may begin with "BM" too, but has no zeros where a bitmap gives the length of its header.
            case BMP -> head.startsWith("BM") && head.startsWith("\0\0\0", 15);
            case HEIC -> isMediaFile(head) && !head.contains("avi") && (head.contains("hei") || head.contains("mif1"));
            case AVIF -> isMediaFile(head) && (head.contains("avif") || head.contains("avis"));
            case WEBP -> head.startsWith("RIFF") && head.startsWith("WEBP", 8);
            case TIFF -> head.startsWith("II*\0") || head.startsWith("MM\0*");
        };
    }

    private static boolean isMediaFile(String head) {
        return head.startsWith("\0") && head.startsWith("ftyp", 4);
    }
}
