package nonet.ui;

import java.awt.KeyboardFocusManager;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.beans.PropertyChangeListener;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import nonet.game.Game;
import nonet.game.Position;
import nonet.storage.Store;
import nonet.text.Messages;
import nonet.ui.analyse.AnalyseScreen;
import nonet.ui.desktop.Environment;
import nonet.ui.desktop.KeyLayouts;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.DragScrolling;
import nonet.ui.model.Autosave;
import nonet.ui.model.ClockTicker;
import nonet.ui.model.GameOpener;
import nonet.ui.model.HintFlow;
import nonet.ui.model.Library;
import nonet.ui.model.MoveSounds;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Waits;
import nonet.ui.model.Worker;
import nonet.ui.start.Startup;
import nonet.ui.theme.SystemTheme;
import nonet.ui.window.Appearance;
import nonet.ui.window.ClockBreaks;
import nonet.ui.window.MainFrame;
import nonet.ui.window.NoticeView;
import nonet.ui.window.Quitting;
import nonet.ui.window.StorageNotices;
import nonet.ui.window.WindowPlace;
import org.jspecify.annotations.Nullable;

/** The running program: it makes the services and the window, and passes the news of each to the other. */
final class App implements Session.Listener, GameOpener.Listener {
    private static final int DATE_WATCH_MILLIS = 60_000;
    private static final int LAST_SAVE_SECONDS = 2;

    private final Environment environment;
    private final Startup startup;
    private final Settings settings;
    private final Session session;
    private final Services services;
    private final Autosave autosave;
    private final ClockTicker ticker;
    private final KeyLayouts keyLayouts;
    private final DragScrolling dragScrolling = new DragScrolling();
    private final MainFrame frame;
    private final Pages pages;
    private final Notices notices = new Notices();
    private final Timer dateWatch;
    private final Appearance appearance;
    private final PropertyChangeListener contrastWatch;
    private final ClockBreaks breaks;
    private @Nullable Menus menus;

    App(Environment environment, Startup startup) {
        this.environment = environment;
        this.startup = startup;
        this.keyLayouts = new KeyLayouts();
        this.settings = startup.settings;

        Store store = startup.store;
        Worker worker = new Worker();
        this.appearance = new Appearance(environment, settings, worker);
        this.contrastWatch = change -> SwingUtilities.invokeLater(appearance::followDesktop);
        Messages text = wantedText();
        this.frame = new MainFrame(text);
        this.session = new Session(new Game(startup.game.join(), environment.millis()), settings);
        // The clock starts when the board shows.
        session.setBreak(Session.Break.ELSEWHERE, true);
        session.setBreak(Session.Break.NOT_BACK_YET, startup.resumes);
        this.autosave = new Autosave(session, store, environment::today, startup.secondCopy);
        this.breaks = new ClockBreaks(session, settings);
        this.ticker = new ClockTicker(session, this::tick);
        Waits waits = new Waits(worker, notices, this::text);
        GameOpener games =
                new GameOpener(session, store, worker, waits, environment.random(), environment.millis(), this);
        this.services = new Services(
                store,
                settings,
                worker,
                waits,
                environment.random(),
                session,
                new HintFlow(session, waits),
                games,
                new Library(store, games, notices, this::text),
                new Records(store, settings, worker, environment.calendar()),
                notices);
        this.dateWatch =
                new Timer(DATE_WATCH_MILLIS, event -> services.records().checkDate());
        this.pages = new Pages(text, services, frame, this::commands, this::refresh);
    }

    /** Shows the window; {@code closed} runs once it has closed and everything is saved. */
    void open(Runnable closed) {
        MoveSounds sounds = new MoveSounds(session, settings, environment.speaker());
        List.of(autosave, services.hints(), ticker, sounds, this).forEach(session::addListener);
        settings.addListener(this::applySettings);
        services.records().addListener(this::refresh);
        services.hints().addListener(this::hintChanged);
        notices.addListener(this::showNotice);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyLayouts);
        frame.getToolkit().addAWTEventListener(breaks, ClockBreaks.INPUT);
        frame.getToolkit().addAWTEventListener(dragScrolling, DragScrolling.EVENTS);
        frame.getToolkit().addPropertyChangeListener(SystemTheme.HIGH_CONTRAST, contrastWatch);
        WindowPlace place = new WindowPlace(frame, settings);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                frame.getRootPane().paintImmediately(frame.getRootPane().getBounds());
                settleIn();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                services.waits().afterOutput(() -> {
                    place.save();
                    autosave.save();
                    new Quitting(text(), dialogs(), store(), services.worker(), () -> {
                                close();
                                closed.run();
                            })
                            .quit();
                });
            }

            @Override
            public void windowActivated(WindowEvent event) {
                // Asking starts a program, and the look cannot have changed while one of our dialogs had the focus.
                if (event.getOppositeWindow() == null) {
                    appearance.followDesktop();
                }
                services.records().checkDate();
            }
        });
        frame.addWindowListener(breaks);
        buildMenus();
        if (startup.opensOnBoard) {
            pages.game();
        } else {
            pages.home();
        }
        frame.setVisible(true);
        pages.screen().takeFocus();
        ticker.start();
        StorageNotices storageNotices = new StorageNotices(notices);
        startup.onProblem(problem -> SwingUtilities.invokeLater(() -> storageNotices.report(text(), problem)));
    }

    void openFile(Path file) {
        commands().importer().open(file);
    }

    /** Logs an error that nothing caught, saves the game, and says so. It may be called on any thread. */
    void failed(Throwable error) {
        Path log = store().log(environment.calendar().get().toInstant(), error);
        SwingUtilities.invokeLater(() -> {
            autosave.save();
            notices.warn(text().get("error.unexpected", error, log));
        });
    }

    /** Saves the game when the system ends the program, as at log-off. Call it off the event thread. */
    void shutDown() {
        if (frame.isDisplayable()) {
            // The event thread may be stuck, and what is queued for the disk must be written even so.
            CompletableFuture.runAsync(autosave::save, SwingUtilities::invokeLater)
                    .completeOnTimeout(null, LAST_SAVE_SECONDS, TimeUnit.SECONDS)
                    .exceptionally(failure -> null)
                    .join();
        }
        store().close();
    }

    Services services() {
        return services;
    }

    Store store() {
        return services.store();
    }

    JFrame window() {
        return frame;
    }

    @Override
    public void switched(Game old) {
        pages.play().switched();
    }

    @Override
    public void moved(Position before) {
        notices.clear();
        pages.play().moved(before);
        if (pages.screen() instanceof AnalyseScreen analysis) {
            analysis.refresh();
        }
        refreshMenus();
        if (session.game().isWon()) {
            services.records().reloadResults();
        }
    }

    @Override
    public void recorded() {
        refresh();
    }

    @Override
    public void breakChanged() {
        refresh();
    }

    @Override
    public void viewChanged() {
        notices.dropPrompt();
        refresh();
    }

    @Override
    public void opened() {
        pages.game();
    }

    @Override
    public void wentOn(boolean broughtMoves, Runnable afresh) {
        notices.offer(text().get("game.went-on"), broughtMoves ? "game.open-copy" : "game.afresh", afresh);
    }

    @Override
    public void unavailable(Optional<Store.Refusal> why) {
        notices.tell(why.map(refusal -> text().of("game", refusal)).orElse(text().get("game.gone")));
    }

    /** The work that can wait until the board is on screen. */
    private void settleIn() {
        pages.play().complete();
        refresh();
        if (!settings.get(Setting.LESSON_OFFERED)) {
            settings.set(Setting.LESSON_OFFERED, true);
            notices.offer(text().get("lesson.offer"), "lesson.start", pages::lesson);
        }
        frame.validate();
        frame.getRootPane().paintImmediately(frame.getRootPane().getBounds());
        autosave.begin();
        if (menus != null) {
            menus.fill();
        }
        frame.loadIcons();
        frame.acceptDrops(data -> commands().importer().drop(data));
        services.games().stockUp();
        if (startup.opensOnBoard) {
            // The board has no use for the other unfinished games, each of which would be replayed.
            services.records().reloadScores();
            services.records().reloadResults();
            services.records().reloadCollections();
        } else {
            services.records().reload();
        }
        services.records().settleSolverTools();
        dateWatch.start();
        environment.lockWatch().accept(breaks::setLocked);
    }

    private void hintChanged() {
        notices.clear();
        pages.play().hintChanged();
    }

    private void showNotice(Optional<Notices.Notice> shown) {
        frame.showNotice(shown.map(notice -> new NoticeView(text(), notice, () -> notices.withdraw(notice))));
        shown.ifPresent(notice -> pages.screen().announce(notice.words()));
    }

    private void tick() {
        pages.play().showTime();
        autosave.tick();
    }

    private void refresh() {
        pages.screen().refresh();
        refreshMenus();
    }

    private void refreshMenus() {
        if (menus != null) {
            menus.refresh();
        }
    }

    private void applySettings() {
        session.followSettings();
        Messages wanted = wantedText();
        if (appearance.apply()
                || wanted.language() != text().language()
                || wanted.hasLetters() != text().hasLetters()) {
            frame.fitMinimumSize();
            pages.rebuild(wanted);
            buildMenus().fill();
        }
        refresh();
    }

    private Menus buildMenus() {
        menus = new Menus(
                text(),
                services,
                pages,
                commands(),
                () -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
        frame.setJMenuBar(menus.bar());
        return menus;
    }

    private Commands commands() {
        return new Commands(text(), services, pages, dialogs());
    }

    private Dialogs dialogs() {
        return new Dialogs(frame, text(), breaks);
    }

    private void close() {
        pages.screen().leave();
        ticker.stop();
        dateWatch.stop();
        autosave.save();
        services.worker().close();
        store().close();
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keyLayouts);
        List.of(breaks, dragScrolling).forEach(frame.getToolkit()::removeAWTEventListener);
        frame.getToolkit().removePropertyChangeListener(SystemTheme.HIGH_CONTRAST, contrastWatch);
        frame.dispose();
    }

    private Messages text() {
        return pages.text();
    }

    private Messages wantedText() {
        return new Messages(
                settings.get(Setting.LANGUAGE).resolve(environment.locale()), settings.get(Setting.LETTERS));
    }
}
