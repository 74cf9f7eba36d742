package nonet.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.engine.rule.Spot;
import nonet.format.TextForm;
import nonet.game.CellState;
import nonet.game.ClueTool;
import nonet.game.Diagnosis;
import nonet.game.Draft;
import nonet.game.DraftBoard;
import nonet.game.DraftTool;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import nonet.game.RegionTool;
import nonet.game.SettersHelp;
import nonet.game.Source;
import nonet.game.SumTool;
import nonet.render.Overlay;
import nonet.storage.DraftFormat;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Worker;

/** Typing in a puzzle from a newspaper, or setting one. After each change it says how many solutions there are, and what to look at. */
public final class EditorScreen extends DraftScreen {
    /** What the editor has done outside itself: asking for the title and author, and copying the puzzle in some form. */
    public record Commands(Runnable name, Consumer<TextForm> copy) {}

    private final Settings settings;
    private final Commands commands;
    private final JButton rules = Popups.button(
            text, "editor.board", () -> RulesMenu.of(text, draft.board().design(), draft::setRules));
    private final JPanel choices = Widgets.panel("gap 8", "[42%!, fill][0:0, grow, fill]", "[34!, fill]");
    private final Keypad keypad = new Keypad(text, this::choose);
    private final NumberPad numbers = new NumberPad(this::choose);
    private final ToolChooser tools = new ToolChooser(text, draft, this::report);
    private final JButton undo = Widgets.squareButton(text, "tool.undo", Glyph.UNDO, draft::undo);
    private final JButton redo = Widgets.squareButton(text, "tool.redo", Glyph.REDO, draft::redo);
    private Optional<Candidates> possible = Optional.empty();
    private Worker.Job listing = Worker.Job.NONE;
    private Worker.Job completing = Worker.Job.NONE;

    public EditorScreen(
            Messages text,
            Runnable back,
            Draft draft,
            Settings settings,
            Worker worker,
            GameOpener games,
            Commands commands) {
        super(text, "editor", back, draft, worker, games);
        this.settings = settings;
        this.commands = commands;

        choices.add(Widgets.styled("strong", rules), "wmin 0");
        choices.add(tools);
        JPanel pads = Widgets.panel("fill", "[0:0, fill]", "[0:0, fill]");
        pads.add(keypad, "hmin 0");
        pads.add(numbers, "cell 0 0, hmin 0");
        side.add(choices);
        side.add(pads, "h 100:22%:130");
        JPanel actions = Widgets.panel(
                "gap 6", "[34!, fill][34!, fill][0:0, grow, fill][0:0, grow, fill][0:0, grow, fill]", "[34!, fill]");
        Stream.of(
                        undo,
                        redo,
                        Widgets.button(text, "tool.erase", this::erase),
                        Widgets.button(text, "editor.clear", draft::clear),
                        Popups.button(text, "editor.more", this::more))
                .forEach(button ->
                        actions.add(button.getText() == null ? button : Widgets.styled("tight", button), "wmin 0"));
        side.add(actions);
        addCard(card);
        for (String key : List.of("SPACE", "PERIOD")) {
            Widgets.bind(this, key, this::zero);
        }
        Widgets.bind(this, "BACK_SPACE", () -> tool().backUp());
        Widgets.bind(this, "M", tools::next);
        Map.of("HOME", List.of(-1, -1), "PAGE_UP", List.of(-1, 1), "END", List.of(1, -1), "PAGE_DOWN", List.of(1, 1))
                .forEach((key, way) -> Widgets.bind(
                        this, "shift " + key, () -> draft.selection().move(way.get(0), way.get(1), true)));
        Widgets.bind(this, "ENTER", this::enter);
        followDraft();
        diagnose();
    }

    /** The draft as the editor last left it. */
    public static Draft storedDraft(Settings settings) {
        return new Draft(
                DraftFormat.read(settings.get(Setting.DRAFT)),
                settings.get(Setting.DRAFTS_ASIDE)
                        .lines()
                        .map(DraftFormat::read)
                        .toList(),
                Source.titled(settings.get(Setting.DRAFT_TITLE), settings.get(Setting.DRAFT_AUTHOR)));
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        tool().type(digit);
    }

    @Override
    public void zero() {
        tool().type(0);
    }

    @Override
    public void erase() {
        tool().erase();
    }

    @Override
    public void dragged() {
        tool().enclose();
        refresh();
    }

    @Override
    public void clicked(Spot at) {
        tool().click(at);
        refresh();
    }

    @Override
    public void leave() {
        super.leave();
        listing.cancel();
        completing.cancel();
    }

    @Override
    public void refresh() {
        super.refresh();
        DraftBoard typed = draft.board();
        rules.setText(text.of("variant", Preset.of(typed.design())));

        undo.setEnabled(draft.canUndo());
        redo.setEnabled(draft.canRedo());
        numbers.setVisible(tool() instanceof SumTool || (tool() instanceof ClueTool clues && clues.takesNumbers()));
        keypad.setVisible(!numbers.isVisible());
        if (tool() instanceof SumTool tool) {
            numbers.showSums(tool.inHand(), typed.size());
        } else if (tool() instanceof ClueTool tool && tool.takesNumbers()) {
            numbers.showFigures(!tool.inFocus().isEmpty());
        } else if (tool() instanceof RegionTool) {
            keypad.show(regionNumbers(), typed.size() <= CellState.COLOURS ? Mode.COLOUR : Mode.DIGIT, 0, true);
        } else {
            keypad.show(typed.digits(), Mode.DIGIT, 0, true);
        }
    }

    /** While regions are drawn, each has the colour of its key. */
    @Override
    Position shown() {
        Position position = draft.board().position();
        List<CellSet> regions =
                tool() instanceof RegionTool ? draft.board().design().layout().regions() : List.of();
        for (int index = 0; index < regions.size(); index++) {
            position = Move.write(Mode.COLOUR, regions.get(index), index % CellState.COLOURS + 1, false)
                    .applyTo(position);
        }
        return possible.isPresent() ? Move.noting(possible.get()).applyTo(position) : position;
    }

    @Override
    Overlay marked(Overlay ofVerdict) {
        return tool() instanceof ClueTool tool && !tool.inFocus().isEmpty() && ofVerdict.equals(Overlay.NONE)
                ? Overlay.shading(tool.inFocus(), CellSet.NONE)
                : ofVerdict;
    }

    @Override
    String instructions() {
        Design design = draft.board().design();
        String own = "editor.how." + tool().id();
        String how = text.has(own) ? text.get(own, design.size(), text.digit(design.size())) : "";
        if (tool() instanceof ClueTool tool) {
            how = (text.of("editor.gesture", tool.gesture()) + " " + how).strip();
        }
        boolean twoFigures = design.size() > 9 && !text.hasLetters() && tool() instanceof DraftTool.DigitTool;
        String mix = Preset.of(design).isMix() ? "\n" + RulesText.name(text, design) : "";
        return how + (twoFigures ? " " + text.get("editor.how.lone-one") : "") + mix;
    }

    @Override
    void changed() {
        // Each setting that changes refreshes the screen, so the screen must fit the draft first.
        completing.cancel();
        followDraft();
        boolean untouched = draft.board().equals(DraftBoard.empty(Preset.CLASSIC.blank()));
        settings.set(Setting.DRAFT, untouched ? "" : DraftFormat.write(draft.board()));
        settings.set(
                Setting.DRAFTS_ASIDE,
                draft.aside().stream().map(DraftFormat::write).collect(Collectors.joining("\n")));
        settings.set(Setting.DRAFT_TITLE, draft.source().title());
        settings.set(Setting.DRAFT_AUTHOR, draft.source().author());
    }

    @Override
    void played() {
        draft.played();
    }

    private DraftTool tool() {
        return tools.tool();
    }

    /** When the rules call for other tools, the first that is new is taken in hand, unless the board is drawn already. */
    private void followDraft() {
        tools.followRules();
        ((MigLayout) choices.getLayout())
                .setComponentConstraints(tools, tools.count() > 2 ? "newline, span, h 34!" : "");
        listing.cancel();
        possible = Optional.empty();
        position()
                .map(Position::givens)
                .filter(givens -> settings.get(Setting.DRAFT_CANDIDATES))
                .ifPresent(givens -> listing = worker.run(() -> SettersHelp.possibleDigits(givens), found -> {
                    possible = Optional.of(found);
                    refresh();
                }));
    }

    private JPopupMenu more() {
        JPopupMenu menu = new JPopupMenu();
        menu.add(Popups.item(text, "editor.name.ask", commands.name));
        boolean shown = settings.get(Setting.DRAFT_CANDIDATES);
        menu.add(Popups.check(text, "editor.possible", shown, () -> {
            settings.set(Setting.DRAFT_CANDIDATES, !shown);
            followDraft();
            refresh();
        }));
        menu.add(Popups.item(text, "editor.complete", this::complete))
                .setEnabled(draft.diagnosis().orElse(null) instanceof Diagnosis.Sparse
                        || draft.ambiguity().isPresent());
        menu.addSeparator();
        menu.add(Popups.item(text, "editor.copy.sudokupad", () -> commands.copy.accept(TextForm.SUDOKUPAD)));
        menu.add(Popups.item(text, "editor.copy.fpuzzles", () -> commands.copy.accept(TextForm.FPUZZLES_LINK)));
        return menu;
    }

    private void complete() {
        DraftBoard typed = draft.board();
        completing.cancel();
        completing = worker.run(
                () -> SettersHelp.withOneSolution(typed.givens()),
                found -> found.ifPresent(givens -> draft.change(
                        typed.withDigits(givens.under(typed.digits().rules())))));
    }

    private void choose(int number) {
        tool().choose(number);
    }

    private void enter() {
        if (draft.playable().isEmpty() || tool() instanceof ClueTool) {
            dragged();
        } else {
            play();
        }
    }

    /** Each cell's region as its digit, so that the keys count the cells which their regions lack. */
    private Grid regionNumbers() {
        Grid numbers = Grid.empty(draft.board().digits().rules());
        List<CellSet> regions = draft.board().design().layout().regions();
        for (int index = 0; index < regions.size(); index++) {
            for (Cell cell : regions.get(index)) {
                numbers = numbers.with(cell, index + 1);
            }
        }
        return numbers;
    }

    /** Each kind of mark has a gesture of its own, which a setter needs whatever the verdict. */
    @Override
    Verdict verdict(Diagnosis found) {
        Verdict verdict = super.verdict(found);
        String how = instructions();
        return tool() instanceof ClueTool && !verdict.advice().contains(how)
                ? new Verdict(verdict.heading(), verdict.advice() + "\n" + how, verdict.overlay())
                : verdict;
    }
}
