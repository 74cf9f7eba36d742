package nonet.ui.learn;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.game.Mode;
import nonet.game.Origin;
import nonet.game.Position;
import nonet.learn.Lesson;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.shell.BoardScreen;

/** Shows the first lesson, and sends it the player's digits. */
public final class LessonScreen extends BoardScreen implements BoardInput.Handler {
    private final Lesson lesson;
    private final GameOpener games;
    private final Runnable done;
    private final Keypad keypad = new Keypad(text, digit -> digit(digit, Optional.empty()));
    private final JLabel title = new Caption("heading", "");
    private final Prose prose = new Prose(text, "explanation");
    private final Caption reply = new Caption("strong", 3, "");
    private final JButton finish = Widgets.primary(text, "lesson.finish", this::finish);

    public LessonScreen(Messages text, Runnable back, Lesson lesson, GameOpener games, Runnable done) {
        super(text, "lesson", back, lesson.selection());
        this.lesson = lesson;
        this.games = games;
        this.done = done;
        title.setName("lesson.title");
        reply.setName("lesson.reply");
        JPanel card = Widgets.card(new JPanel());
        card.add(title);
        card.add(prose, "pushy, growy");
        card.add(reply);
        card.add(finish, "h 34!, hidemode 0");
        side.add(keypad, "h 130:150:150");
        addCard(card);
        BoardInput.install(this, board, this);
        Widgets.bind(this, "ENTER", this::finish);
        say("");
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        if (lesson.isOver()) {
            return;
        }
        CellSet house = lesson.house();
        Cell cell = lesson.selection().cursor();
        Lesson.Reply answer = lesson.enter(digit);
        if (answer == Lesson.Reply.COMPLETE) {
            board.celebrate(house, cell);
        }
        if (lesson.isOver()) {
            done.run();
        }
        say(answer == Lesson.Reply.WRONG ? objection(digit) : text.of("lesson", answer));
    }

    @Override
    public void erase() {
        lesson.erase();
        refresh();
    }

    @Override
    public void refresh() {
        Position shown = lesson.shown();
        Highlights highlights = Highlights.selecting(
                        board.selection().cells(), shown.grid().conflicts())
                .withMistakes(shown.wrongEntries(lesson.puzzle().solution()));
        display(new Scene(shown, highlights, Overlay.shading(lesson.house(), CellSet.NONE)), false);
        keypad.show(lesson.position().grid(), Mode.DIGIT, 0, !lesson.isOver());
    }

    private String objection(int digit) {
        return lesson.clash()
                .map(house -> text.of("lesson.clash", house.kind(), digit))
                .orElse(text.get("lesson.not-here", digit));
    }

    private void say(String remark) {
        title.setText(text.get("lesson.title." + lesson.stage()));
        finish.setVisible(lesson.isOver());
        prose.show(text.get("lesson.text." + lesson.stage()));
        reply.setText(remark);
        refresh();
        announce((remark + " " + prose.words()).strip());
    }

    private void finish() {
        if (lesson.isOver()) {
            games.start(lesson.puzzle(), Origin.CUSTOM, lesson.moves());
        }
    }
}
