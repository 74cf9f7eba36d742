package nonet.ui.learn;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import nonet.engine.cell.Candidate;
import nonet.engine.logic.Step;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.game.Selection;
import nonet.learn.Course;
import nonet.learn.Exercise;
import nonet.learn.Practice;
import nonet.render.Illustration;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Exercises;
import nonet.ui.model.PlayHighlights;
import nonet.ui.model.Records;
import nonet.ui.model.Settings;
import nonet.ui.shell.Navigator;
import org.jspecify.annotations.Nullable;

/** Practice: a position where the technique applies, and the player's answer judged. Only the first answer scores. */
public final class PracticeScreen extends TechniqueScreen implements BoardInput.Handler {

    private final Segments<Boolean> placing;
    private final Keypad keypad = new Keypad(text, digit -> digit(digit, Optional.empty()));
    private final JLabel score = new Caption("quiet", "");
    private final JButton next = Widgets.button(text, "practice.next", this::another);
    private final JButton onward;
    private final JButton reveal = Widgets.button(text, "practice.reveal", this::reveal);

    private final Consumer<Practice> begun;
    private @Nullable Practice practice;
    private Overlay pointer = Overlay.NONE;

    /** @param kept the try that was on this page before it was built again, as for another language */
    public PracticeScreen(
            Messages text,
            Navigator navigator,
            Exercises exercises,
            Records records,
            Settings settings,
            AtomicReference<@Nullable Practice> kept) {
        super(text, "practice", navigator::back, exercises, records, settings);
        begun = kept::set;
        onward = Widgets.link(
                text, "practice.onward", () -> records.course().next().ifPresent(navigator::guide));
        placing = new Segments<>(
                text, List.of(true, false), on -> on ? "practice.place" : "practice.remove", this::setPlacing);
        score.setName("practice.score");

        keypad.setMostRows(2);
        card.add(view, "pushy, growy, hmin 0");
        card.add(Widgets.header(score, onward), "h 24!");
        card.add(Widgets.row(reveal, next), "h 34!");
        side.add(placing, "h 34!");
        side.add(keypad, "h 78!");
        addCard(card);
        BoardInput.install(this, board, this);
        Widgets.bind(this, "SPACE", () -> setPlacing(practice != null && !practice.isPlacing()));
        Widgets.bind(this, "H", this::reveal);
        Widgets.bind(this, "ENTER", () -> {
            if (practice != null && practice.solution().isPresent()) {
                another();
            }
        });

        Optional.ofNullable(kept.get())
                .filter(open -> open.exercise().example().step().technique() == technique())
                .ifPresentOrElse(this::resume, this::another);
    }

    private void resume(Practice open) {
        nameTechnique();
        exercise = open.exercise();
        show(open);
        if (open.solution().isPresent()) {
            finish("", open);
        }
    }

    /** With no empty cell selected, a key shows where its digit stands, as in play. */
    @Override
    public void digit(int digit, Optional<Mode> mode) {
        Selection selection = board.selection();
        if (selection.cells().isEmpty() || board.scene().position().digit(selection.cursor()) != 0) {
            highlight(digit);
        } else {
            answer(new Candidate(selection.cursor(), digit));
        }
    }

    @Override
    public void pressed(Candidate place, boolean secondary) {
        if (secondary) {
            answer(place);
        }
    }

    @Override
    public void erase() {
        board.selection().clear();
    }

    @Override
    public void refresh() {
        unanswered().ifPresentOrElse(this::showTask, super::refresh);
        // Until the exercise is answered, Next only skips it.
        Widgets.styled(unanswered().isPresent() ? "snug" : "primary", next);
        Course course = records.course();
        boolean mastered = course.isMastered(technique());
        Widgets.styled(mastered ? "goodNews" : "quiet", score)
                .setText(
                        mastered
                                ? text.get("practice.mastered")
                                : text.get(
                                        "practice.tally",
                                        course.score(technique()).solved(),
                                        Course.TO_MASTER));
        onward.setVisible(mastered && course.next().isPresent());
    }

    @Override
    void present(Exercise fresh) {
        Practice open = new Practice(fresh, right -> records.answer(technique(), right));
        begun.accept(open);
        show(open);
    }

    private void show(Practice open) {
        practice = open;
        pointer = Overlay.NONE;
        reveal.setEnabled(true);
        board.selection().clear();
        highlight(0);
        placing.select(open.isPlacing());
        placing.offer(false, open.canRemove());

        view.say(
                task(open),
                open.exercise().example().easiest() ? "" : text.get("practice.merely"),
                words.idea(technique()));
    }

    private void showTask(Practice open) {
        Position position = open.exercise().position();
        display(
                new Scene(
                        position,
                        PlayHighlights.around(position, board.selection().cells(), settings),
                        pointer),
                true);
        keypad.show(position.grid(), Mode.DIGIT, board.scene().highlights().digit(), true);
    }

    private String task(Practice open) {
        return text.get(open.isPlacing() ? "practice.task.place" : "practice.task.remove");
    }

    private void setPlacing(boolean on) {
        if (practice != null) {
            practice.setPlacing(on);
            placing.select(practice.isPlacing());
        }
    }

    /** The exercise on the board, unless it is over or the next is on its way. */
    private Optional<Practice> unanswered() {
        return Optional.ofNullable(practice)
                .filter(open -> exercise != null && open.solution().isEmpty());
    }

    private void answer(Candidate candidate) {
        unanswered().ifPresent(open -> {
            switch (open.answer(candidate)) {
                case RIGHT -> finish(text.get("practice.right"), open);
                case OTHER_WAY -> point(open, "practice.other-way");
                case WRONG -> point(open, "practice.wrong");
                case WRONG_DIGIT -> say(text.get("practice.wrong-digit"), words.idea(technique()));
                case FILLED_CELL -> say(text.get("practice.pick-cell"), task(open));
                case NO_CANDIDATE -> say(text.get("practice.no-candidate", candidate.digit()), task(open));
            }
        });
    }

    private void reveal() {
        unanswered().ifPresent(open -> {
            open.reveal();
            finish("", open);
        });
    }

    /** Says that the answer is not the one, and shades where to look. */
    private void point(Practice open, String remarkKey) {
        Step step = open.exercise().example().step();
        pointer = Illustration.where(step);
        view.point(step, false, text.get(remarkKey));
        refresh();
        announce(view.words());
    }

    private void say(String... paragraphs) {
        view.say(paragraphs);
        announce(view.words());
    }

    private void finish(String remark, Practice over) {
        reveal.setEnabled(false);
        highlight(0);
        view.explain(over.solution().orElseThrow(), remark);
        board.selection().clear();
        refresh();
        announce(view.words());
    }
}
