package nonet.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.rule.ArrowRule;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Gesture;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;
import nonet.ids.Ids;
import org.jspecify.annotations.Nullable;

/**
 * Draws the lines, dots and other marks of one rule. Making a clue where there is one takes it away, unless it may be waiting for a
 * number. Typing gives its number to the clue in hand: the one just made or clicked, or else one on the selected cells.
 */
public final class ClueTool implements DraftTool {
    private final Draft draft;
    private final RuleType type;

    /** The cells of the clue that was last made or clicked, and what was selected then. */
    private List<Cell> latest = List.of();

    private CellSet selectedThen = CellSet.NONE;

    /** The clue whose number is being typed, and may get a further figure. */
    private @Nullable Clue typing;

    /** The first shape of a clone, which waits for the place of its copy. */
    private List<Cell> original = List.of();

    ClueTool(Draft draft, RuleType type) {
        this.draft = draft;
        this.type = type;
    }

    /** Whether the rule's clues are drawn with such a tool. */
    static boolean draws(RuleType type) {
        return !type.isSwitch() && type.gesture() != Gesture.CELLS && type.gesture() != Gesture.CELLS_AND_SUM;
    }

    @Override
    public String id() {
        return Ids.of(type);
    }

    public Gesture gesture() {
        return type.gesture();
    }

    public boolean takesNumbers() {
        return mostValue() > 0;
    }

    /** The cells that the next key or click will concern. */
    public CellSet inFocus() {
        return CellSet.copyOf(
                original.isEmpty()
                        ? inHand().filter(clue -> takesNumbers())
                                .map(Clue::cells)
                                .orElse(List.of())
                        : original);
    }

    @Override
    public void click(Spot at) {
        List<List<Cell>> choices = ClueGestures.at(at, gesture(), layout());
        if (gesture() == Gesture.TWINS) {
            enclose();
        } else if (!choices.isEmpty()) {
            // Where a place in the margin has two diagonals, a click on a clue without a number turns it to the other.
            int present = IntStream.range(0, choices.size())
                    .filter(index -> find(choices.get(index)).isPresent())
                    .findFirst()
                    .orElse(-1);
            boolean turns = present == 0
                    && choices.size() > 1
                    && find(choices.get(0)).orElseThrow().value() == 0;
            toggle(turns ? choices : List.of(choices.get(Math.max(0, present))));
        }
    }

    @Override
    public void enclose() {
        List<Cell> trail = draft.selection().trail();
        if (gesture() != Gesture.TWINS) {
            toggle(ClueGestures.along(trail, gesture(), layout()));
        } else if (original.isEmpty() || trail.size() != 1) {
            original = CellSet.copyOf(trail).toList();
        } else {
            Optional<List<Cell>> twins = ClueGestures.twins(original, trail.get(0), layout());
            original = List.of();
            toggle(twins.stream().toList());
        }
    }

    /** A rule that has no numbers leaves the keys to the givens. */
    @Override
    public void type(int figure) {
        if (!takesNumbers()) {
            draft.put(figure);
            return;
        }
        inHand().ifPresent(clue -> {
            int longer = 10 * clue.value() + figure;
            int value = clue.equals(typing) && longer <= mostValue() ? longer : figure;
            if (value <= mostValue()) {
                typing = clue.with(value);
                replace(List.of(clue), List.of(clue.with(value)));
            }
        });
    }

    /** Takes away the clue in hand or, if none is, all that are on the selected cells. */
    @Override
    public void erase() {
        original = List.of();
        replace(
                clicked()
                        .map(List::of)
                        .orElseGet(() -> clues().stream()
                                .filter(clue ->
                                        clue.area().intersects(draft.selection().cells()))
                                .toList()),
                List.of());
    }

    @Override
    public void backUp() {
        inHand().filter(clue -> clue.value() != 0)
                .ifPresentOrElse(
                        clue -> {
                            typing = clue.with(clue.value() / 10);
                            replace(List.of(clue), List.of(clue.with(clue.value() / 10)));
                        },
                        this::erase);
    }

    private void toggle(List<List<Cell>> shapes) {
        List<Clue> gone = new ArrayList<>();
        List<Clue> made = new ArrayList<>();
        for (List<Cell> cells : shapes) {
            Optional<Clue> present = find(cells);
            present.filter(clue -> clue.value() == 0).ifPresent(gone::add);
            if (present.isEmpty()) {
                made.add(joined(cells));
            }
            latest = present.isEmpty() ? made.get(made.size() - 1).cells() : cells;
        }
        typing = null;
        selectedThen = draft.selection().cells();
        replace(gone, made);
    }

    /** A new clue. A further shaft that starts in a pill belongs to that whole pill. */
    private Clue joined(List<Cell> cells) {
        for (Clue other : type.rule() instanceof ArrowRule ? clues() : List.<Clue>of()) {
            List<Cell> pill = ArrowRule.bulb(other);
            List<Cell> shaft = cells.stream().dropWhile(pill::contains).toList();
            if (pill.contains(cells.get(0)) && !shaft.isEmpty()) {
                return new Clue(
                        type, Stream.concat(pill.stream(), shaft.stream()).toList(), other.value());
            }
        }
        return new Clue(type, cells, 0);
    }

    private Optional<Clue> inHand() {
        CellSet selected = draft.selection().cells();
        return clicked()
                .or(() -> clues().stream()
                        .filter(clue -> !selected.isEmpty() && clue.area().containsAll(selected))
                        .findFirst());
    }

    private Optional<Clue> clicked() {
        return find(latest).filter(clue -> selectedThen.equals(draft.selection().cells()));
    }

    private Optional<Clue> find(List<Cell> cells) {
        return clues().stream().filter(clue -> clue.cells().equals(cells)).findFirst();
    }

    private void replace(List<Clue> gone, List<Clue> made) {
        draft.change(draft.board()
                .with(type, Stream.concat(clues().stream().filter(clue -> !gone.contains(clue)), made.stream())));
    }

    private List<Clue> clues() {
        return draft.board().design().drawn(type);
    }

    private Layout layout() {
        return draft.board().design().layout();
    }

    private int mostValue() {
        return type.rule().mostValue(draft.board().size());
    }
}
