package nonet.ui.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.KeyEvent;
import java.util.OptionalInt;
import java.util.regex.Matcher;

/**
 * Tells the keys of the top row by where they are, which no layout changes. Java knows that, as a scan code on Windows
 * and as a raw code under X11, but shows both only in an event's description.
 */
final class TopRow {
    private static final java.util.regex.Pattern CODES =
            java.util.regex.Pattern.compile("rawCode=(\\d+),.*scancode=(\\d+)");

    /** The scan code of the key with 1 on it. The others follow, up to that with 0. */
    private static final int FIRST_SCAN_CODE = 2;

    /** X11 numbers a key this much above its scan code. */
    private static final int X11_OFFSET = 8;

    private TopRow() {}

    /** The digit that the key has on a US keyboard, if it is one of those ten. */
    static OptionalInt digit(KeyEvent event) {
        // Some X servers number their keys otherwise, and no layout has a Latin letter of its own in the top row.
        if (event.getKeyCode() >= KeyEvent.VK_A && event.getKeyCode() <= KeyEvent.VK_Z) {
            return OptionalInt.empty();
        }
        Matcher codes = CODES.matcher(event.paramString());
        if (!codes.find()) {
            return OptionalInt.empty();
        }
        long scanCode = Long.parseLong(codes.group(2));
        long place = (scanCode != 0 || SystemInfo.isWindows ? scanCode : Long.parseLong(codes.group(1)) - X11_OFFSET)
                - FIRST_SCAN_CODE;
        return place >= 0 && place < 10 ? OptionalInt.of((int) (place + 1) % 10) : OptionalInt.empty();
    }
}
