package nonet.ui.home;

import java.util.function.Consumer;
import javax.swing.JComponent;
import net.miginfocom.swing.MigLayout;
import nonet.engine.grid.Preset;
import nonet.text.Messages;
import nonet.text.RulesText;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;

/** A kind of board, with its picture and its name. */
final class BoardTile extends Tile {
    private final Messages text;
    private final Preset preset;

    /** The tile's name is the prefix, a dot and the preset's id. */
    BoardTile(Messages text, String prefix, Preset preset, Consumer<Preset> chosen) {
        super(
                Messages.key(prefix, preset),
                text.of("variant", preset) + ". " + RulesText.sentence(text, preset),
                RulesText.sentence(text, preset),
                () -> chosen.accept(preset));
        this.text = text;
        this.preset = preset;
        fill(this, new BoardIcon(preset), text.of("variant", preset));
    }

    /** Lays out a tile as a picture above a word. */
    static void fill(Tile tile, JComponent picture, String word) {
        tile.setLayout(new MigLayout("insets 6 0 4 0, wrap, gap 2", "[0:0, grow, fill]", "[0:0, grow, fill][]"));
        tile.add(picture, "gapx 4 4");
        tile.add(new Caption("tiny", word).centred());
    }

    Preset preset() {
        return preset;
    }

    void showChoice(Preset chosen) {
        Widgets.styled(preset == chosen ? "chosenTile" : "tile", this);
        getAccessibleContext()
                .setAccessibleDescription(text.get(preset == chosen ? "home.board.chosen" : "home.board.other"));
    }
}
