package nonet.ui.window;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.Timer;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;

/** Remembers the window's size and place, and brings it back there if that is still on a screen. */
public final class WindowPlace extends ComponentAdapter {
    private static final Dimension USUAL = new Dimension(1060, 720);
    private static final int SETTLE_MILLIS = 700;

    private final JFrame frame;
    private final Settings settings;
    private final Timer settled = new Timer(SETTLE_MILLIS, event -> settle());

    public WindowPlace(JFrame frame, Settings settings) {
        this.frame = frame;
        this.settings = settings;
        frame.setBounds(fit(parse(settings.get(Setting.WINDOW)), screens()));
        if (settings.get(Setting.MAXIMISED)) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        settled.setRepeats(false);
        frame.addComponentListener(this);
    }

    /** The saved bounds, moved wholly onto the screen that holds their centre; or else the middle of the first. */
    static Rectangle fit(Optional<Rectangle> saved, List<Rectangle> screens) {
        Optional<Rectangle> home = saved.flatMap(bounds -> screens.stream()
                .filter(screen -> screen.contains(bounds.getCenterX(), bounds.getCenterY()))
                .findFirst());
        Rectangle screen = home.orElse(screens.get(0));
        Dimension size = saved.map(Rectangle::getSize).orElse(UIScale.scale(USUAL));
        int width = Math.min(size.width, screen.width);
        int height = Math.min(size.height, screen.height);
        Point place = home.isPresent()
                ? saved.orElseThrow().getLocation()
                : new Point(screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2);
        return new Rectangle(
                Math.max(screen.x, Math.min(place.x, screen.x + screen.width - width)),
                Math.max(screen.y, Math.min(place.y, screen.y + screen.height - height)),
                width,
                height);
    }

    public void save() {
        settled.stop();
        int state = frame.getExtendedState();
        settings.set(Setting.MAXIMISED, (state & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH);
        if (state == Frame.NORMAL) {
            Rectangle bounds = frame.getBounds();
            settings.set(Setting.WINDOW, bounds.x + " " + bounds.y + " " + bounds.width + " " + bounds.height);
        }
    }

    @Override
    public void componentResized(ComponentEvent event) {
        settled.restart();
    }

    @Override
    public void componentMoved(ComponentEvent event) {
        settled.restart();
    }

    private void settle() {
        if (SystemInfo.isWindows && frame.getExtendedState() == Frame.NORMAL) {
            growToMinimum();
        }
        save();
    }

    /** Java does not scale the minimum size on Windows (JDK-8221452), so at 150 % a drag can leave two thirds of it. */
    private void growToMinimum() {
        Rectangle bounds = frame.getBounds();
        Rectangle grown = bounds.union(new Rectangle(bounds.getLocation(), frame.getMinimumSize()));
        if (!grown.equals(bounds)) {
            frame.setBounds(fit(Optional.of(grown), screens()));
        }
    }

    /** The main screen less its taskbar, and then every whole screen. */
    private static List<Rectangle> screens() {
        GraphicsEnvironment desktop = GraphicsEnvironment.getLocalGraphicsEnvironment();
        List<Rectangle> screens = new ArrayList<>(List.of(desktop.getMaximumWindowBounds()));
        for (GraphicsDevice device : desktop.getScreenDevices()) {
            screens.add(device.getDefaultConfiguration().getBounds());
        }
        return screens;
    }

    private static Optional<Rectangle> parse(String saved) {
        try {
            int[] numbers = Arrays.stream(saved.split(" ", 4))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            return numbers.length == 4
                    ? Optional.of(new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]))
                    : Optional.empty();
        } catch (NumberFormatException malformed) {
            return Optional.empty();
        }
    }
}
