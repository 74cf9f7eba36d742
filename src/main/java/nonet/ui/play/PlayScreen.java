package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Preset;
import nonet.engine.rule.Design;
import nonet.game.Game;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.game.Source;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.MarkText;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.board.BoardInput;
import nonet.ui.board.CandidateInput;
import nonet.ui.kit.Widgets;
import nonet.ui.model.GameOpener;
import nonet.ui.model.HintFlow;
import nonet.ui.model.Library;
import nonet.ui.model.Marker;
import nonet.ui.model.PairViews;
import nonet.ui.model.PlayHighlights;
import nonet.ui.model.PlayInput;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.shell.BoardScreen;
import nonet.ui.shell.Navigator;
import nonet.ui.shell.Screen.Edit;
import org.jspecify.annotations.Nullable;

/** The board and its controls during a game. Beneath the controls lies one card: progress, the marking tools, a hint or the solution. */
public final class PlayScreen extends BoardScreen implements BoardInput.Handler {
    /** The least height of the controls and the card when they lie under the board. */
    private static final int STRIP_HEIGHT = 232;

    private final Session session;
    private final HintFlow hints;
    private final Settings settings;
    private final GameOpener games;
    private final Records records;
    private final Library library;
    private final Navigator navigator;
    private final PlayCommands commands;
    private final PlayInput input;
    private final PairViews views;
    private final MarkCommands markCommands;
    private final GameHeader header;
    private final Controls controls;

    private JComponent card = Widgets.styled("card", new JPanel());
    private boolean complete;
    private String spokenAdvice = "";

    // The cards below are built when they are first wanted, which keeps them out of the program's start.
    private @Nullable ProgressCard progressCard;
    private @Nullable MarkCard markCard;
    private @Nullable HintCard hintCard;
    private @Nullable SolutionCard solutionCard;
    private @Nullable LimitCard limitCard;
    private @Nullable WinCard winCard;

    public PlayScreen(
            Messages text,
            Session session,
            HintFlow hints,
            Settings settings,
            GameOpener games,
            Records records,
            Library library,
            Navigator navigator,
            PlayCommands commands,
            Supplier<JPopupMenu> levels) {
        super(text, session.selection());
        this.session = session;
        this.hints = hints;
        this.settings = settings;
        this.games = games;
        this.records = records;
        this.library = library;
        this.navigator = navigator;
        this.commands = commands;
        this.input = new PlayInput(session, settings);
        this.views = new PairViews(session, settings);
        this.markCommands = new MarkCommands(text, session, views, commands, this);
        this.header = new GameHeader(text, session, navigator::home, levels);
        this.controls = new Controls(text, session, hints, input);

        side.setLayout(null);
        allowStrip(STRIP_HEIGHT);
        side.add(header);
        side.add(controls);
        side.add(card);
        hints.stages().hint().ifPresent(hint -> hintCard().show(hint));
    }

    /** Fills the card and starts taking input. The first paint of the board does not wait for this. */
    public void complete() {
        if (complete) {
            return;
        }
        complete = true;
        CandidateInput.install(board, session.marker());
        BoardInput.install(this, board, this);
        markCommands.bindKeys();
        Widgets.bind(this, "SPACE", session.pen()::nextMode);
        Widgets.bind(this, "N", session.pen()::toggleNoteMode);
        Widgets.bind(this, "ESCAPE", this::escape);
        Widgets.bind(this, "ENTER", this::enter);
        Widgets.bind(this, "ctrl shift Z", session::redo);
    }

    /** Call when the session has another game. */
    public void switched() {
        if (winCard != null) {
            side.remove(winCard);
        }
        winCard = null;
        board.stopCelebrating();
        revalidate();
    }

    /** Call when the screen comes into the window. */
    public void entered() {
        commands.introduceBoard(records.statistics());
        commands.explainChecking();
        commands.reportFullBoard();
    }

    /** Announces a move, and celebrates what it completes. */
    public void moved(Position before) {
        refresh();
        Position after = session.game().position();
        if (session.game().isWon()) {
            board.celebrateWin(session.selection().cursor());
            announce(text.get("won.announce", Messages.time(session.game().millis())));
            return;
        }
        session.completedSince(before).ifPresent(completed -> board.celebrate(completed.cells(), completed.entry()));
        announce(new MarkText(text)
                .linkChange(before, after)
                .orElseGet(() -> board.describe(after.changesSince(before))));
        commands.reportFullBoard();
    }

    /** Call when a hint opens, goes to another stage or closes. */
    public void hintChanged() {
        hints.stages().hint().ifPresent(hint -> hintCard().show(hint));
        showHint();
    }

    public void showTime() {
        header.showTime();
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        if (!input.digitTyped(digit, mode)) {
            commands.prompt(text.get(
                    session.marker().drawsLinks() ? "mark.missing" : "mark.missing.colour", text.digit(digit)));
        }
    }

    @Override
    public void erase() {
        session.pen().erase();
    }

    @Override
    public void pressed(Candidate place, boolean secondary) {
        if (secondary && input.asksWhichNote()) {
            NotePad.show(text, board, session, input);
        } else {
            input.cellClicked(place.digit(), secondary);
        }
    }

    @Override
    public void doubleClicked(Cell cell) {
        input.cellDoubleClicked(cell);
    }

    @Override
    public boolean dragSelects() {
        return !session.marker().drawsLinks();
    }

    @Override
    public void refresh() {
        Highlights highlights = PlayHighlights.of(session, settings, hints.isOpen());
        header.refresh(settings.get(Setting.SHOW_CLOCK), records.isDailyWaiting());
        controls.refresh(settings.get(Setting.DIGIT_FIRST) ? session.pen().pickedDigit() : highlights.digit());
        showCard(currentCard());
        board.setBanner(card.equals(solutionCard) ? text.get("solution.banner") : "");
        board.setTitle(title());
        if (session.isPaused()) {
            board.cover(text.get("paused"));
        } else {
            Overlay overlay = hints.isOpen() ? hintCard().overlay() : PlayHighlights.inniesAndOuties(session);
            Scene scene = new Scene(session.position(), highlights, overlay);
            board.show(
                    hints.isOpen() ? scene : scene.with(views.pairs()),
                    hints.isOpen() || session.marker().drawsLinks());
        }
        board.previewNotes(hints.isOpen() || session.isSolutionShown() ? DigitSet.NONE : input.rightClickNotes());
        showTool();
    }

    @Override
    public Optional<Position> position() {
        return Optional.of(session.position());
    }

    @Override
    public Source source() {
        return session.game().source();
    }

    @Override
    public Optional<Runnable> edit(Edit edit) {
        return switch (edit) {
            case UNDO -> Edit.when(session.isPlayable() && session.game().canUndo(), session::undo);
            case REDO -> Edit.when(session.isPlayable() && session.game().canRedo(), session::redo);
            case ERASE -> Edit.when(session.isPlayable(), session.pen()::erase);
            case SELECT_ALL -> Edit.when(session.isPlayable(), session.selection()::selectAll);
        };
    }

    @Override
    public int highlightedDigit() {
        return session.pen().pickedDigit();
    }

    @Override
    public void highlight(int digit) {
        session.pen().pick(digit);
        views.followHighlight();
    }

    @Override
    public Rectangle noticeArea() {
        if (card instanceof MarkCard tools) {
            return SwingUtilities.convertRectangle(card, tools.noticeArea(), this);
        }
        return card instanceof ProgressCard progress
                ? SwingUtilities.convertRectangle(card, progress.noticeArea(), this)
                : super.noticeArea();
    }

    /** Under the board, the controls and the card stand side by side, and the win card takes the place of both. */
    @Override
    protected void place(Rectangle square, Rectangle column) {
        super.place(square, column);
        int gap = UIScale.scale(8);
        int top = header.getPreferredSize().height + gap;
        int width = isStacked() ? (column.width - gap) / 2 : column.width;
        boolean won = card instanceof WinCard;
        header.setVisible(!(isStacked() && won));
        header.setBounds(0, 0, width, top - gap);
        controls.setBounds(
                0,
                top,
                width,
                isStacked()
                        ? column.height - top
                        : Controls.heightIn(
                                column.height, session.game().position().rules().size()));
        if (isStacked()) {
            card.setBounds(won ? 0 : column.width - width, 0, won ? column.width : width, column.height);
        } else {
            int cardTop = won ? top : top + controls.getHeight() + gap;
            card.setBounds(0, cardTop, width, column.height - cardTop);
        }
    }

    /** A mix of rules has no name in the header, so a puzzle with no title of its own goes by its rules. */
    private String title() {
        Game game = session.game();
        Design design = game.position().rules().design();
        String title = text.title(game.source(), game.daily());
        return title.isEmpty() && Preset.of(design).isMix() ? RulesText.name(text, design) : title;
    }

    private void escape() {
        if (hints.isOpen()) {
            hints.close();
        } else if (session.marker().start().isPresent()) {
            session.marker().cancel();
        } else if (session.isSolutionShown()) {
            session.toggleSolution();
        } else if (session.pen().pickedDigit() != 0) {
            session.pen().pick(0);
        } else {
            session.selection().select(session.selection().cursor());
        }
    }

    private void enter() {
        if (hints.isOpen()) {
            hints.proceed();
        }
    }

    /** The board shows what the marking tool is aimed at, and a screen reader hears when the card's advice changes. */
    private void showTool() {
        Marker marker = session.marker();
        if (marker.picksCandidates()) {
            board.aim(marker.start(), marker.isStrong());
        } else {
            board.stopAiming();
        }
        String advice = card instanceof MarkCard tools ? tools.advice() : "";
        if (!advice.isEmpty() && !advice.equals(spokenAdvice)) {
            announce(advice);
        }
        spokenAdvice = advice;
    }

    private void showHint() {
        refresh();
        if (hints.isOpen()) {
            announce(hintCard().words());
        }
    }

    /** The card that belongs on screen, brought up to date. */
    private JComponent currentCard() {
        Game game = session.game();
        if (game.isWon()) {
            winCard = winCard != null ? winCard : new WinCard(text, game, records, games, library, navigator, commands);
            winCard.refresh();
            return winCard;
        }
        if (session.isAtLimit()) {
            limitCard = limitCard != null ? limitCard : new LimitCard(text, session, games, commands);
            return limitCard;
        }
        if (hints.isOpen()) {
            return hintCard();
        }
        if (session.isSolutionShown() && !session.isPaused()) {
            solutionCard = solutionCard != null ? solutionCard : new SolutionCard(text, session::toggleSolution);
            return solutionCard;
        }
        if (session.pen().mode() == Mode.COLOUR) {
            markCard = markCard != null ? markCard : new MarkCard(text, session, views, markCommands);
            markCard.refresh();
            return markCard;
        }
        if (!complete) {
            return card;
        }
        progressCard = progressCard != null ? progressCard : new ProgressCard(text, session, settings, input, commands);
        progressCard.refresh(records.statistics().at(game.kind()));
        return progressCard;
    }

    private HintCard hintCard() {
        if (hintCard == null) {
            hintCard = new HintCard(text, hints, session::undoMistakes, navigator::guide, this, this::showHint);
        }
        return hintCard;
    }

    private void showCard(JComponent next) {
        if (!next.equals(card)) {
            takeFocus();
            // A card that is put away stays in the window, and so follows a change of theme.
            card.setVisible(false);
            card = next;
            card.setVisible(true);
            if (!side.isAncestorOf(card)) {
                side.add(card);
            }
            controls.setVisible(!session.game().isWon());
            if (card instanceof LimitCard) {
                announce(text.get("limit.title") + ". " + text.get("limit.text"));
            }
            revalidate();
            repaint();
        }
    }
}
