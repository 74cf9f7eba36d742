import com.formdev.flatlaf.FlatLightLaf;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** The least that a FlatLaf program can do, as a yardstick for the game's start. */
public final class BareFrame {
    public static void main(String[] arguments) {
        // The game does the same.
        System.setProperty("sun.java2d.d3d", "false");
        SwingUtilities.invokeLater(() -> {
            FlatLightLaf.setup();
            JFrame frame = new JFrame("Nonet Sudoku");
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.setSize(1000, 680);
            frame.setVisible(true);
        });
    }
}
