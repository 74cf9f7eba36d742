package nonet.ui;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import nonet.engine.logic.Technique;
import nonet.game.Draft;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.learn.Analysis;
import nonet.learn.Lesson;
import nonet.learn.Practice;
import nonet.text.Messages;
import nonet.ui.analyse.AnalyseScreen;
import nonet.ui.editor.EditorScreen;
import nonet.ui.editor.PictureScreen;
import nonet.ui.home.HomeScreen;
import nonet.ui.home.ProgressScreen;
import nonet.ui.learn.CourseScreen;
import nonet.ui.learn.GenerationScreen;
import nonet.ui.learn.GuideScreen;
import nonet.ui.learn.LessonScreen;
import nonet.ui.learn.PracticeScreen;
import nonet.ui.learn.ReviewScreen;
import nonet.ui.model.Exercises;
import nonet.ui.model.Notices;
import nonet.ui.model.PictureDraft;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.play.PlayCommands;
import nonet.ui.play.PlayScreen;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;
import nonet.ui.shell.Screen;
import nonet.ui.window.MainFrame;
import nonet.ui.window.Trail;
import org.jspecify.annotations.Nullable;

/** Builds each of the window's pages from the services, and puts it on the {@link Trail}. */
final class Pages implements Navigator {

    private final Services services;
    private final MainFrame frame;
    private final Supplier<Commands> commands;
    private final Exercises exercises;
    private final Runnable shown;

    /** The page that shows, and behind it those that led there. The last is Home or the game. */
    private final Trail trail;

    private Messages text;

    /** Built when it is first asked for, so that a start on Home does not wait for it. */
    private @Nullable PlayScreen play;

    private @Nullable Draft draft;

    /** {@code shown} runs after each change of page. */
    Pages(Messages text, Services services, MainFrame frame, Supplier<Commands> commands, Runnable shown) {
        this.text = text;
        this.services = services;
        this.frame = frame;
        this.commands = commands;
        this.shown = shown;
        this.exercises = new Exercises(services.settings(), services.worker(), services.random());
        this.trail = new Trail(this::entered);
    }

    Messages text() {
        return text;
    }

    PlayScreen play() {
        if (play == null) {
            play = newPlayScreen();
        }
        return play;
    }

    PlayCommands playCommands() {
        return new PlayCommands(text, services.session(), services.hints(), services.notices(), services.settings());
    }

    Screen screen() {
        return trail.screen();
    }

    boolean showsPlay() {
        return screen().equals(play);
    }

    /** Whether the game's board is in view, to be played or analysed. */
    boolean showsGame() {
        return showsPlay() ? !services.session().isPaused() : screen() instanceof AnalyseScreen;
    }

    /** The editor's one draft. It outlasts the page, and so does its undo. */
    Draft draft() {
        if (draft == null) {
            draft = EditorScreen.storedDraft(services.settings());
        }
        return draft;
    }

    /** The screen that shows, if it has a board. */
    Optional<BoardScreen> boardScreen() {
        return screen() instanceof BoardScreen withBoard ? Optional.of(withBoard) : Optional.empty();
    }

    /** Builds the pages again, in these words and the present size. */
    void rebuild(Messages newText) {
        text = newText;
        play = newPlayScreen();
        play.complete();
        trail.rebuild();
    }

    @Override
    public void home() {
        trail.startAt(
                "home",
                () -> new HomeScreen(
                        text,
                        services.session(),
                        services.games(),
                        services.library(),
                        services.records(),
                        this,
                        commands.get()));
    }

    @Override
    public void game() {
        trail.startAt("game", this::play);
    }

    @Override
    public void back() {
        trail.back();
    }

    @Override
    public void progress() {
        Kind kind = services.session().game().kind();
        AtomicBoolean showsPast = new AtomicBoolean();
        trail.visit(
                "progress",
                () -> new ProgressScreen(
                        text, services.records(), this, services.games(), services.notices(), kind, showsPast));
    }

    @Override
    public void course() {
        AtomicBoolean showsAll = new AtomicBoolean();
        trail.visit("course", () -> new CourseScreen(text, services.records(), services.settings(), this, showsAll));
    }

    @Override
    public void lesson() {
        Lesson lesson = new Lesson(services.random().nextLong());
        trail.visit(
                "lesson",
                () -> new LessonScreen(
                        text,
                        this::back,
                        lesson,
                        services.games(),
                        () -> services.settings().set(Setting.LESSON_DONE, true)));
    }

    @Override
    public void guide(Technique technique) {
        exercises.choose(technique);
        trail.visit("guide", () -> new GuideScreen(text, this, exercises, services.records(), services.settings()));
    }

    @Override
    public void practice(Technique technique) {
        exercises.choose(technique);
        AtomicReference<@Nullable Practice> kept = new AtomicReference<>();
        trail.visit(
                "practice",
                () -> new PracticeScreen(text, this, exercises, services.records(), services.settings(), kept));
    }

    @Override
    public void review(GameRecord game) {
        AtomicInteger place = new AtomicInteger(Integer.MAX_VALUE);
        trail.visit("review", () -> new ReviewScreen(text, this, services.worker(), game, place));
    }

    /** Opens the settings, in the language that they now ask for. */
    void settings() {
        commands.get().settings();
    }

    void generation() {
        trail.visit(
                "generation",
                () -> new GenerationScreen(text, this::back, services.worker(), services.random(), services.games()));
    }

    /**
     * Opens the analysis, or turns the open one to this view. The game records a hint for seeing the steps, and that
     * the solution was seen for seeing the path.
     */
    void analyse(Analysis.View view) {
        Session session = services.session();
        if (view == Analysis.View.PATH && !session.game().hasSeenSolution()) {
            session.noteSolution();
        } else if (!(screen() instanceof AnalyseScreen)) {
            session.noteHint();
        }
        if (screen() instanceof AnalyseScreen open) {
            open.turnTo(view);
            return;
        }
        Analysis analysis =
                new Analysis(session.position(), session.game().puzzle().solution());
        analysis.show(view);
        trail.visit(
                "analyse",
                () -> new AnalyseScreen(
                        text,
                        this,
                        analysis,
                        session,
                        services.worker(),
                        services.notices(),
                        () -> commands.get().analysePath()));
    }

    void editor() {
        trail.visit(
                "editor",
                () -> new EditorScreen(
                        text,
                        this::back,
                        draft(),
                        services.settings(),
                        services.worker(),
                        services.games(),
                        new EditorScreen.Commands(
                                () -> commands.get().nameDraft(),
                                form -> commands.get().export(exporter -> exporter.copy(form)))));
    }

    @Override
    public void picture(PictureDraft reading) {
        trail.visit("picture", () -> new PictureScreen(text, this::back, reading, services.worker(), services.games()));
    }

    private PlayScreen newPlayScreen() {
        return new PlayScreen(
                text,
                services.session(),
                services.hints(),
                services.settings(),
                services.games(),
                services.records(),
                services.library(),
                this,
                playCommands(),
                () -> commands.get().newGameMenu());
    }

    private void entered(Optional<Screen> left) {
        Screen screen = screen();
        boolean playing = showsPlay();
        services.notices().clear();
        if (left.orElse(null) instanceof PictureScreen picture) {
            offerWayBack(picture.model());
        }
        frame.display(screen);
        services.session().setAnalysed(screen() instanceof AnalyseScreen);
        services.session().setBreak(Session.Break.ELSEWHERE, !playing);
        shown.run();
        screen.takeFocus();
        if (playing) {
            play().entered();
        } else if (screen instanceof AnalyseScreen analysis) {
            analysis.entered();
        } else if (screen instanceof CardScreen && frame.isVisible()) {
            // A long history would hold up the first paint, so at the start it is read just after.
            services.records().reload();
        }
    }

    /** Corrections to a picture's reading are stored nowhere, so a notice leads back to them until it is closed. */
    private void offerWayBack(PictureDraft reading) {
        boolean shows = screen() instanceof PictureScreen other && other.model().equals(reading);
        if (reading.hasUnplayedWork() && !shows) {
            services.notices()
                    .warn(text.get("picture.left"), new Notices.Offer("picture.return", () -> picture(reading)));
        }
    }
}
