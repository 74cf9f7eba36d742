package nonet.ui.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.game.CellState;
import nonet.game.Draft;
import nonet.game.DraftBoard;
import nonet.game.DraftTool;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Position;
import nonet.game.RegionTool;
import nonet.game.SumTool;
import nonet.storage.DraftFormat;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Worker;
import org.jspecify.annotations.Nullable;

/** Typing in a puzzle from a newspaper. After each change it says how many solutions there are, and what to look at. */
public final class EditorScreen extends DraftScreen {
    private final Settings settings;
    private final JButton rules = Popups.button(
            text, "editor.board", () -> RulesMenu.of(text, draft.board().design(), draft::setRules));
    private final JPanel choices = Widgets.panel("gap 8", "[42%!, fill][0:0, grow, fill]", "[34!, fill]");
    private final Keypad keypad = new Keypad(text, this::choose);
    private final SumPad sums = new SumPad(this::choose);
    private List<DraftTool> tools = List.of();
    private @Nullable Segments<Integer> toolButtons;
    private int inHand;

    public EditorScreen(Messages text, Runnable back, Draft draft, Settings settings, Worker worker, GameOpener games) {
        super(text, "editor", back, draft, worker, games);
        this.settings = settings;

        choices.add(Widgets.styled("strong", rules), "wmin 0");

        JPanel pads = Widgets.panel("fill", "[0:0, fill]", "[0:0, fill]");
        pads.add(keypad, "hmin 0");
        pads.add(sums, "cell 0 0, hmin 0");
        side.add(choices);
        side.add(pads, "h 100:22%:130");
        side.add(
                Widgets.row(
                        Widgets.button(text, "tool.undo", draft::undo),
                        Widgets.button(text, "tool.erase", this::erase),
                        Widgets.button(text, "editor.clear", draft::clear)),
                "h 34!");
        addCard(card);
        for (String key : List.of("SPACE", "PERIOD")) {
            Widgets.bind(this, key, this::zero);
        }
        Widgets.bind(this, "BACK_SPACE", () -> tool().backUp());
        Widgets.bind(this, "M", () -> take((inHand + 1) % tools.size()));
        Widgets.bind(this, "ENTER", this::enter);
        followRules();
        diagnose();
    }

    /** The draft as the editor last left it. */
    public static Draft storedDraft(Settings settings) {
        return new Draft(
                DraftFormat.read(settings.get(Setting.DRAFT)),
                settings.get(Setting.DRAFTS_ASIDE)
                        .lines()
                        .map(DraftFormat::read)
                        .toList());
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
    }

    @Override
    public void clicked() {
        tool().click();
    }

    @Override
    public void refresh() {
        super.refresh();
        DraftBoard typed = draft.board();
        rules.setText(text.of("variant", Preset.of(typed.design())));

        sums.setVisible(tool() instanceof SumTool);
        keypad.setVisible(tool() instanceof RegionTool || tool() instanceof DraftTool.DigitTool);
        if (tool() instanceof SumTool tool) {
            sums.show(tool.inHand(), typed.size());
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
        return position;
    }

    @Override
    String instructions() {
        Design design = draft.board().design();
        String how = text.get("editor.how." + tool().id(), design.size(), text.digit(design.size()));
        boolean twoFigures = design.size() > 9 && !text.hasLetters() && tool() instanceof DraftTool.DigitTool;
        String mix = Preset.of(design) == Preset.OTHER ? RulesText.name(text, design) + ". " : "";
        return mix + how + (twoFigures ? " " + text.get("editor.how.lone-one") : "");
    }

    @Override
    void changed() {
        boolean untouched = draft.board().equals(DraftBoard.empty(Preset.CLASSIC.blank()));
        settings.set(Setting.DRAFT, untouched ? "" : DraftFormat.write(draft.board()));
        settings.set(
                Setting.DRAFTS_ASIDE,
                draft.aside().stream().map(DraftFormat::write).collect(Collectors.joining("\n")));
        followRules();
    }

    @Override
    void played() {
        draft.clear();
    }

    private DraftTool tool() {
        return tools.get(inHand);
    }

    /** When the rules call for other tools, the first that is new is taken in hand, unless the board is drawn already. */
    private void followRules() {
        List<DraftTool> needed = DraftTool.of(draft);
        List<String> before = tools.stream().map(DraftTool::id).toList();
        List<String> ids = needed.stream().map(DraftTool::id).toList();
        if (ids.equals(before)) {
            return;
        }
        DraftBoard typed = draft.board();
        boolean drawn = before.isEmpty()
                && typed.outsideRegions().isEmpty()
                && !(typed.takesSums() && !typed.outsideSums().isEmpty());
        tools = needed;
        inHand = IntStream.range(0, ids.size())
                .filter(index -> !drawn && !before.contains(ids.get(index)))
                .findFirst()
                .orElse(ids.size() - 1);
        if (toolButtons != null) {
            choices.remove(toolButtons);
        }
        toolButtons = new Segments<>(
                text,
                IntStream.range(0, ids.size()).boxed().toList(),
                index -> "editor.tool." + ids.get(index),
                this::take);
        toolButtons.select(inHand);
        toolButtons.setVisible(ids.size() > 1);
        choices.add(toolButtons, ids.size() > 2 ? "newline, span" : "");
        revalidate();
        repaint();
    }

    private void take(int tool) {
        inHand = tool;
        Objects.requireNonNull(toolButtons).select(tool);
        report();
    }

    private void choose(int number) {
        tool().choose(number);
    }

    private void enter() {
        if (draft.playable().isEmpty()) {
            tool().enclose();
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
}
