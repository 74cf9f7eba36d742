package nonet.ui.model;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.game.Pairs;
import nonet.game.Position;

/** The two views of either-or choices. They are settings, so they hold in every mode and for every game. */
public final class PairViews {
    private final Session session;
    private final Settings settings;

    public PairViews(Session session, Settings settings) {
        this.session = session;
        this.settings = settings;
    }

    public boolean showsCells() {
        return settings.get(Setting.TWO_CANDIDATES);
    }

    public void toggleCells() {
        settings.toggle(Setting.TWO_CANDIDATES);
    }

    /** The digit whose conjugate pairs show, or 0. */
    public int digit() {
        return settings.get(Setting.CONJUGATES) ? lastDigit() : 0;
    }

    /** The view opens on the highlighted digit if there is one, and otherwise on the digit that it had. */
    public void toggleConjugates() {
        if (digit() == 0 && session.pen().pickedDigit() != 0) {
            settings.set(Setting.CONJUGATE_DIGIT, session.pen().pickedDigit());
        }
        settings.toggle(Setting.CONJUGATES);
    }

    /** Shows the pairs of this digit or, if they show already, none. */
    public void choose(int digit) {
        boolean other = digit != digit();
        settings.set(Setting.CONJUGATE_DIGIT, digit);
        settings.set(Setting.CONJUGATES, other);
    }

    /** The digit after the one that shows, or the first. */
    public int nextDigit() {
        return digit() % size() + 1;
    }

    /** An open view goes along when the player highlights another digit. */
    public void followHighlight() {
        if (digit() != 0 && session.pen().pickedDigit() != 0) {
            settings.set(Setting.CONJUGATE_DIGIT, session.pen().pickedDigit());
        }
    }

    public Pairs pairs() {
        Position position = session.position();
        return new Pairs(
                showsCells() ? Pairs.cellsWithTwo(position) : CellSet.NONE,
                digit() == 0 ? List.of() : Pairs.conjugates(position, digit()));
    }

    /** The digit may have been chosen on a larger board. */
    private int lastDigit() {
        return Math.min(settings.get(Setting.CONJUGATE_DIGIT), size());
    }

    private int size() {
        return session.game().position().rules().size();
    }
}
