package nonet.ui.home;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.ArrowKeys;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Dialogs;

/** All the boards, for a dialog that closes when one is chosen. Below them stands the rule of the one that is pointed at. */
public final class Gallery extends JPanel {
    private static final int COLUMNS = 6;

    public Gallery(Messages text, Preset current, Consumer<Preset> chosen) {
        super(new MigLayout("insets 0, wrap", "[0:660, grow, fill]", "[0:330, grow, fill]8[40!, fill]"));
        Caption rule = new Caption("quiet", 2, RulesText.sentence(text, current));
        rule.setName("gallery.rule");
        JPanel tiles = new JPanel(new GridLayout(0, COLUMNS, UIScale.scale(8), UIScale.scale(8)));
        for (Preset preset : Preset.OFFERED) {
            BoardTile tile = new BoardTile(text, "gallery", preset, choice -> {
                Dialogs.close(this);
                chosen.accept(choice);
            });
            tile.showChoice(current);
            tile.setToolTipText(null);
            tile.addChangeListener(event -> {
                if (tile.getModel().isRollover()) {
                    rule.setText(RulesText.sentence(text, preset));
                }
            });
            tile.addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    rule.setText(RulesText.sentence(text, preset));
                }
            });
            tiles.add(tile);
            if (preset == current) {
                SwingUtilities.invokeLater(tile::requestFocusInWindow);
            }
        }
        add(tiles, "w 0:0, h 0:0");
        add(rule);
        ArrowKeys.install(this);
    }
}
