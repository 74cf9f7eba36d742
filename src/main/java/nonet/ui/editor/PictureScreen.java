package nonet.ui.editor;

import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.game.Diagnosis;
import nonet.game.DraftTool;
import nonet.game.Mode;
import nonet.game.SumTool;
import nonet.render.Overlay;
import nonet.text.Messages;
import nonet.ui.board.Keypad;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.PictureDraft;
import nonet.ui.model.Worker;

/** The editor for a puzzle that was read from a picture: the two side by side, with the doubtful cells marked on both. */
public final class PictureScreen extends DraftScreen {
    private final PictureDraft model;
    private final PictureView view;
    private final Keypad keypad = new Keypad(text, this::choose);
    private final NumberPad sums = new NumberPad(this::choose);
    private final ToolChooser tools = new ToolChooser(text, draft, this::report);
    private final JCheckBox entries;

    public PictureScreen(Messages text, Runnable back, PictureDraft model, Worker worker, GameOpener games) {
        super(text, "picture", back, model.draft(), worker, games);
        this.model = model;
        this.view = new PictureView(text, model);
        this.entries = Widgets.checkBox(text, "picture.entries", model::toggleEntries);
        keypad.setMostRows(1);
        JPanel keys = Widgets.panel(
                "gap 6", "[0:0, grow, fill][36!, fill]", draft.board().takesSums() ? "[72!, fill]" : "[40!, fill]");
        keys.add(keypad);
        keys.add(sums, "cell 0 0, hmin 0");
        tools.followRules();
        tools.takeLast(model.doubtful().isEmpty() || !draft.board().takesSums());
        keys.add(Widgets.squareButton(text, "tool.erase", Glyph.ERASE, this::erase));
        side.add(view, "push 100 100, growy, hmin 0");
        side.add(tools, "h 32!");
        side.add(keys);
        if (model.hasColouredDigits()) {
            side.add(entries);
        }
        side.add(card, "h 168!");
        Widgets.bind(this, "SPACE", this::erase);
        Widgets.bind(this, "M", tools::next);
        Widgets.bind(this, "E", model::toggleEntry);
        Widgets.bind(this, "ENTER", this::play);
        diagnose();
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        use(() -> tools.tool().type(digit), digit);
    }

    @Override
    public void zero() {
        use(() -> tools.tool().type(0), 0);
    }

    @Override
    public void erase() {
        use(tools.tool()::erase, 0);
    }

    @Override
    public void dragged() {
        tools.tool().enclose();
    }

    @Override
    public void pressed(Candidate place, boolean secondary) {
        if (secondary) {
            model.toggleEntry();
        }
    }

    @Override
    public void refresh() {
        super.refresh();
        sums.setVisible(tools.tool() instanceof SumTool);
        keypad.setVisible(!sums.isVisible());
        if (tools.tool() instanceof SumTool tool) {
            sums.showSums(tool.inHand(), draft.board().size());
        }
        keypad.show(draft.board().digits(), Mode.DIGIT, 0, true);
        entries.setSelected(model.keepsEntries());
        view.repaint();
    }

    public PictureDraft model() {
        return model;
    }

    @Override
    void played() {
        model.markPlayed();
    }

    @Override
    Overlay marked(Overlay ofVerdict) {
        CellSet doubtful = model.doubtful();
        return doubtful.isEmpty() ? ofVerdict : Overlay.shading(doubtful, doubtful);
    }

    @Override
    String instructions() {
        return text.get("picture.compare");
    }

    /** While cells are in doubt, they are the advice: one of them is the likeliest cause of any other fault. */
    @Override
    Verdict verdict(Diagnosis found) {
        Verdict verdict = super.verdict(found);
        int doubts = model.doubtful().size();
        String advice = doubts == 0 ? verdict.advice() : text.plural("picture.check", doubts);
        return new Verdict(verdict.heading(), advice, verdict.overlay());
    }

    @Override
    boolean offersGiven() {
        return false;
    }

    private void choose(int number) {
        use(() -> tools.tool().choose(number), number);
    }

    /** Writes the digit or, if the tool in hand is for cages or regions, lets that act. */
    private void use(Runnable drawing, int digit) {
        if (tools.tool() instanceof DraftTool.DigitTool) {
            model.write(digit);
        } else {
            model.settleSelection();
            drawing.run();
        }
        report();
    }
}
