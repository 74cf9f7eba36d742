package nonet.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.JMenuBar;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.format.TextForm;
import nonet.game.Kind;
import nonet.game.Mode;
import nonet.learn.Analysis;
import nonet.text.Messages;
import nonet.ui.exchange.Exporter;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.shell.LevelMenu;
import nonet.ui.shell.Screen.Edit;
import nonet.ui.window.MenuBuilder;

/** The menu bar, which holds every command and its shortcut. */
final class Menus {
    private static final String MODE_KEYS = "ZXCV";
    private static final Set<TextForm> COMMON_FORMS =
            Set.of(TextForm.GRID, TextForm.LINK, TextForm.SUDOKUPAD, TextForm.GAME);

    private final Messages text;
    private final Services services;
    private final Pages pages;
    private final Commands commands;
    private final Runnable quit;

    private final Session session;
    private final Settings settings;
    private final List<Runnable> updates = new ArrayList<>();
    private final List<Runnable> unfilled = new ArrayList<>();
    private final JMenuBar bar = new JMenuBar();

    Menus(Messages text, Services services, Pages pages, Commands commands, Runnable quit) {
        this.text = text;
        this.services = services;
        this.pages = pages;
        this.commands = commands;
        this.quit = quit;

        this.session = services.session();
        this.settings = services.settings();
        add("menu.game", this::game);
        add("menu.edit", this::edit);
        add("menu.hints", this::hints);
        add("menu.learn", this::learn);
        add("menu.view", this::view);
        add("menu.help", this::help);
        bar.add(Box.createHorizontalGlue());
        unfilled.add(() -> bar.add(Widgets.iconButton(text, "gear", Glyph.GEAR, commands::settings))
                .setFocusable(false));
    }

    JMenuBar bar() {
        return bar;
    }

    /** Puts the items in. Until then the bar has only its titles, which is all that the first frame shows. */
    void fill() {
        unfilled.forEach(Runnable::run);
        unfilled.clear();
        bar.revalidate();
        refresh();
    }

    void refresh() {
        updates.forEach(Runnable::run);
    }

    private void add(String key, Consumer<MenuBuilder> fill) {
        MenuBuilder menu = new MenuBuilder(text, updates, key);
        unfilled.add(() -> fill.accept(menu));
        // A screen with a model of its own, such as the editor, does not tell the menus of each change.
        menu.menu().addItemListener(event -> refresh());
        bar.add(menu.menu());
    }

    private void game(MenuBuilder menu) {
        menu.submenu("menu.new", this::newGame);
        menu.item("menu.daily", commands::daily);
        menu.item("menu.continue", commands::unfinished);

        menu.check("menu.pause", session::isPaused, session::togglePause)
                .key("P")
                .when(() -> pages.showsPlay() && !session.game().isWon())
                .keyOnly();
        menu.item("menu.restart", () -> pages.playCommands().restart())
                .when(() -> session.isPlayable() && session.game().canRestart());

        menu.separator();
        menu.item("menu.open", () -> commands.importer().choose()).key("ctrl O");
        menu.item("menu.editor", pages::editor);
        menu.item("menu.edit-shown", commands::editShown).when(this::showsBoard);
        menu.item("menu.save", () -> commands.export(Exporter::saveAs))
                .key("ctrl S")
                .when(this::showsBoard);
        menu.item("menu.print", commands::print).key("ctrl P");
        menu.separator();
        menu.item("menu.quit", quit).key("ctrl Q");
    }

    private void newGame(MenuBuilder menu) {
        for (Difficulty level : Difficulty.values()) {
            menu.check(
                    Messages.key("menu.level", level),
                    () -> session.game().kind().equals(Kind.classic(level)),
                    () -> services.games().startNew(Kind.classic(level)));
        }
        menu.menu().add(LevelMenu.otherBoards(text, Preset.CLASSIC, services.games()::startNew));
        menu.separator();
        menu.item("menu.again", () -> services.games().startNew(session.game().kind()))
                .key("ctrl N");
        menu.item("menu.classic", services.games()::startClassic);
        menu.item("menu.custom", commands::custom);
    }

    private void edit(MenuBuilder menu) {
        edit(menu, Edit.UNDO).key("ctrl Z");
        edit(menu, Edit.REDO).key("ctrl Y");
        edit(menu, Edit.ERASE).key("DELETE").keyOnly();
        edit(menu, Edit.SELECT_ALL).key("ctrl A");
        menu.item("menu.fill-notes", session.pen()::toggleAllNotes)
                .key("F")
                .when(session::isPlayable)
                .keyOnly();
        for (Mode mode : Mode.values()) {
            menu.item(Messages.key("menu.mode", mode), () -> session.pen().setMode(mode))
                    .key(String.valueOf(MODE_KEYS.charAt(mode.ordinal())))
                    .when(session::isPlayable)
                    .keyOnly();
        }
        menu.item("menu.bookmark", () -> pages.playCommands().bookmark())
                .key("B")
                .when(session::isPlayable)
                .shownIf(this::hasSolverTools);
        menu.item("menu.return", session::returnToBookmark)
                .key("shift B")
                .when(session::canReturnToBookmark)
                .shownIf(this::hasSolverTools);
        menu.separator();
        menu.item("menu.copy", () -> commands.export(Exporter::copyBoard))
                .key("ctrl C")
                .when(this::showsBoard);
        menu.submenu("menu.copy-as", this::copyAs).when(this::showsBoard);
        menu.item("menu.paste", () -> commands.importer().paste()).key("ctrl V");
        menu.separator();
        menu.item("menu.settings", commands::settings);
    }

    private void copyAs(MenuBuilder menu) {
        for (TextForm form : TextForm.values()) {
            menu.item(Messages.key("format.name", form), () -> commands.export(exporter -> exporter.copy(form)))
                    .shownIf(() -> COMMON_FORMS.contains(form) || hasSolverTools());
        }
        menu.item("menu.picture", () -> commands.export(Exporter::copyPicture));
    }

    private boolean hasSolverTools() {
        return settings.get(Setting.SOLVER_TOOLS);
    }

    private MenuBuilder edit(MenuBuilder menu, Edit edit) {
        return menu.item(
                        Messages.key("menu", edit),
                        () -> pages.screen().edit(edit).ifPresent(Runnable::run))
                .when(() -> pages.screen().edit(edit).isPresent());
    }

    private boolean showsBoard() {
        return pages.boardScreen().isPresent();
    }

    private void hints(MenuBuilder menu) {
        menu.item("menu.hint", services.hints()::advance).key("H").when(session::isPlayable);
        menu.item("menu.check", () -> pages.playCommands().check()).key("K").when(session::isPlayable);
        menu.item("menu.reveal", () -> pages.playCommands().reveal()).key("R").when(session::isPlayable);
        menu.separator();
        menu.item("analyse.menu", () -> pages.analyse(Analysis.View.STEPS))
                .key("ctrl E")
                .when(pages::showsGame)
                .shownIf(this::hasSolverTools);
        menu.item("menu.walkthrough", commands::analysePath)
                .key("ctrl shift E")
                .when(pages::showsGame)
                .shownIf(this::hasSolverTools);
        menu.check("menu.solution", session::isSolutionShown, commands::toggleSolution)
                .key("ctrl ENTER")
                .when(session::isPlayable);
    }

    private void learn(MenuBuilder menu) {
        menu.item("menu.course", pages::course);
        menu.item("menu.review", () -> pages.review(session.game().toRecord()))
                .when(() -> pages.showsGame() && session.game().isWon());
        menu.separator();
        menu.item("menu.making", pages::generation);
    }

    private void view(MenuBuilder menu) {
        menu.item("menu.home", pages::home).key("ctrl H");
        menu.item("menu.statistics", pages::progress);
        menu.item("menu.details", () -> commands.info().details(session.game(), hasSolverTools()))
                .when(pages::showsGame);
        menu.separator();
        menu.submenu(
                        "menu.highlight",
                        digits -> IntStream.rangeClosed(1, 9)
                                .forEach(digit -> digits.check(
                                                "menu.digit." + digit,
                                                () -> pages.boardScreen()
                                                        .filter(screen -> screen.highlightedDigit() == digit)
                                                        .isPresent(),
                                                () -> highlight(digit))
                                        .key("alt " + digit)
                                        .when(() -> pages.boardScreen()
                                                .filter(screen ->
                                                        digit <= screen.design().size())
                                                .isPresent())))
                .when(this::showsBoard);
        BooleanSupplier showsLarge = () ->
                pages.boardScreen().filter(screen -> screen.design().size() > 9).isPresent();
        menu.check("menu.letters", text::hasLetters, () -> settings.toggle(Setting.LETTERS))
                .when(showsLarge)
                .shownIf(showsLarge);
        menu.check("menu.solver-tools", this::hasSolverTools, () -> settings.toggle(Setting.SOLVER_TOOLS));
    }

    private void highlight(int digit) {
        pages.boardScreen().ifPresent(screen -> screen.highlight(digit));
        refresh();
    }

    private void help(MenuBuilder menu) {
        menu.item("menu.rules", commands::help).key("F1");
        menu.item("menu.about", () -> commands.info().about(services.store().folder()));
    }
}
