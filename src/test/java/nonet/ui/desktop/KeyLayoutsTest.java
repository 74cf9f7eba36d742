package nonet.ui.desktop;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static java.awt.event.KeyEvent.CHAR_UNDEFINED;
import static java.awt.event.KeyEvent.KEY_LOCATION_NUMPAD;
import static java.awt.event.KeyEvent.KEY_LOCATION_STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Container;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyLayoutsTest {
    private boolean numLock = true;
    private final KeyLayouts layouts = new KeyLayouts(() -> numLock);

    @Test
    void numpadDigitsAreDigits() {
        assertMeans(press(KeyEvent.VK_NUMPAD7, '7', 0, KEY_LOCATION_NUMPAD), "7");
        assertMeans(press(KeyEvent.VK_NUMPAD7, CHAR_UNDEFINED, CTRL_DOWN_MASK, KEY_LOCATION_NUMPAD), "ctrl 7");
    }

    @ParameterizedTest
    @CsvSource({"END,1", "DOWN,2", "PAGE_DOWN,3", "LEFT,4", "CLEAR,5", "RIGHT,6", "HOME,7", "UP,8", "PAGE_UP,9"})
    void windowsHidesShiftOnTheNumpad(String key, int digit) {
        int code = KeyStroke.getKeyStroke(key).getKeyCode();

        assertMeans(press(code, CHAR_UNDEFINED, 0, KEY_LOCATION_NUMPAD), "shift " + digit);
        assertMeans(press(code, CHAR_UNDEFINED, CTRL_DOWN_MASK, KEY_LOCATION_NUMPAD), "ctrl shift " + digit);
        assertMeans(press(code, CHAR_UNDEFINED, 0, KEY_LOCATION_STANDARD), key);
        numLock = false;
        assertMeans(press(code, CHAR_UNDEFINED, 0, KEY_LOCATION_NUMPAD), "" + digit);
    }

    @Test
    void theRightAltOfAUsKeyboardIsAlt() {
        assertMeans(topRow(4, '5', KeyEvent.ALT_DOWN_MASK | KeyEvent.ALT_GRAPH_DOWN_MASK, true), "alt 5");
    }

    @Test
    void shiftMakesACornerMarkUnlessItIsHowTheDigitIsTyped() {
        assertMeans(topRow(0, '!', SHIFT_DOWN_MASK, true), "shift 1");
        assertMeans(topRow(0, '1', SHIFT_DOWN_MASK, true), "1");
    }

    /** French, Czech, Slovak, Lithuanian, Persian, Thai and Vietnamese. */
    @ParameterizedTest
    @ValueSource(
            strings = {"&é\"'(-è_çà", "+ěščřžýáíé", "+ľščťžýáíé", "ąčęėįšųū90", "۱۲۳۴۵۶۷۸۹۰", "ๅ/-ภถุึคตจ", "ăâêồ̧̉̃́đ"
            })
    void theTopRowIsDigitsWhateverItTypes(String row) {
        for (int place = 0; place < 10; place++) {
            int digit = (place + 1) % 10;
            for (boolean windows : SystemInfo.isWindows ? List.of(true) : List.of(true, false)) {
                assertMeans(topRow(place, row.charAt(place), 0, windows), "" + digit);
                assertMeans(topRow(place, row.charAt(place), CTRL_DOWN_MASK, windows), "ctrl " + digit);
                assertMeans(topRow(place, row.charAt(place), ALT_DOWN_MASK, windows), "alt " + digit);
            }
        }
        assertThat(layouts.meaning(topRow(10, '-', 0, true), false).getKeyCode())
                .isEqualTo(KeyEvent.VK_UNDEFINED);
    }

    @Test
    void aTypedDigitOfAnyScriptIsThatDigitWhereverItsKeyIs() {
        assertMeans(topRow(1, '๑', SHIFT_DOWN_MASK, true), "1");
        assertMeans(topRow(2, '3', CTRL_DOWN_MASK | ALT_DOWN_MASK, true), "3");
        assertMeans(uncoded('٧', 0), "7");
        assertMeans(uncoded('९', 0), "9");
    }

    /** An event as Java describes it for the key at this place of the top row, on Windows or under X11. */
    private static KeyEvent topRow(int place, char typed, int modifiers, boolean windows) {
        return new KeyEvent(new Container(), KeyEvent.KEY_PRESSED, 0, modifiers, KeyEvent.VK_UNDEFINED, typed) {
            @Override
            public String paramString() {
                return windows
                        ? super.paramString().replace("scancode=0", "scancode=" + (2 + place))
                        : super.paramString().replace("rawCode=0", "rawCode=" + (10 + place));
            }
        };
    }

    @Test
    void russianLettersAreTheLatinOnesOnTheSameKeys() {
        assertMeans(uncoded('я', CTRL_DOWN_MASK), "ctrl Z");
        assertMeans(uncoded('р', 0), "H");
        assertMeans(uncoded('ц', SHIFT_DOWN_MASK), "shift W");
    }

    @Test
    void altGrAndTypingAreLeftAlone() {
        assertMeans(
                press(KeyEvent.VK_AMPERSAND, '&', CTRL_DOWN_MASK | ALT_DOWN_MASK, KEY_LOCATION_STANDARD),
                "ctrl alt AMPERSAND");
        assertThat(layouts.meaning(press(KeyEvent.VK_END, CHAR_UNDEFINED, 0, KEY_LOCATION_NUMPAD), true))
                .isEqualTo(KeyStroke.getKeyStroke("END"));
    }

    private void assertMeans(KeyEvent event, String stroke) {
        assertThat(layouts.meaning(event, false)).isEqualTo(KeyStroke.getKeyStroke(stroke));
    }

    private static KeyEvent press(int code, char typed, int modifiers, int location) {
        return new KeyEvent(new Container(), KeyEvent.KEY_PRESSED, 0, modifiers, code, typed, location);
    }

    /** A key that X11 reports with no code, and that only its extended code tells. */
    private static KeyEvent uncoded(char key, int modifiers) {
        return new KeyEvent(new Container(), KeyEvent.KEY_PRESSED, 0, modifiers, KeyEvent.VK_UNDEFINED, key) {
            @Override
            public int getExtendedKeyCode() {
                return getExtendedKeyCodeForChar(key);
            }
        };
    }
}
