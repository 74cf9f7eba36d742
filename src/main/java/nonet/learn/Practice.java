package nonet.learn;

import java.util.Optional;
import java.util.function.Consumer;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.logic.Step;
import nonet.game.Hint;
import org.jspecify.annotations.Nullable;

/** The player's try at one exercise. They may answer until they are right, but only the first answer scores. */
public final class Practice {
    /** What an answer turned out to be. The last two are slips, and do not score. */
    public enum Verdict {
        RIGHT,
        /** The answer agrees with the solution, but this technique does not show it. */
        OTHER_WAY,
        /** The technique fills this cell, but with another digit. */
        WRONG_DIGIT,
        WRONG,
        FILLED_CELL,
        NO_CANDIDATE
    }

    private final Exercise exercise;
    private final Consumer<Boolean> score;
    private boolean placing;
    private boolean scored;
    private @Nullable Step solvedBy;

    /** {@code score} hears, once, whether the first answer was right. */
    public Practice(Exercise exercise, Consumer<Boolean> score) {
        this.exercise = exercise;
        this.score = score;
        this.placing = !exercise.example().step().placements().isEmpty();
    }

    public Exercise exercise() {
        return exercise;
    }

    /** Whether an answer places its digit, as opposed to removing it from the notes. */
    public boolean isPlacing() {
        return placing;
    }

    /** Whether the board has notes to remove. */
    public boolean canRemove() {
        return exercise.hasNotes();
    }

    public void setPlacing(boolean on) {
        placing = on || !canRemove();
    }

    /** The step that the player found or was shown. The exercise is over once there is one. */
    public Optional<Hint.Deduction> solution() {
        return Optional.ofNullable(solvedBy)
                .map(step -> new Hint.Deduction(step, exercise.example().before()));
    }

    public Verdict answer(Candidate candidate) {
        Candidates before = exercise.example().before();
        Optional<Step> step = exercise.justify(candidate, placing);
        if (step.isPresent()) {
            solvedBy = step.get();
            scoreOnce(true);
            return Verdict.RIGHT;
        }
        if (before.get(candidate.cell()).isEmpty()) {
            return Verdict.FILLED_CELL;
        }
        if (!placing && !before.contains(candidate)) {
            return Verdict.NO_CANDIDATE;
        }
        scoreOnce(false);
        if (exercise.isTrue(candidate, placing)) {
            return Verdict.OTHER_WAY;
        }
        boolean fills = placing
                && before.get(candidate.cell()).toList().stream()
                        .anyMatch(digit -> exercise.justify(new Candidate(candidate.cell(), digit), true)
                                .isPresent());
        return fills ? Verdict.WRONG_DIGIT : Verdict.WRONG;
    }

    /** Gives up, which scores as a wrong answer. */
    public void reveal() {
        solvedBy = exercise.example().step();
        scoreOnce(false);
    }

    private void scoreOnce(boolean right) {
        if (!scored) {
            scored = true;
            score.accept(right);
        }
    }
}
