package nonet.ui.play;

import javax.swing.JPanel;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Widgets;

/** Says that the solution is on the board, and has the button that takes it away. */
final class SolutionCard extends JPanel {
    SolutionCard(Messages text, Runnable hide) {
        Widgets.card(this);
        Prose prose = new Prose(text, "solution.title");
        prose.show(text.get("solution.text"));
        add(new Caption("heading", text.get("solution.title")));
        add(prose, "pushy, growy");
        add(Widgets.primary(text, "solution.hide", hide), "h 34!");
    }
}
