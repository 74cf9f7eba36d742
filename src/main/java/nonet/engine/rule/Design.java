package nonet.engine.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;
import org.jspecify.annotations.Nullable;

/**
 * A board without its digits: a layout and clues, as plain data. The editor changes a design, the painter draws one, and files store
 * one. It may be unfinished or impossible until it is compiled into rules.
 *
 * @param clues by type, and within a type by their first cells
 */
public record Design(Layout layout, List<Clue> clues) {
    public Design {
        List<Clue> sorted = new ArrayList<>(new LinkedHashSet<>(clues));
        sorted.sort(Design::compare);
        clues = List.copyOf(sorted);
    }

    /** Rows, columns and boxes, and these rules switched on. */
    public static Design of(int size, RuleType... types) {
        List<Clue> clues = new ArrayList<>();
        for (RuleType type : types) {
            clues.add(Clue.switchOn(type));
        }
        return new Design(Layout.boxes(size), clues);
    }

    public int size() {
        return layout.size();
    }

    public Design with(Layout other) {
        return new Design(other, clues);
    }

    public Design with(Collection<Clue> more) {
        return new Design(layout, Stream.concat(clues.stream(), more.stream()).toList());
    }

    public Design keeping(Predicate<Clue> kept) {
        return new Design(layout, clues.stream().filter(kept).toList());
    }

    public Set<RuleType> types() {
        Set<RuleType> types = EnumSet.noneOf(RuleType.class);
        for (Clue clue : clues) {
            types.add(clue.type());
        }
        return types;
    }

    /** The clues of the type that have cells. */
    public List<Clue> drawn(RuleType type) {
        return clues.stream()
                .filter(clue -> clue.type() == type && !clue.cells().isEmpty())
                .toList();
    }

    /** This design's rules with nothing drawn: where the editor starts. */
    public Design blank() {
        return of(size(), types().toArray(new RuleType[0])).with(layout.jigsaw() ? Layout.blankJigsaw(size()) : layout);
    }

    /** Whether some rule writes its clues outside the grid. */
    public boolean hasMargin() {
        for (Clue clue : clues) {
            if (clue.type().gesture().isInMargin()) {
                return true;
            }
        }
        return false;
    }

    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>();
        for (Clue clue : clues) {
            if (!clue.isBlank()) {
                figures.addAll(clue.type().rule().figures(clue, this));
            }
        }
        return figures;
    }

    /** Written out because the generated method is slow to set up, and this one runs before the first paint. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Design that && layout.equals(that.layout) && clues.equals(that.clues);
    }

    @Override
    public int hashCode() {
        return Objects.hash(layout, clues);
    }

    private static int compare(Clue one, Clue other) {
        return one.type() != other.type()
                ? one.type().compareTo(other.type())
                : Arrays.compare(one.cells().toArray(new Cell[0]), other.cells().toArray(new Cell[0]));
    }
}
