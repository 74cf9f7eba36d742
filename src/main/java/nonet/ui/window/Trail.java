package nonet.ui.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nonet.ui.shell.Screen;

/** The page that shows, and behind it those that led there. A page is built again each time that it shows. */
public final class Trail {
    private record Page(String name, Supplier<Screen> build) {}

    private final Deque<Page> pages = new ArrayDeque<>();
    private final Consumer<Optional<Screen>> shown;
    private Optional<Screen> screen = Optional.empty();

    /** {@code shown} runs after each change of page, and is given the screen that was left. */
    public Trail(Consumer<Optional<Screen>> shown) {
        this.shown = shown;
    }

    /** There is none until the first page is shown. */
    public Screen screen() {
        return screen.orElseThrow();
    }

    /** Shows a page from which there is no way back. */
    public void startAt(String name, Supplier<Screen> build) {
        pages.clear();
        visit(name, build);
    }

    /** Going to a page that is already on the trail drops what came after it, so the way back never runs in circles. */
    public void visit(String name, Supplier<Screen> build) {
        while (pages.stream().anyMatch(page -> page.name.equals(name))) {
            pages.pop();
        }
        pages.push(new Page(name, build));
        rebuild();
    }

    public void back() {
        if (pages.size() > 1) {
            pages.pop();
            rebuild();
        }
    }

    public void rebuild() {
        Optional<Screen> left = screen;
        left.ifPresent(Screen::leave);
        screen = Optional.of(pages.getFirst().build.get());
        shown.accept(left);
    }
}
