package nonet.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Technique;
import nonet.game.Event;
import nonet.game.GameRecord;
import nonet.game.Hint;
import nonet.game.History;
import nonet.game.Position;

/** A game looked back on: every move in turn, the moments where the player struggled, and what to practise. */
public record Review(List<Frame> frames, Technique practise) {
    private static final int PAUSES = 3;
    private static final long SHORTEST_PAUSE = 10_000;

    /** Why a frame is worth a look, and how much that says about what to practise. */
    public enum Mark {
        NONE(0),
        PAUSE(2),
        HINT(3),
        /** A wrong digit. */
        MISTAKE(2),
        /** A true digit struck from the notes. */
        STRUCK(2);

        private final int weight;

        Mark(int weight) {
            this.weight = weight;
        }
    }

    /**
     * One event of the game.
     *
     * @param thought the time since the event before
     * @param easiest for a marked frame, the easiest step that there was
     */
    public record Frame(
            long millis, long thought, Position before, Position after, Mark mark, Optional<Hint.Deduction> easiest) {}

    /** This may take a moment. */
    public static Review of(GameRecord game) {
        Grid solution = game.puzzle().solution();
        List<Event> events = game.events();
        Set<Integer> pauses = longestPauses(events);
        History history = new History(Position.start(game.puzzle().givens()));
        List<Frame> frames = new ArrayList<>();
        for (Event event : events) {
            Position before = history.current();
            history.follow(event);
            Position after = history.current();
            Mark mark = mark(event, before, after, solution)
                    .orElse(pauses.contains(frames.size()) ? Mark.PAUSE : Mark.NONE);
            Optional<Hint.Deduction> easiest =
                    mark == Mark.NONE || before.grid().equals(solution)
                            ? Optional.empty()
                            : Optional.of(Hint.deduce(before, game.puzzle()));
            frames.add(new Frame(event.millis(), thought(events, frames.size()), before, after, mark, easiest));
        }
        return new Review(
                frames,
                mostTrouble(frames).orElse(learnable(game.puzzle().rating().technique())));
    }

    /** The cells that a move made wrong, or wrong in a new way. */
    public static CellSet newMistakes(Position before, Position after, Grid solution) {
        CellSet old = before.mistakes(solution).filter(cell -> before.digit(cell) == after.digit(cell));
        // A combination that is wrongly crossed off marks its whole cage, with the right digits in it.
        return after.mistakes(solution).minus(old).filter(cell -> after.digit(cell) != solution.get(cell));
    }

    private static Optional<Mark> mark(Event event, Position before, Position after, Grid solution) {
        if (event.kind() != Event.Kind.MOVE) {
            return event.isHelp() ? Optional.of(Mark.HINT) : Optional.empty();
        }
        if (!after.wrongEntriesSince(before, solution).isEmpty()) {
            return Optional.of(Mark.MISTAKE);
        }
        return newMistakes(before, after, solution).isEmpty() ? Optional.empty() : Optional.of(Mark.STRUCK);
    }

    private static long thought(List<Event> events, int index) {
        return events.get(index).millis()
                - (index == 0 ? 0 : events.get(index - 1).millis());
    }

    private static Set<Integer> longestPauses(List<Event> events) {
        return IntStream.range(0, events.size())
                .boxed()
                .filter(index -> thought(events, index) >= SHORTEST_PAUSE)
                .sorted(Comparator.comparingLong(index -> -thought(events, index)))
                .limit(PAUSES)
                .collect(Collectors.toSet());
    }

    /** The technique that was the easiest step at most marked frames, by their weights; the harder one in a tie. */
    private static Optional<Technique> mostTrouble(List<Frame> frames) {
        Map<Technique, Integer> trouble = new EnumMap<>(Technique.class);
        for (Frame frame : frames) {
            frame.easiest.ifPresent(
                    step -> trouble.merge(learnable(step.step().technique()), frame.mark.weight, Integer::sum));
        }
        trouble.keySet().removeIf(technique -> !technique.hasLesson());
        return trouble.entrySet().stream()
                .max(Map.Entry.<Technique, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey);
    }

    /** A trial cannot be practised, so the hardest deduction stands in for it. */
    private static Technique learnable(Technique technique) {
        return technique.isDeduction() ? technique : Technique.DYNAMIC_FORCING_CHAIN;
    }
}
