package nonet.ui.desktop;

import java.awt.Toolkit;
import java.awt.datatransfer.Transferable;

/** Writes to the system's clipboard. */
public final class Clipboard {
    private Clipboard() {}

    /** False if another program has the clipboard open. */
    public static boolean copy(Transferable data) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(data, null);
            return true;
        } catch (IllegalStateException busy) {
            return false;
        }
    }
}
