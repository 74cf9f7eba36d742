package nonet.learn;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.logic.Technique;

/**
 * How far the player is through the course.
 *
 * @param scores the practice scores, by technique id
 * @param knowsRules whether the player has finished the first lesson, or a puzzle
 */
public record Course(Map<String, Score> scores, boolean knowsRules) {
    /** How many practice positions of one technique the player has tried, and solved at the first answer. */
    public record Score(int tried, int solved) {
        public static final Score NONE = new Score(0, 0);

        public Score after(boolean right) {
            return new Score(tried + 1, right ? solved + 1 : solved);
        }
    }

    /** A technique is mastered once so many of its exercises were solved at the first answer. */
    public static final int TO_MASTER = 3;

    /** Every technique of the course, in order. */
    public static final List<Technique> TECHNIQUES = Stream.of(Chapter.values())
            .flatMap(chapter -> chapter.techniques().stream())
            .toList();

    public Score score(Technique technique) {
        return scores.getOrDefault(technique.id(), Score.NONE);
    }

    public boolean isMastered(Technique technique) {
        return score(technique).solved() >= TO_MASTER;
    }

    public boolean isMastered(Chapter chapter) {
        return chapter.techniques().stream().allMatch(this::isMastered);
    }

    public int mastered(List<Technique> techniques) {
        return (int) techniques.stream().filter(this::isMastered).count();
    }

    /** Whether the first lesson should come before any technique. */
    public boolean needsLesson() {
        return !knowsRules && scores.isEmpty();
    }

    /** The technique to learn now; empty when all are mastered. */
    public Optional<Technique> next() {
        return upcoming().stream().findFirst();
    }

    /**
     * The techniques that are left, in the order to learn them. A player who has skipped ahead goes on from the furthest
     * chapter in which they have mastered something, and comes back to the rest at the end.
     */
    public List<Technique> upcoming() {
        Chapter furthest = TECHNIQUES.stream()
                .filter(this::isMastered)
                .map(Chapter::of)
                .max(Comparator.naturalOrder())
                .orElse(Chapter.SINGLES);
        return TECHNIQUES.stream()
                .filter(technique -> !isMastered(technique))
                .sorted(Comparator.comparing(technique -> Chapter.of(technique).compareTo(furthest) < 0))
                .toList();
    }
}
