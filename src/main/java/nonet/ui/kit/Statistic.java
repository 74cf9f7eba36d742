package nonet.ui.kit;

import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A number with a word or two beneath it. */
public final class Statistic extends JPanel {
    private final Caption number = new Caption("title", "").centred();
    private final Caption words = new Caption("quiet", "").centred();

    public Statistic(String name) {
        super(new MigLayout("insets 0, wrap, gap 0, aligny center", "[0:0, grow, fill]"));
        setOpaque(false);
        number.setName(name);
        add(number);
        add(words);
    }

    public void show(Object value, String meaning) {
        number.setText(value.toString());
        words.setText(meaning);
        number.getAccessibleContext().setAccessibleName(value + " " + meaning);
    }
}
