package nonet.ui;

import java.util.function.Supplier;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Technique;
import nonet.game.Draft;
import nonet.game.GameRecord;
import nonet.learn.Lesson;
import nonet.text.Messages;
import nonet.ui.exchange.EditorScreen;
import nonet.ui.learn.GenerationScreen;
import nonet.ui.learn.GuideScreen;
import nonet.ui.learn.LessonScreen;
import nonet.ui.learn.PracticeScreen;
import nonet.ui.learn.ReviewScreen;
import nonet.ui.model.Exercises;
import nonet.ui.model.Session;
import nonet.ui.play.PlayScreen;
import nonet.ui.play.WalkthroughScreen;
import nonet.ui.shell.Navigator;
import nonet.ui.shell.Screen;

/** Builds the window's pages, and shows one at a time. */
final class Pages implements Navigator {
    private final Services services;
    private final MainFrame frame;
    private final Exercises exercises;
    private final Runnable shown;
    private Messages text;
    private PlayScreen play;
    private Screen screen;

    /** Builds the page that shows. Its state lives outside the screen, so a change of language loses nothing. */
    private Supplier<Screen> page = this::play;

    /** {@code shown} runs after each change of page. */
    Pages(Messages text, Services services, MainFrame frame, Runnable shown) {
        this.text = text;
        this.services = services;
        this.frame = frame;
        this.shown = shown;
        this.exercises = new Exercises(services.preferences(), services.worker(), services.random());
        this.play = newPlayScreen();
        this.screen = play;
    }

    Messages text() {
        return text;
    }

    PlayScreen play() {
        return play;
    }

    Screen screen() {
        return screen;
    }

    /** Builds the pages again, in other words. */
    void rebuild(Messages newText) {
        text = newText;
        play = newPlayScreen();
        show(page);
    }

    /** Shows a message without interrupting play. */
    void tell(String message) {
        frame.notices().show(text, message, null);
        screen.announce(message);
    }

    /** Shows a message that stays until it is closed. */
    void warn(String message) {
        frame.notices().warn(text, message);
        screen.announce(message);
    }

    @Override
    public void game() {
        show(this::play);
    }

    void lesson() {
        Lesson lesson = new Lesson(services.random().nextLong());
        show(() -> new LessonScreen(text, this::game, lesson, services.games()));
    }

    @Override
    public void guide(Technique technique) {
        exercises.choose(technique);
        show(() -> new GuideScreen(text, this, exercises));
    }

    @Override
    public void practice(Technique technique) {
        exercises.choose(technique);
        show(() -> new PracticeScreen(text, this::game, exercises, services.store(), services.worker()));
    }

    @Override
    public void review(GameRecord game) {
        show(() -> new ReviewScreen(text, this, services.worker(), game));
    }

    void generation() {
        show(() -> new GenerationScreen(text, this::game, services.worker(), services.random(), services.games()));
    }

    void walkthrough() {
        Grid givens = services.session().game().puzzle().givens();
        services.session().noteSolution();
        show(() -> new WalkthroughScreen(text, this::game, services.worker(), givens));
    }

    @Override
    public void editor(Grid givens) {
        Draft draft = new Draft(givens);
        show(() ->
                new EditorScreen(text, this::game, draft, services.preferences(), services.worker(), services.games()));
    }

    private PlayScreen newPlayScreen() {
        return new PlayScreen(
                text,
                services.session(),
                services.hints(),
                services.preferences(),
                services.games(),
                services.records(),
                this,
                this::tell);
    }

    private void show(Supplier<Screen> next) {
        screen.leave();
        page = next;
        screen = next.get();
        frame.notices().clear();
        frame.display(screen);
        services.session().setBreak(Session.Break.ELSEWHERE, !screen.equals(play));
        shown.run();
        screen.focusBoard();
    }
}
