package nonet.ui.desktop;

import java.awt.KeyEventDispatcher;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import javax.swing.KeyStroke;

/**
 * Makes every keyboard look like a US one, so that plain key bindings work on all of them. It replaces a key press
 * by the one that the player meant:
 *
 * <ul>
 *   <li>Numpad keys are digits. With Num Lock on, Windows reports Shift+numpad as End, Down and so on with Shift
 *       released, and only the key's location gives it away.
 *   <li>The top row is digits, whatever it types: Czech, Lithuanian and Thai layouts have letters there.
 *   <li>A key that types a digit, of any script, is that digit. If it takes Shift or AltGr to type it, they do not count.
 *   <li>Under X11 a Russian layout gives letters no key code; they count as the Latin letter on the same key.
 * </ul>
 */
public final class KeyLayouts implements KeyEventDispatcher {

    private static final String RUSSIAN_A_TO_Z = "фисвуапршолдьтщзйкыегмцчня";
    private static final int MODIFIERS = InputEvent.SHIFT_DOWN_MASK
            | InputEvent.CTRL_DOWN_MASK
            | InputEvent.ALT_DOWN_MASK
            | InputEvent.META_DOWN_MASK
            | InputEvent.ALT_GRAPH_DOWN_MASK;

    private final BooleanSupplier numLock;

    KeyLayouts(BooleanSupplier numLock) {
        this.numLock = numLock;
    }

    public KeyLayouts() {
        this(KeyLayouts::isNumLockOn);
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            return false;
        }
        KeyStroke meant = meaning(
                event, event.getComponent() instanceof javax.swing.text.JTextComponent text && text.isEditable());
        if (meant.equals(stroke(event.getKeyCode(), event.getModifiersEx() & MODIFIERS))) {
            return false;
        }
        event.getComponent()
                .dispatchEvent(new KeyEvent(
                        event.getComponent(),
                        KeyEvent.KEY_PRESSED,
                        event.getWhen(),
                        meant.getModifiers() & MODIFIERS,
                        meant.getKeyCode(),
                        KeyEvent.CHAR_UNDEFINED));
        return true;
    }

    /** The stroke that the press stands for. While text is being typed, only letters are translated. */
    KeyStroke meaning(KeyEvent event, boolean typing) {
        int modifiers = event.getModifiersEx() & MODIFIERS;
        KeyStroke plain = stroke(event.getKeyCode(), modifiers);
        // Alt with a letter is a menu's mnemonic, and AltGr types characters.
        boolean alt = event.isAltDown() || event.isAltGraphDown();
        int letter = event.getKeyCode() == KeyEvent.VK_UNDEFINED && !alt ? russianLetter(event) : -1;
        if (letter >= 0) {
            return stroke(KeyEvent.VK_A + letter, modifiers);
        }
        if (typing) {
            return plain;
        }
        Optional<KeyStroke> digit = event.getKeyLocation() != KeyEvent.KEY_LOCATION_NUMPAD
                ? digitKey(event, modifiers)
                : alt ? Optional.empty() : numpad(event, modifiers);
        return digit.orElse(plain);
    }

    private Optional<KeyStroke> numpad(KeyEvent event, int modifiers) {
        int code = event.getKeyCode();
        if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
            return Optional.of(stroke(KeyEvent.VK_0 + code - KeyEvent.VK_NUMPAD0, modifiers));
        }
        int digit = switch (code) {
            case KeyEvent.VK_INSERT -> 0;
            case KeyEvent.VK_END -> 1;
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> 2;
            case KeyEvent.VK_PAGE_DOWN -> 3;
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> 4;
            case KeyEvent.VK_CLEAR, KeyEvent.VK_BEGIN -> 5;
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> 6;
            case KeyEvent.VK_HOME -> 7;
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> 8;
            case KeyEvent.VK_PAGE_UP -> 9;
            default -> -1;
        };
        if (digit < 0) {
            return Optional.empty();
        }
        int hiddenShift = numLock.getAsBoolean() ? InputEvent.SHIFT_DOWN_MASK : 0;
        return Optional.of(stroke(KeyEvent.VK_0 + digit, modifiers | hiddenShift));
    }

    private static Optional<KeyStroke> digitKey(KeyEvent event, int modifiers) {
        // Windows reports AltGr as Ctrl+Alt, and sets AltGraph for any right Alt. X11 sets AltGraph alone.
        boolean altGr = event.isAltDown() ? event.isControlDown() : event.isAltGraphDown();
        int typed = Character.digit(event.getKeyChar(), 10);
        if (typed >= 0 && (altGr || !(event.isControlDown() || event.isAltDown()))) {
            return Optional.of(stroke(KeyEvent.VK_0 + typed, 0));
        }
        OptionalInt digit = altGr ? OptionalInt.empty() : TopRow.digit(event);
        return digit.isPresent()
                ? Optional.of(stroke(KeyEvent.VK_0 + digit.getAsInt(), modifiers & ~InputEvent.ALT_GRAPH_DOWN_MASK))
                : Optional.empty();
    }

    private static int russianLetter(KeyEvent event) {
        for (int index = 0; index < RUSSIAN_A_TO_Z.length(); index++) {
            if (KeyEvent.getExtendedKeyCodeForChar(RUSSIAN_A_TO_Z.charAt(index)) == event.getExtendedKeyCode()) {
                return index;
            }
        }
        return -1;
    }

    private static KeyStroke stroke(int code, int modifiers) {
        return KeyStroke.getKeyStroke(code, modifiers);
    }

    private static boolean isNumLockOn() {
        try {
            return Toolkit.getDefaultToolkit().getLockingKeyState(KeyEvent.VK_NUM_LOCK);
        } catch (UnsupportedOperationException unknown) {
            return false;
        }
    }
}
