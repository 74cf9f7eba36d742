package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.game.Mode;
import nonet.game.Position;
import nonet.render.Highlights;
import nonet.render.Overlay;
import nonet.render.Scene;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Games;
import nonet.ui.model.Hints;
import nonet.ui.model.Preferences;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.model.Settings;
import nonet.ui.model.Settings.Checking;
import nonet.ui.shell.Navigator;
import nonet.ui.shell.Screen;
import org.jspecify.annotations.Nullable;

/** The board and its controls during a game. */
public final class PlayScreen extends Screen implements BoardInput.Handler {
    /** Below this height of the side column, a hint needs the keypad's room. */
    private static final int ROOM_FOR_BOTH = 780;

    private final Session session;
    private final Preferences preferences;
    private final Hints hints;
    private final Games games;
    private final Records records;
    private final Navigator navigator;
    private final Consumer<String> tell;
    private final GameHeader header;
    private final Controls controls;
    private final JPanel cardSlot = Widgets.panel("fill", "[0:0, fill]", "[0:0, fill]");
    private @Nullable HintCard hintCard;
    private boolean checkedFine;

    public PlayScreen(
            Messages text,
            Session session,
            Hints hints,
            Preferences preferences,
            Games games,
            Records records,
            Navigator navigator,
            Consumer<String> tell) {
        super(text, session.selection());
        this.session = session;
        this.hints = hints;
        this.preferences = preferences;
        this.games = games;
        this.records = records;
        this.navigator = navigator;
        this.tell = tell;
        this.header = new GameHeader(text, session, preferences);
        this.controls = new Controls(text, session, this::keypadPressed, hints::advance);
        hints.onChange(this::hintChanged);
        side.add(header);
        side.add(controls, "shrinkprioy 50");
        side.add(cardSlot, "pushy, growy");
        BoardInput.install(this, board, this);
        Widgets.bind(this, "SPACE", () -> session.setMode(session.mode().next()));
        Widgets.bind(this, "ESCAPE", this::escape);
        Widgets.bind(this, "ENTER", this::enter);
        Widgets.bind(this, "ctrl shift Z", session::redo);
        chooseCard();
    }

    public void checkProgress() {
        if (hints.check()) {
            checkedFine = true;
            hintCard().showNoMistakes(position().grid().cellsWith(0).size());
            showHint();
        }
    }

    /** Call when the game is another, or its position is. */
    public void positionChanged() {
        checkedFine = false;
        chooseCard();
        refresh();
    }

    public void showTime() {
        header.showTime();
    }

    @Override
    public void digit(int digit, Optional<Mode> mode) {
        session.write(mode.orElse(session.mode()), digit);
    }

    @Override
    public void erase() {
        session.erase();
    }

    @Override
    public void pressed(Candidate place, boolean secondary) {
        if (session.isPaused()) {
            session.setBreak(Session.Break.PAUSED, false);
        } else if (preferences.get(Settings.DIGIT_FIRST) && session.pickedDigit() != 0) {
            session.write(secondary ? Mode.NOTE : session.mode(), session.pickedDigit());
        } else if (secondary) {
            session.write(Mode.NOTE, place.digit());
        }
    }

    @Override
    public void refresh() {
        if (session.isPaused()) {
            checkedFine = false;
            showCard(null);
        }
        header.refresh();
        controls.refresh();
        fitKeypad();
        if (session.isPaused()) {
            board.cover(text.get("paused"));
        } else {
            Overlay overlay = hints.isOpen() ? hintCard().overlay() : Overlay.NONE;
            board.show(new Scene(position(), highlights(), overlay), isHinting());
        }
    }

    @Override
    public Position position() {
        return session.game().position();
    }

    @Override
    public void doLayout() {
        super.doLayout();
        fitKeypad();
    }

    private void keypadPressed(int digit) {
        CellSet writable = session.selection().cells().minus(position().givens().filled());
        boolean nowhereToWrite = writable.isEmpty() && session.mode() != Mode.COLOUR;
        if (preferences.get(Settings.DIGIT_FIRST) || nowhereToWrite) {
            session.pick(digit);
        } else {
            session.write(session.mode(), digit);
        }
    }

    private void escape() {
        if (isHinting()) {
            hints.close();
        } else if (session.pickedDigit() != 0) {
            session.pick(0);
        } else {
            session.selection().select(session.selection().cursor());
        }
    }

    private void enter() {
        if (isHinting()) {
            hints.proceed();
        }
    }

    private Highlights highlights() {
        if (session.game().isWon()) {
            return Highlights.NONE;
        }

        Grid solution = session.game().puzzle().solution();
        CellSet selected = session.selection().cells();
        boolean single = selected.size() == 1 && !isHinting();
        int digit = single && preferences.get(Settings.HIGHLIGHT_DIGITS)
                ? position().digit(selected.first())
                : 0;
        boolean showMistakes = preferences.get(Settings.CHECKING) == Checking.MISTAKES || session.isSolutionShown();
        return new Highlights(
                selected,
                single && preferences.get(Settings.HIGHLIGHT_PEERS)
                        ? selected.first().peers()
                        : CellSet.NONE,
                session.pickedDigit() != 0 ? session.pickedDigit() : digit,
                preferences.get(Settings.CHECKING) == Checking.NOTHING
                        ? CellSet.NONE
                        : position().grid().conflicts(),
                showMistakes ? position().wrongEntries(solution) : CellSet.NONE,
                session.isSolutionShown() && !isHinting() ? solution : Grid.EMPTY);
    }

    /** Announces the move, and lights up the houses that it completes. */
    public void moved(Position before) {
        positionChanged();
        Grid grid = position().grid();
        CellSet entered = grid.filled().minus(before.grid().filled());
        if (session.game().isWon()) {
            board.celebrate(CellSet.ALL, session.selection().cursor());
            announce(text.get(
                    "won.announce", Messages.time(session.game().clock().millis())));
            return;
        }
        if (entered.size() == 1 && preferences.get(Settings.CHECKING) != Checking.NOTHING) {
            CellSet sound = grid.filled().minus(grid.conflicts());
            entered.first().houses().stream()
                    .map(House::cells)
                    .filter(sound::containsAll)
                    .reduce(CellSet::union)
                    .ifPresent(complete -> board.celebrate(complete, entered.first()));
        }
        CellSet changed = CellSet.where(cell -> before.digit(cell) != position().digit(cell));
        announce(board.describe(
                changed.isEmpty()
                        ? CellSet.where(
                                cell -> !before.at(cell).equals(position().at(cell)))
                        : changed));
        if (entered.size() > 0 && grid.cellsWith(0).isEmpty()) {
            tell.accept(text.get("full-but-wrong"));
        }
    }

    /** The hint card is built when it is first wanted, which keeps it out of the program's start. */
    private HintCard hintCard() {
        if (hintCard == null) {
            hintCard = new HintCard(text, hints, session, navigator, this, this::showHint);
        }
        return hintCard;
    }

    private boolean isHinting() {
        return hints.isOpen() || checkedFine;
    }

    private void hintChanged() {
        checkedFine = false;
        chooseCard();
        showHint();
    }

    private void showHint() {
        showCard(isHinting() ? hintCard() : null);
        refresh();
        if (isHinting()) {
            announce(hintCard().words());
        }
    }

    private void chooseCard() {
        if (session.game().isWon()) {
            WinCard card = new WinCard(text, session.game(), games, navigator);
            records.statistics(statistics -> card.compare(statistics, records.today()));
            showCard(card);
        } else {
            hints.stages().hint().ifPresent(hint -> hintCard().show(hint));
            showCard(hints.isOpen() ? hintCard() : null);
        }
    }

    private void showCard(@Nullable JComponent card) {
        if (card != null ? cardSlot.isAncestorOf(card) : cardSlot.getComponentCount() == 0) {
            return;
        }
        focusBoard();
        cardSlot.removeAll();
        if (card != null) {
            // While it was put away, the card may have missed a change of theme.
            SwingUtilities.updateComponentTreeUI(card);
            cardSlot.add(card);
        }
        side.revalidate();
        side.repaint();
    }

    private void fitKeypad() {
        controls.setCompact(isHinting() && side.getHeight() < UIScale.scale(ROOM_FOR_BOTH));
    }
}
