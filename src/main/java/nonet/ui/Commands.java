package nonet.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPopupMenu;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.game.DraftBoard;
import nonet.game.Game;
import nonet.game.Kind;
import nonet.game.Position;
import nonet.game.Source;
import nonet.learn.Analysis;
import nonet.progress.Daily;
import nonet.storage.PuzzleCollection;
import nonet.storage.SavedGame;
import nonet.text.Messages;
import nonet.ui.dialog.ContinueDialog;
import nonet.ui.dialog.CustomDialog;
import nonet.ui.dialog.InfoDialogs;
import nonet.ui.dialog.SettingsDialog;
import nonet.ui.editor.EditorScreen;
import nonet.ui.editor.TitleDialog;
import nonet.ui.exchange.CollectionDialog;
import nonet.ui.exchange.Exporter;
import nonet.ui.exchange.FileDialogs;
import nonet.ui.exchange.Importer;
import nonet.ui.exchange.PictureImporter;
import nonet.ui.home.Gallery;
import nonet.ui.home.HomeScreen;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Library;
import nonet.ui.model.Records;
import nonet.ui.model.Setting;
import nonet.ui.print.MixChooser;
import nonet.ui.print.PrintDialog;
import nonet.ui.print.PrintSource;
import nonet.ui.print.Printing;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.LevelMenu;

/** The commands that open a dialog or exchange a puzzle, each wired to what it uses. */
final class Commands implements HomeScreen.Commands {
    private static final int RECENT_COLLECTIONS = 10;

    private final Messages text;
    private final Services services;
    private final Pages pages;
    private final Dialogs dialogs;

    Commands(Messages text, Services services, Pages pages, Dialogs dialogs) {
        this.text = text;
        this.services = services;
        this.pages = pages;
        this.dialogs = dialogs;
    }

    /** Today's puzzle or, once that is solved, the calendar with its other levels and days. */
    void daily() {
        Records records = services.records();
        records.checkDate();
        LocalDate today = records.today();
        services.games().request("wait.opening", services.store().statistics()::join, known -> {
            if (known.solvedDaily(today)) {
                pages.home();
                services.notices().reassure(text.get("daily.done"));
            } else {
                services.games().startDaily(today, Daily.level(today));
            }
        });
    }

    @Override
    public void custom() {
        new CustomDialog(text, dialogs, services.worker(), services.random(), services.games()).show();
    }

    @Override
    public void gallery(Consumer<Preset> chosen) {
        dialogs.show("home.gallery", new Gallery(text, services.games().chosenPreset(), chosen));
    }

    /** Asks for the title and author of the editor's puzzle. */
    void nameDraft() {
        TitleDialog.show(text, dialogs, pages.draft());
    }

    @Override
    public void unfinished() {
        String current = game().id();
        services.worker().await(services.store().unfinished(), saved -> {
            List<SavedGame> others = saved.stream()
                    .filter(game ->
                            !game.record().id().equals(current) && game.record().isWorthKeeping())
                    .toList();
            if (others.isEmpty()
                    && !pages.showsPlay()
                    && !game().isWon()
                    && game().toRecord().isWorthKeeping()) {
                pages.game();
            } else if (others.isEmpty()) {
                services.notices().tell(text.get("continue.none"));
            } else {
                new ContinueDialog(
                                text,
                                services.session(),
                                services.records(),
                                services.games(),
                                services.notices(),
                                others)
                        .show(dialogs);
            }
        });
    }

    @Override
    public JPopupMenu ownPuzzleMenu() {
        JPopupMenu menu = new JPopupMenu();
        recentCollections()
                .forEach(kept -> menu.add(Popups.item(
                        "own.collection." + kept.name(),
                        kept.name() + " · " + text.plural("collection.count", kept.size()),
                        () -> services.library().open(kept, this::chooseAmong))));
        if (menu.getComponentCount() > 0) {
            menu.addSeparator();
        }
        menu.add(Popups.item(text, "own.paste", () -> importer().paste()));
        menu.add(Popups.item(text, "own.open", () -> importer().choose()));
        menu.add(Popups.item(text, "own.type", pages::editor));
        return menu;
    }

    private Stream<PuzzleCollection.Summary> recentCollections() {
        return services.records().collections().stream().limit(RECENT_COLLECTIONS);
    }

    JPopupMenu newGameMenu() {
        JPopupMenu menu = LevelMenu.of(text, game().kind(), services.games()::startNew);
        menu.addSeparator();
        menu.add(Popups.item(text, "pick.daily", this::daily));
        menu.add(Popups.item(text, "pick.custom", this::custom));
        return menu;
    }

    /** Shows a puzzle from elsewhere in the editor, after asking if that would displace the player's own work. */
    private void edit(DraftBoard puzzle, Source source, String questionKey) {
        edit(puzzle, source, questionKey, () -> {});
    }

    private void edit(DraftBoard puzzle, Source source, String questionKey, Runnable shown) {
        Runnable show = () -> {
            // For a proper puzzle, the digits that are still possible are its solution.
            services.settings().set(Setting.DRAFT_CANDIDATES, false);
            pages.editor();
            pages.draft().bring(puzzle, source);
            shown.run();
        };
        if (pages.draft().wouldDisplaceWork(puzzle)) {
            dialogs.ask(
                    "editor.replace",
                    text.get(questionKey),
                    "editor.replace.no",
                    Widgets.button(text, "editor.replace.yes", show));
        } else {
            show.run();
        }
    }

    void toggleSolution() {
        askBeforeSolution(services.session()::toggleSolution);
    }

    /** Opens the analysis on the path to the end, which gives the solution away. */
    void analysePath() {
        askBeforeSolution(() -> pages.analyse(Analysis.View.PATH));
    }

    void settings() {
        new SettingsDialog(text, services.settings()).show(dialogs, pages::settings);
    }

    InfoDialogs info() {
        return new InfoDialogs(text, dialogs);
    }

    Importer importer() {
        PictureImporter pictures = new PictureImporter(
                text,
                dialogs,
                services.worker(),
                pages,
                services.notices(),
                (board, shown) -> edit(board, Source.NONE, "editor.replace.shown", shown));
        boolean editing = pages.screen() instanceof EditorScreen;
        return new Importer(
                text,
                services.games(),
                (givens, source) ->
                        edit(DraftBoard.of(givens), source, editing ? "editor.replace.shown" : "editor.replace.text"),
                editing,
                files(),
                collection -> services.library().add(collection, this::chooseAmong),
                services.notices(),
                pictures);
    }

    /** Copies or saves the board that shows. */
    void export(Consumer<Exporter> action) {
        withShownPosition(position ->
                action.accept(new Exporter(text, dialogs, files(), services.notices()::tell, position, shownSource())));
    }

    /** Opens the puzzle that shows in the editor. */
    void editShown() {
        withShownPosition(position -> edit(DraftBoard.of(position.givens()), shownSource(), "editor.replace.shown"));
    }

    /** Offers the board that shows, if one does, and new puzzles. */
    void print() {
        if (pages.boardScreen().isEmpty()) {
            print(recentCollections()
                    .map(kept -> PrintSource.of(
                            text,
                            kept.name(),
                            kept.size(),
                            () -> services.store()
                                    .openCollection(kept.id())
                                    .join()
                                    .map(PuzzleCollection::puzzles)
                                    .orElse(List.of())))
                    .toList());
            return;
        }
        Puzzle inPlay = game().puzzle();
        withShownPosition(position -> print(PrintSource.ofPosition(
                text,
                position,
                () -> position.givens().equals(inPlay.givens()) ? Optional.of(inPlay) : Puzzle.of(position.givens()))));
    }

    void help() {
        info().help(pages.boardScreen()
                .map(BoardScreen::design)
                .orElse(services.games().chosenPreset().blank()));
    }

    private void withShownPosition(Consumer<Position> action) {
        pages.boardScreen()
                .flatMap(BoardScreen::position)
                .ifPresentOrElse(action, () -> services.notices().tell(text.get("export.unfinished")));
    }

    private void print(List<PrintSource> sources) {
        Printing printing = new Printing(text, services.waits(), services.notices()::tell);
        Kind kind = pages.boardScreen()
                .map(screen ->
                        new Kind(Preset.of(screen.design()), game().kind().level()))
                .orElse(new Kind(services.games().chosenPreset(), game().kind().level()));
        MixChooser mix =
                new MixChooser(text, kind.nearestOffered(), services.random().nextLong());
        new PrintDialog(text, dialogs, services.settings(), services.worker(), files(), printing, sources, mix).show();
    }

    private void chooseAmong(Library.Opened opened) {
        PuzzleCollection collection = opened.collection();
        services.records().reloadCollections();
        new CollectionDialog(
                        text,
                        dialogs,
                        services.worker(),
                        opened,
                        services.settings().get(Setting.SOLVER_TOOLS))
                .show(
                        row -> importer().play(collection, row),
                        rows -> print(PrintSource.ofCollection(text, collection.puzzles(), rows)),
                        () -> services.library().forget(collection, services.records()::reloadCollections));
    }

    /** Asks once in each game. */
    private void askBeforeSolution(Runnable show) {
        if (game().isWon() || game().hasSeenSolution()) {
            show.run();
        } else {
            dialogs.ask(
                    "solution.ask",
                    text.get("solution.ask.text"),
                    "solution.no",
                    Widgets.button(text, "solution.yes", show));
        }
    }

    private FileDialogs files() {
        return new FileDialogs(text, dialogs, services.settings(), services.waits(), services.notices()::tell);
    }

    private Game game() {
        return services.session().game();
    }

    private Source shownSource() {
        return pages.boardScreen().map(BoardScreen::source).orElse(Source.NONE);
    }
}
