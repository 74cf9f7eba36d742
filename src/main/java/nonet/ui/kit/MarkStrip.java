package nonet.ui.kit;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.UIManager;

/**
 * Signs along a slider, with a lane for each kind. Marks of one kind that would overlap are drawn as one sign with their
 * number, and a click on a sign goes to its first mark.
 */
public final class MarkStrip extends JPanel {
    /** One kind of mark: its sign, the key of its colour, and its places in rising order. */
    public record Lane(String sign, String colourKey, List<Integer> places) {}

    /** Marks drawn as one. */
    record Cluster(int firstPlace, int count) {}

    private static final int LANE_HEIGHT = 14;
    private static final int SIGN_WIDTH = 28;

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
    protected void paintComponent(Graphics g) {
        g.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, UIScale.scale(12f)));
        FontMetrics metrics = g.getFontMetrics();
        for (int index = 0; index < lanes.size(); index++) {
            Lane lane = lanes.get(index);
            g.setColor(UIManager.getColor(lane.colourKey));
            for (Cluster cluster : clusters(lane)) {
                String words = lane.sign + (cluster.count > 1 ? cluster.count : "");
                int left = Math.min(
                        xOf(cluster.firstPlace) - metrics.stringWidth(lane.sign) / 2,
                        getWidth() - metrics.stringWidth(words));
                FlatUIUtils.drawString(this, g, words, left, UIScale.scale((index + 1) * LANE_HEIGHT - 3));
            }
        }
    }

    private List<Cluster> clusters(Lane lane) {
        return clusters(lane.places, this::xOf, UIScale.scale(SIGN_WIDTH));
    }

    private int xOf(int place) {
        int inset = UIScale.scale(TRACK_INSET);
        return inset + (getWidth() - 2 * inset) * place / Math.max(1, slider.getMaximum());
    }
}
