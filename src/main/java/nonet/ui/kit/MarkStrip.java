package nonet.ui.kit;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.UIManager;
import nonet.render.BoardPainter;

/**
 * Ticks along a slider, with a lane for each kind and its sign at the start. Marks that would touch are drawn as one
 * taller tick, and a click goes to the nearest.
 */
public final class MarkStrip extends JPanel {
    /** One kind of mark: its sign, the key of its colour, and its places in rising order. */
    public record Lane(String sign, String colourKey, List<Integer> places) {}

    /** Marks drawn as one. */
    record Cluster(int firstPlace, int count) {}

    private static final int LANE_HEIGHT = 14;
    private static final int TICK_PITCH = 6;

    /** How far a slider's track starts from its edge. */
    private static final int TRACK_INSET = 9;

    private final JSlider slider;
    private List<Lane> lanes = List.of();

    MarkStrip(JSlider slider) {
        this.slider = slider;
        setOpaque(false);
        setPreferredSize(new Dimension());
        setMinimumSize(new Dimension());
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int lane = event.getY() / UIScale.scale(LANE_HEIGHT);
                if (lane < lanes.size()) {
                    clusters(lanes.get(lane)).stream()
                            .min(Comparator.comparingInt(cluster -> Math.abs(xOf(cluster.firstPlace) - event.getX())))
                            .ifPresent(cluster -> slider.setValue(cluster.firstPlace));
                }
            }
        });
    }

    void show(List<Lane> all) {
        lanes = all.stream().filter(lane -> !lane.places.isEmpty()).toList();
        setPreferredSize(new Dimension(0, lanes.size() * UIScale.scale(LANE_HEIGHT)));
        setMinimumSize(getPreferredSize());
        revalidate();
    }

    /** Groups the places so that the first of each group is at least {@code width} from the first of the next. */
    static List<Cluster> clusters(List<Integer> places, IntUnaryOperator position, int width) {
        List<Cluster> clusters = new ArrayList<>();
        for (int place : places) {
            int last = clusters.size() - 1;
            if (last >= 0 && position.applyAsInt(place) - position.applyAsInt(clusters.get(last).firstPlace) < width) {
                clusters.set(last, new Cluster(clusters.get(last).firstPlace, clusters.get(last).count + 1));
            } else {
                clusters.add(new Cluster(place, 1));
            }
        }
        return clusters;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = BoardPainter.smooth(graphics);
        g.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, UIScale.scale(13f)));
        int width = UIScale.scale(3);
        for (int index = 0; index < lanes.size(); index++) {
            Lane lane = lanes.get(index);
            int middle = UIScale.scale(index * LANE_HEIGHT + LANE_HEIGHT / 2);
            g.setColor(UIManager.getColor("Card.border"));
            g.fillRect(xOf(0), middle, xOf(slider.getMaximum()) - xOf(0), 1);
            g.setColor(UIManager.getColor(lane.colourKey));
            FlatUIUtils.drawString(
                    this,
                    g,
                    lane.sign,
                    (slider.getX() - g.getFontMetrics().stringWidth(lane.sign)) / 2,
                    middle + UIScale.scale(5));
            for (Cluster cluster : clusters(lane)) {
                int height = UIScale.scale(cluster.count > 1 ? 12 : 8);
                g.fillRoundRect(xOf(cluster.firstPlace) - width / 2, middle - height / 2, width, height, width, width);
            }
        }
        g.dispose();
    }

    private List<Cluster> clusters(Lane lane) {
        return clusters(lane.places, this::xOf, UIScale.scale(TICK_PITCH));
    }

    private int xOf(int place) {
        int inset = UIScale.scale(TRACK_INSET);
        return slider.getX() + inset + (slider.getWidth() - 2 * inset) * place / Math.max(1, slider.getMaximum());
    }
}
