package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Undo and redo: a list of positions and an index into it. One more position can be kept as a bookmark. */
public final class History {
    private final List<Position> positions = new ArrayList<>();
    private int index;
    private @Nullable Position bookmark;

    public History(Position start) {
        positions.add(start);
    }

    public Position current() {
        return positions.get(index);
    }

    public boolean canUndo() {
        return index > 0;
    }

    public boolean canRedo() {
        return index < positions.size() - 1;
    }

    public Optional<Position> bookmark() {
        return Optional.ofNullable(bookmark);
    }

    /** Follows the event; false if nothing comes of it. */
    public boolean follow(Event event) {
        return switch (event.kind()) {
            case MOVE -> push(Objects.requireNonNull(event.move()).applyTo(current()));
            case UNDO -> goTo(index - 1);
            case REDO -> goTo(index + 1);
            case HINT, SOLUTION, FINISH -> true;
            case BOOKMARK -> mark();
            case RETURN -> bookmark != null && push(bookmark);
        };
    }

    private boolean mark() {
        boolean other = !current().equals(bookmark);
        bookmark = current();
        return other;
    }

    private boolean goTo(int next) {
        if (next < 0 || next >= positions.size()) {
            return false;
        }
        index = next;
        return true;
    }

    private boolean push(Position next) {
        if (next.equals(current())) {
            return false;
        }
        positions.subList(++index, positions.size()).clear();
        positions.add(next);
        return true;
    }
}
