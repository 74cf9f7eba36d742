package nonet.ui.editor;

import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JTextField;
import nonet.game.Draft;
import nonet.game.Source;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Widgets;

/** Asks for the title and the author of the puzzle in the editor. */
public final class TitleDialog {
    private static final int MOST_LETTERS = 80;

    private TitleDialog() {}

    public static void show(Messages text, Dialogs dialogs, Draft draft) {
        JTextField title = new JTextField(draft.source().title());
        JTextField author = new JTextField(draft.source().author());
        JPanel form = Widgets.panel("wrap 2", "[]12[280, grow, fill]", "");
        Forms.field(form, text, "editor.title", title);
        Forms.field(form, text, "editor.author", author);
        dialogs.show("editor.name", form, "cancel", Widgets.button(text, "editor.name.keep", () -> {
            draft.setSource(Source.titled(words(title), words(author)));
            Dialogs.close(form);
        }));
    }

    private static String words(JTextField field) {
        return field.getText()
                .strip()
                .codePoints()
                .limit(MOST_LETTERS)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
