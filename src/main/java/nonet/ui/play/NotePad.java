package nonet.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JPopupMenu;
import nonet.game.Mode;
import nonet.text.Messages;
import nonet.ui.board.BoardPanel;
import nonet.ui.board.Keypad;
import nonet.ui.model.PlayInput;
import nonet.ui.model.Session;

/** The keys that a right click opens at a cell of a board above 9×9, whose cells are too small to click a note's place in. */
final class NotePad {
    private NotePad() {}

    /** The pad stays open for further notes until the player clicks elsewhere. */
    static void show(Messages text, BoardPanel board, Session session, PlayInput input) {
        Keypad keys = new Keypad(text, input::keyRightClicked);
        keys.onRightClick(input::keyRightClicked);
        keys.show(session.achieved().grid(), Mode.NOTE, 0, true);
        Runnable showNotes =
                () -> keys.showDown(session.position().notes(session.selection().cursor()));
        showNotes.run();
        keys.afterEachKey(showNotes);
        keys.setName("note-pad");
        keys.setPreferredSize(UIScale.scale(new Dimension(160, 130)));
        JPopupMenu popup = new JPopupMenu();
        int margin = UIScale.scale(5);
        keys.setBorder(BorderFactory.createEmptyBorder(0, margin, 0, margin));
        popup.add(keys);
        Rectangle cell = board.cellBounds(session.selection().cursor());
        popup.show(board, cell.x + cell.width, cell.y);
    }
}
