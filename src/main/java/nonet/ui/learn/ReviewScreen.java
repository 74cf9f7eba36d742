package nonet.ui.learn;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.game.GameRecord;
import nonet.game.Hint;
import nonet.game.Position;
import nonet.learn.Review;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Caption;
import nonet.ui.kit.MarkStrip;
import nonet.ui.kit.Timeline;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Worker;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.Navigator;
import org.jspecify.annotations.Nullable;

/** The finished game on a timeline, with the easiest step at each moment of trouble, and one thing to practise. */
public final class ReviewScreen extends BoardScreen {
    private static final List<Review.Mark> MARKS =
            List.of(Review.Mark.MISTAKE, Review.Mark.STRUCK, Review.Mark.HINT, Review.Mark.PAUSE);

    private final Navigator navigator;
    private final GameRecord game;
    private final StepText words = new StepText(text);
    private final StepView view = new StepView(text, this::refresh);
    private final Timeline timeline = new Timeline(text, "review.move", this::showFrame);
    private final JLabel title = new Caption("heading", "");
    private final JButton nextMoment = Widgets.button(text, "review.next", this::nextMoment);
    private final JButton practise = Widgets.primary(text, "learn.practise", this::practise);
    private final Worker.Job job;
    private @Nullable Review review;
    private final AtomicInteger place;
    private Scene scene;

    /** @param place on the timeline, which outlasts the screen; the summary if it is past the last move */
    public ReviewScreen(Messages text, Navigator navigator, Worker worker, GameRecord game, AtomicInteger place) {
        super(text, "review", navigator::back);
        this.place = place;
        this.navigator = navigator;
        this.game = game;
        scene = Scene.of(Position.start(game.puzzle().givens()));
        title.setName("review.title");
        JPanel card = Widgets.card(new JPanel());
        card.add(title);
        card.add(view, "pushy, growy, hmin 0");
        // The button that is clicked again and again keeps its place at the bottom.
        card.add(practise, "h 34!");
        card.add(nextMoment, "h 34!");
        side.add(timeline);
        addCard(card);
        view.bindKeys(this);
        timeline.bindKeys(this);
        Widgets.bind(this, "ENTER", this::nextMoment);
        view.say(text.get("working"));
        job = worker.run(() -> Review.of(game), this::begin);
    }

    @Override
    public void refresh() {
        display(view.overlay().equals(Overlay.NONE) ? scene : scene.with(view.overlay()), true);
    }

    @Override
    public void leave() {
        super.leave();
        job.cancel();
    }

    private void begin(Review ready) {
        review = ready;
        timeline.mark(MARKS.stream()
                .map(mark -> new MarkStrip.Lane(
                        text.of("review.sign", mark),
                        isError(mark) ? "Board.error" : mark == Review.Mark.HINT ? "Board.entry" : "Board.pattern",
                        placesOf(ready, mark)))
                .toList());
        // The place after the last move holds the summary, which is where the review opens and ends.
        int start = Math.min(place.get(), ready.frames().size());
        timeline.setLength(ready.frames().size() + 1);
        timeline.moveTo(start);
        nextMoment.setVisible(isMarked(ready));
    }

    private void showFrame(int index) {
        if (review == null) {
            return;
        }
        place.set(index);
        boolean summary = index == review.frames().size();
        practise.setVisible(summary && review.practise().hasLesson());
        nextMoment.setText(text.get(summary ? "review.first" : "review.next"));
        if (summary) {
            summarise(review);
        } else {
            describe(review.frames().get(index));
        }
        refresh();
        announce(title.getText() + ". " + view.words());
    }

    private void summarise(Review all) {
        String tally = MARKS.stream()
                .filter(mark -> !placesOf(all, mark).isEmpty())
                .map(mark -> text.of("review.sign", mark) + "  "
                        + text.of("review.count", mark, placesOf(all, mark).size()))
                .collect(Collectors.joining("\n"));
        boolean smooth = !isMarked(all);
        title.setText(text.get("won.announce", Messages.time(game.millis())));
        view.say(
                tally,
                text.get(smooth ? "review.smooth" : "review.advice", words.name(all.practise())),
                words.idea(all.practise()));
        scene = Scene.of(Position.of(game.puzzle().givens(), game.puzzle().solution()));
    }

    private void describe(Review.Frame frame) {
        Grid solution = game.puzzle().solution();
        title.setText(Messages.time(frame.millis()) + "  " + text.of("review.mark", frame.mark()));
        CellSet changed = solution.rules()
                .cells()
                .filter(cell -> !frame.before().at(cell).equals(frame.after().at(cell)));
        CellSet wrong = Review.newMistakes(frame.before(), frame.after(), solution);
        boolean erred = isError(frame.mark());
        Position shown = frame.easiest().isEmpty() || erred ? frame.after() : frame.before();
        CellSet moved = erred
                ? wrong
                : frame.easiest().isEmpty()
                        ? changed.filter(
                                cell -> shown.digit(cell) != frame.before().digit(cell))
                        : CellSet.NONE;
        scene = Scene.of(shown)
                .with(Highlights.selecting(moved, CellSet.NONE).withMistakes(shown.wrongEntries(solution)));
        if (frame.easiest().isEmpty()) {
            view.say(text.get("review.took", Messages.time(frame.thought())));
            return;
        }
        Hint.Deduction easiest = frame.easiest().get();
        String what = switch (frame.mark()) {
            case MISTAKE, STRUCK ->
                text.get(
                        frame.after().digit(wrong.first()) == 0 ? "review.struck" : "review.wrong",
                        cellName(wrong.first()),
                        text.digit(solution.get(wrong.first())),
                        text.digit(frame.after().digit(wrong.first())));
            case PAUSE -> text.get("review.took", Messages.time(frame.thought()));
            default -> text.get("review.asked");
        };
        List<Candidate> placed = easiest.step().placements();
        String better =
                erred && !placed.isEmpty() && !wrong.contains(placed.get(0).cell())
                        ? text.get(
                                "review.elsewhere",
                                words.name(easiest.step()),
                                cellName(placed.get(0).cell()))
                        : text.get("review.easiest", words.name(easiest.step()));
        view.explain(easiest, what + " " + better);
    }

    private String cellName(Cell cell) {
        return text.get("review.cell", cell.row() + 1, cell.column() + 1);
    }

    private static List<Integer> placesOf(Review review, Review.Mark mark) {
        return IntStream.range(0, review.frames().size())
                .filter(index -> review.frames().get(index).mark() == mark)
                .boxed()
                .toList();
    }

    private static boolean isMarked(Review review) {
        return review.frames().stream().anyMatch(frame -> frame.mark() != Review.Mark.NONE);
    }

    private static boolean isError(Review.Mark mark) {
        return mark == Review.Mark.MISTAKE || mark == Review.Mark.STRUCK;
    }

    private void nextMoment() {
        if (review != null) {
            List<Review.Frame> frames = review.frames();
            int from = timeline.index() == frames.size() ? 0 : timeline.index() + 1;
            timeline.moveTo(IntStream.range(from, frames.size())
                    .filter(index -> frames.get(index).mark() != Review.Mark.NONE)
                    .findFirst()
                    .orElse(frames.size()));
        }
    }

    private void practise() {
        if (review != null) {
            navigator.practice(review.practise());
        }
    }
}
