package nonet.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The messages for the player, of which the latest shows. A passing one goes when the player moves on or another takes
 * its place. A warning, or word of work under way, stays until it is closed or withdrawn.
 */
public final class Notices {
    public enum Kind {
        NEWS,
        GOOD_NEWS,
        /** Asks for another selection, and goes when there is one. */
        PROMPT,
        WARNING,
        WORKING
    }

    /** A button that goes with a message: the key of its text, and what it does. */
    public record Offer(String key, Runnable action) {}

    public record Notice(Kind kind, String words, Optional<Offer> offer) {}

    private final List<Notice> notices = new ArrayList<>();
    private final List<Consumer<Optional<Notice>>> listeners = new ArrayList<>();

    /** The listener hears which message is to show, also when that is the same one told again. */
    public void addListener(Consumer<Optional<Notice>> changed) {
        listeners.add(changed);
    }

    public void tell(String words) {
        add(new Notice(Kind.NEWS, words, Optional.empty()));
    }

    public Notice reassure(String words) {
        return add(new Notice(Kind.GOOD_NEWS, words, Optional.empty()));
    }

    public void prompt(String words) {
        add(new Notice(Kind.PROMPT, words, Optional.empty()));
    }

    public void dropPrompt() {
        remove(notice -> notice.kind() == Kind.PROMPT);
    }

    public void offer(String words, String buttonKey, Runnable action) {
        add(new Notice(Kind.NEWS, words, Optional.of(new Offer(buttonKey, action))));
    }

    public Notice warn(String words) {
        return add(new Notice(Kind.WARNING, words, Optional.empty()));
    }

    public Notice warn(String words, Offer offer) {
        return add(new Notice(Kind.WARNING, words, Optional.of(offer)));
    }

    Notice working(String words, Runnable cancel) {
        return add(new Notice(Kind.WORKING, words, Optional.of(new Offer("cancel", cancel))));
    }

    public void withdraw(Notice notice) {
        remove(notice::equals);
    }

    /** Removes the passing message. */
    public void clear() {
        remove(Notices::isPassing);
    }

    private Notice add(Notice notice) {
        notices.removeIf(old -> isPassing(old) || old.equals(notice));
        notices.add(notice);
        listeners.forEach(listener -> listener.accept(Optional.of(notice)));
        return notice;
    }

    private void remove(Predicate<Notice> test) {
        if (notices.removeIf(test)) {
            Optional<Notice> latest = notices.stream().reduce((earlier, later) -> later);
            listeners.forEach(listener -> listener.accept(latest));
        }
    }

    private static boolean isPassing(Notice notice) {
        return notice.kind() != Kind.WARNING && notice.kind() != Kind.WORKING;
    }
}
