package nonet.bench;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import nonet.checks.Jar;

/** Runs a main class, and exits as soon as its window has been painted.  */
public final class FirstPaint {
    private FirstPaint() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Class.forName(arguments[0]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        new AWTEventListener() {
                            @Override
                            public void eventDispatched(AWTEvent event) {
                                if (event.getID() == WindowEvent.WINDOW_OPENED) {
                                    JRootPane page = ((JFrame) event.getSource()).getRootPane();
                                    page.paintImmediately(page.getBounds());
                                    Toolkit.getDefaultToolkit().sync();
                                    System.out.println("painted");
                                    new Thread(() -> System.exit(0)).start();
                                }
                            }
                        },
                        AWTEvent.WINDOW_EVENT_MASK);
    }

    /** The milliseconds until a new process has painted the main class's window. */
    static double time(Path home, Class<?> main, String... javaOptions) throws IOException, InterruptedException {
        ProcessBuilder command = Jar.java(javaOptions);
        command.command().addAll(List.of(FirstPaint.class.getName(), main.getName()));
        command.environment().put("NONET_HOME", home.toString());
        long begun = System.nanoTime();
        Process process = command.start();
        if (process.getInputStream().read() < 0) {
            throw new IOException(main + " painted nothing");
        }
        double millis = (System.nanoTime() - begun) / 1e6;
        process.waitFor();
        return millis;
    }
}
