package nonet.ui.model;

import java.util.List;
import nonet.engine.cell.CellSet;
import nonet.game.Pairs;
import nonet.game.Position;

/** The two views of either-or choices. They are settings, so they hold in every mode and for every game. */
public final class PairViews {
    private final Session session;
    private final Preferences preferences;

    public PairViews(Session session, Preferences preferences) {
        this.session = session;
        this.preferences = preferences;
    }

    public boolean showsCells() {
        return preferences.get(Settings.TWO_CANDIDATES);
    }

    public void toggleCells() {
        preferences.toggle(Settings.TWO_CANDIDATES);
    }

    /** The digit whose conjugate pairs show, or 0. */
    public int digit() {
        return preferences.get(Settings.CONJUGATES) ? lastDigit() : 0;
    }

    /** The view opens on the highlighted digit if there is one, and otherwise on the digit that it had. */
    public void toggleConjugates() {
        if (digit() == 0 && session.pickedDigit() != 0) {
            preferences.set(Settings.CONJUGATE_DIGIT, session.pickedDigit());
        }
        preferences.toggle(Settings.CONJUGATES);
    }

    /** Shows the pairs of this digit or, if they show already, none. */
    public void choose(int digit) {
        boolean other = digit != digit();
        preferences.set(Settings.CONJUGATE_DIGIT, digit);
        preferences.set(Settings.CONJUGATES, other);
    }

    /** The digit after the one that shows, or the first. */
    public int nextDigit() {
        return digit() % size() + 1;
    }

    /** An open view goes along when the player highlights another digit. */
    public void followHighlight() {
        if (digit() != 0 && session.pickedDigit() != 0) {
            preferences.set(Settings.CONJUGATE_DIGIT, session.pickedDigit());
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
        return Math.min(preferences.get(Settings.CONJUGATE_DIGIT), size());
    }

    private int size() {
        return session.game().position().rules().size();
    }
}
