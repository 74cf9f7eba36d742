package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Design;
import nonet.game.CageSelection;
import nonet.game.Game;
import nonet.game.Mode;
import nonet.progress.LevelStatistics;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;
import nonet.ui.model.PlayInput;
import nonet.ui.model.Session;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import org.jspecify.annotations.Nullable;

/** The card at rest: how far the game is, two options that players look for, and help on demand. */
final class ProgressCard extends JPanel {
    /** Spare room goes below the options, unless the rules can use it. */
    private static final String ROWS = "[]8[]4[]2[grow, top][34!, fill]";

    private static final String ROWS_WITH_RULES = "[]8[0:0, grow, fill]4[]2[top][34!, fill]";

    private final Messages text;
    private final Session session;
    private final Settings settings;
    private final Caption left = new Caption("strong", "");
    private final Caption tally = new Caption("quiet", "");
    private final Caption pace = new Caption("quiet", 2, "");
    private final Prose rules;
    private final JProgressBar bar;
    private final JPanel middle = Widgets.panel("hidemode 3, wrap, gap 0 8, aligny top", "[0:0, grow, fill]", "");
    private @Nullable CagePanel cages;
    private final JCheckBox showMistakes;
    private final JCheckBox digitFirst;
    private final JButton back;
    private final JButton bookmark;
    private final List<JButton> actions;
    private final JPanel actionRow;

    ProgressCard(Messages text, Session session, Settings settings, PlayInput input, PlayCommands commands) {
        this.text = text;
        this.session = session;
        this.settings = settings;
        rules = new Prose(text, "play.rules").small();
        bar = Widgets.bar(text, "play.progress");
        showMistakes = Widgets.checkBox(text, "play.show-mistakes", this::toggleMistakes);
        digitFirst = Widgets.checkBox(text, "play.digit-first", input::toggleDigitFirst);
        back = Widgets.link(text, "play.return", session::returnToBookmark);
        Widgets.setGlyph(back, Glyph.UNDO);
        bookmark = Widgets.button(text, "play.bookmark", commands::bookmark);
        actions = List.of(
                Widgets.button(text, "play.check", commands::check),
                Widgets.button(text, "play.reveal", commands::reveal),
                bookmark);
        actions.forEach(action -> Widgets.styled("tight", action));
        actionRow = Widgets.panel("gap 6, fill", "", "");
        actions.forEach(action -> actionRow.add(action, "grow, wmin 0"));
        left.setName("play.left");
        tally.setName("play.tally");
        tally.setHorizontalAlignment(SwingConstants.RIGHT);
        pace.setName("play.pace");
        setLayout(new MigLayout("insets 14 16 14 16, wrap", "[0:0, grow, fill]", ROWS));
        Widgets.styled("card", this);
        JPanel counts = Widgets.panel("gap 0", "[38%!, fill][0:0, grow, fill]", "");
        counts.add(left);
        counts.add(tally);
        JPanel options = Widgets.panel("", "[]push[]", "");
        options.add(showMistakes);
        options.add(digitFirst);
        add(counts);
        middle.add(bar);
        middle.add(pace);
        middle.add(rules, "pushy, growy, hmin 0");
        add(middle);
        add(options);
        add(back, "growx 0");
        add(actionRow);
    }

    void refresh(LevelStatistics level) {
        Game game = session.game();
        left.setText(text.plural("play.left", session.achieved().cellsLeft()));
        bar.setValue(session.achieved().percentFilled());
        // The count would give a wrong digit away.
        String counts =
                (session.showsMistakes() ? mistakes(game) + " · " : "") + text.count("play.hints", game.hints());
        tally.setText(Character.toUpperCase(counts.charAt(0)) + counts.substring(1));
        pace.setText(pace(game, level));
        showMiddle(game, level.won() == 0);
        showMistakes.setSelected(session.showsMistakes());
        showMistakes.setEnabled(!session.hasLimit());
        bookmark.setVisible(settings.get(Setting.SOLVER_TOOLS));
        digitFirst.setSelected(settings.get(Setting.DIGIT_FIRST));
        back.setVisible(game.bookmark().isPresent());
        back.setEnabled(session.canReturnToBookmark());
        actions.forEach(action -> action.setEnabled(session.isPlayable()));
    }

    /** The part of the card above its buttons. */
    Rectangle noticeArea() {
        return new Rectangle(actionRow.getX(), 0, actionRow.getWidth(), actionRow.getY() - UIScale.scale(8));
    }

    /**
     * The rules of a board with lines, dots or a mix take the room below the bar. So do those of a small board, with how to
     * play, until the first win. Cages take that of the bar too: always in a Killer,
     * and in a mix while one of them is selected.
     */
    private void showMiddle(Game game, boolean beforeFirstWin) {
        Rules board = game.position().rules();
        boolean beginner = beforeFirstWin && board.size() < 9;
        boolean told = beginner
                || Preset.of(board).isMix()
                || Preset.MIXABLE.contains(game.kind().preset());
        boolean caged = !board.sums().isEmpty()
                && (!told
                        || !CageSelection.of(board, session.selection().cells())
                                .cages()
                                .isEmpty());
        if (caged && cages == null) {
            cages = new CagePanel(text, session);
            middle.add(cages);
        }
        bar.setVisible(!caged);
        pace.setVisible(!caged && !told);
        rules.setVisible(!caged && told);
        ((MigLayout) getLayout()).setRowConstraints(rules.isVisible() ? ROWS_WITH_RULES : ROWS);
        if (told) {
            rules.show(
                    String.join("\n", RulesText.eachRule(text, board.design())) + (beginner ? "\n" + howToPlay() : ""));
        }
        if (cages != null) {
            cages.setVisible(caged);
            if (caged) {
                cages.refresh();
            }
        }
    }

    private String pace(Game game, LevelStatistics level) {
        Design design = game.position().rules().design();

        if (design.size() > 9
                && !text.hasLetters()
                && game.isStarted()
                && level.usual().isEmpty()) {
            return text.get("play.how.large");
        }
        if (session.pen().mode() == Mode.NOTE && level.usual().isEmpty() && !settings.get(Setting.DIGIT_FIRST)) {
            return howToPlay();
        }

        if (level.usual().isPresent()) {
            return text.get(
                    "play.pace",
                    Messages.time(level.usual().getAsLong()),
                    Messages.time(level.best().getAsLong()));
        }
        return game.kind().preset() != Preset.CLASSIC
                ? RulesText.sentence(text, game.kind().preset())
                : howToPlay();
    }

    private String howToPlay() {
        return text.get(
                settings.get(Setting.DIGIT_FIRST)
                        ? "play.how.digit-first"
                        : session.pen().mode() == Mode.NOTE ? "play.how.notes" : "play.how");
    }

    private String mistakes(Game game) {
        return session.hasLimit() && game.mistakes() < Game.MISTAKE_LIMIT
                ? text.get("play.limit", game.mistakes(), Game.MISTAKE_LIMIT)
                : text.count("play.mistakes", game.mistakes());
    }

    /** A choice that the player makes here holds at every level. */
    private void toggleMistakes() {
        settings.set(
                Setting.CHECKING, session.showsMistakes() ? Setting.Checking.CONFLICTS : Setting.Checking.MISTAKES);
    }
}
