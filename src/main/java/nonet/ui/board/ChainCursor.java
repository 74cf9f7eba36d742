package nonet.ui.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import nonet.render.Illustration;
import nonet.text.ChainLine;

/** The player's place in the lines of a chain or a proof, and the branches that they have opened. */
final class ChainCursor {
    private final List<ChainLine> lines;
    private final Set<Integer> opened = new HashSet<>();
    private int current = Illustration.WHOLE;

    ChainCursor(List<ChainLine> lines) {
        this.lines = lines;
    }

    List<ChainLine> lines() {
        return lines;
    }

    /** The index of the line in hand, or {@link Illustration#WHOLE}. */
    int current() {
        return current;
    }

    int linkCount() {
        return lines.stream().mapToInt(ChainLine::number).max().orElse(0);
    }

    /** The indices of the lines that show. A closed branch shows only its supposition. */
    List<Integer> shown() {
        List<Integer> shown = new ArrayList<>();
        int hiddenFrom = Integer.MAX_VALUE;
        for (int index = 0; index < lines.size(); index++) {
            ChainLine line = lines.get(index);
            if (line.depth() < hiddenFrom) {
                shown.add(index);
                hiddenFrom = line.opensBranch() && !isOpen(index) ? line.depth() : Integer.MAX_VALUE;
            }
        }
        return shown;
    }

    boolean isOpen(int index) {
        return opened.contains(index);
    }

    boolean canStep(int by) {
        return by < 0 ? current != Illustration.WHOLE : current < lines.size() - 1;
    }

    /** Goes to the line that shows before or after the one in hand. */
    void step(int by) {
        List<Integer> shown = shown();
        int place = shown.indexOf(current) + by;
        if (canStep(by)) {
            current = place < 0 ? Illustration.WHOLE : shown.get(place);
        }
    }

    /** Takes a line in hand and, if it begins a branch, opens or closes that. */
    void choose(int index) {
        current = index;
        if (lines.get(index).opensBranch() && !opened.remove(index)) {
            opened.add(index);
        }
    }

    /** The first line of the innermost branch that the line in hand begins or lies in. */
    Optional<Integer> branch() {
        return IntStream.iterate(current, index -> index >= 0, index -> index - 1)
                .filter(index -> lines.get(index).opensBranch()
                        && lines.get(index).depth() == lines.get(current).depth())
                .boxed()
                .findFirst();
    }
}
