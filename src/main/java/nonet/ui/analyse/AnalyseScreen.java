package nonet.ui.analyse;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.Selection;
import nonet.learn.Analysis;
import nonet.learn.AnalysisStart;
import nonet.render.Highlights;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.board.BoardPanel;
import nonet.ui.board.StepView;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Segments;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Notices;
import nonet.ui.model.Session;
import nonet.ui.model.Worker;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.Navigator;
import nonet.ui.shell.Screen.Edit;

/** Every step that the player's position allows, and the path from it to the end. Any step can be applied to the game. */
public final class AnalyseScreen extends BoardScreen implements BoardInput.Handler {
    private static final int GAP = 8;

    /** The list and the card stand side by side if each gets this much, and the board keeps this share of the height. */
    private static final int NARROWEST_COLUMN = 324;

    private static final double SMALLEST_BOARD = 0.85;
    private static final int WIDEST_COLUMN = 440;

    private final Navigator navigator;
    private final Analysis analysis;
    private final Session session;
    private final Notices notices;
    private final Searcher searcher;
    private final Segments<Analysis.View> views;
    private final RowList rows;
    private final ListPanel lists;
    private final StepView view = new StepView(text, false, this::linkChanged);
    private final StepCard card;
    private final JButton undo;
    private String lastStatus = "";

    /** {@code askForPath} is to call {@link #turnTo} once the player has agreed to see the solution. */
    public AnalyseScreen(
            Messages text,
            Navigator navigator,
            Analysis analysis,
            Session session,
            Worker worker,
            Notices notices,
            Runnable askForPath) {
        super(text, Selection.none());
        this.navigator = navigator;
        this.analysis = analysis;
        this.session = session;
        this.notices = notices;
        this.searcher = new Searcher(analysis, worker, this::refresh);
        this.views = new Segments<>(
                text, List.of(Analysis.View.values()), each -> Messages.key("analyse.view", each), chosen -> {
                    if (chosen == Analysis.View.PATH) {
                        askForPath.run();
                    } else {
                        analysis.show(chosen);
                    }
                    refresh();
                    takeFocus();
                });
        this.rows = new RowList(text, analysis, this::changed, this::apply);
        Filters filters = new Filters(
                text,
                analysis.list(),
                analysis.start().givens().rules().size(),
                this::changed,
                () -> notices.prompt(text.get("analyse.cell.how")));
        this.lists = new ListPanel(text, analysis, rows, filters, this::changed);
        Copier copier = new Copier(text, analysis, notices, this::takeFocus);
        this.card = new StepCard(text, analysis, view, copier, this::apply, navigator::guide);
        this.undo = Widgets.squareButton(text, "analyse.undo", Glyph.UNDO, session::undo);

        setName("analyse");
        JPanel heading = Widgets.panel("gap 6", "[38!, fill][0:0, grow, fill][38!, fill]", "[34!, fill]");
        heading.add(Widgets.squareButton(text, "back", Glyph.PREVIOUS, navigator::back));
        heading.add(views);
        heading.add(undo);
        side.add(heading);
        side.add(lists, "pushy, growy, h 0:0");
        add(card);
        board.selection().addListener(this::draw);
        BoardInput.install(this, board, this);
        bindKeys(copier);
    }

    /** Says what the analysis passes over in the player's position. */
    public void entered() {
        AnalysisStart start = analysis.start();
        if (!start.mistakes().isEmpty()) {
            notices.tell(text.get("analyse.mistakes", text.all(start.mistakes())));
        } else if (start.notesPassedOver()) {
            notices.tell(text.get("analyse.notes"));
        }
    }

    /** Shows the other view. Asking again for all steps goes back to the player's own position. */
    public void turnTo(Analysis.View chosen) {
        if (chosen == Analysis.View.STEPS && analysis.view() == chosen) {
            analysis.goTo(0);
        }
        analysis.show(chosen);
        refresh();
    }

    @Override
    public Optional<Runnable> edit(Edit edit) {
        return switch (edit) {
            case UNDO -> Edit.when(session.game().canUndo(), session::undo);
            case REDO -> Edit.when(session.game().canRedo(), session::redo);
            case ERASE, SELECT_ALL -> Optional.empty();
        };
    }

    @Override
    public void refresh() {
        if (analysis.follow(session.position()) && !analysis.start().mistakes().isEmpty()) {
            entered();
        }
        searcher.keepUp();
        views.select(analysis.view());
        undo.setEnabled(session.game().canUndo());
        lists.refresh();
        if (card.refresh()) {
            announce(view.words());
        }
        if (analysis.pending().isEmpty() && !lists.status().equals(lastStatus)) {
            announce(lists.status());
        }
        lastStatus = lists.status();
        draw();
    }

    @Override
    public void takeFocus() {
        rows.requestFocusInWindow();
    }

    @Override
    public void leave() {
        super.leave();
        searcher.stop();
    }

    @Override
    public int highlightedDigit() {
        return analysis.list().digit();
    }

    /** The digit that is highlighted is also the one that all steps are filtered by. */
    @Override
    public void highlight(int digit) {
        if (digit <= design().size()) {
            analysis.list().toggleDigit(digit);
            changed();
        }
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        highlight(digit);
    }

    @Override
    public void erase() {
        analysis.list().clearFilters();
        changed();
    }

    /** The keys go on working in the list after a click on the board. */
    @Override
    public void pressed(Candidate place, boolean secondary) {
        board.selection().clear();
        filterBy(place.cell());
        takeFocus();
    }

    @Override
    public void doubleClicked(Cell cell) {
        board.selection().clear();
        takeFocus();
    }

    @Override
    protected void place(Rectangle square, Rectangle column) {
        int gap = UIScale.scale(GAP);
        int edge = column.x - square.x - square.width;
        int room = getWidth() - 2 * edge - gap;
        int size = Math.min(square.width, room - 2 * UIScale.scale(NARROWEST_COLUMN));
        if (size >= square.width * SMALLEST_BOARD) {
            int width = Math.min((room - size) / 2, UIScale.scale(WIDEST_COLUMN));
            int left = (room - size - 2 * width) / 2;
            int margin = (int) (size * BoardPanel.MARGIN);
            board.setBounds(left, (getHeight() - edge - size) / 2, size, size);
            side.setBounds(left + size + edge, board.getY() + margin, width, size - margin);
            card.setBounds(side.getX() + width + gap, side.getY(), width, side.getHeight());
        } else {
            int upper = column.height / 2;
            board.setBounds(square);
            side.setBounds(column.x, column.y, column.width, upper);
            card.setBounds(column.x, column.y + upper + gap, column.width, column.height - upper - gap);
        }
    }

    /** The player has done something, and so has read any message that lies over the board. */
    private void changed() {
        notices.clear();
        refresh();
    }

    private void bindKeys(Copier copier) {
        view.bindKeys(this);
        // The list's scroll pane would take the same keys first.
        view.bindKeys(rows);
        Widgets.bind(this, "ESCAPE", navigator::back);
        Widgets.bind(this, "ENTER", this::apply);
        Widgets.bind(this, "SPACE", () -> filterBy(board.selection().cursor()));
        Widgets.bind(this, "N", () -> lists.goToHard(true));
        Widgets.bind(this, "shift N", () -> lists.goToHard(false));
        Widgets.bind(this, "ctrl shift C", copier::stepWithGrid);
        Widgets.bind(this, "ctrl shift Z", session::redo);
        Widgets.bind(this, "G", () -> {
            analysis.setStopped(!analysis.isStopped());
            refresh();
        });
        Widgets.bind(rows, "LEFT", () -> sideways(-1));
        Widgets.bind(rows, "RIGHT", () -> sideways(1));
    }

    /** Left and Right close and open a group, and go along the path. */
    private void sideways(int by) {
        if (analysis.view() == Analysis.View.STEPS) {
            analysis.list().setOpen(by > 0);
        } else {
            analysis.choose(analysis.chosenRow() + by);
        }
        changed();
    }

    private void filterBy(Cell cell) {
        if (analysis.view() == Analysis.View.STEPS) {
            analysis.list().toggleCell(cell);
            changed();
        }
    }

    private void apply() {
        if (analysis.canApply()) {
            Move move = analysis.move(session.pen().sweeps());
            takeFocus();
            session.noteHint();
            session.play(move);
            if (session.game().isWon()) {
                navigator.game();
            }
        }
    }

    private void linkChanged() {
        draw();
        announce(view.words());
    }

    private void draw() {
        CellSet selected = board.selection().cells();
        if (analysis.view() == Analysis.View.STEPS) {
            selected = analysis.list().cell().map(selected::with).orElse(selected);
        }
        Highlights highlights = Highlights.selecting(selected, CellSet.NONE).withDigit(highlightedDigit());
        Scene scene = new Scene(analysis.board(), highlights, view.overlay());
        // A search reports many times a second, and would wait for each repaint.
        if (!scene.equals(board.scene())) {
            board.show(scene, true);
        }
    }
}
