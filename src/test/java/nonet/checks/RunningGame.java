package nonet.checks;

import java.awt.AWTException;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The built game in a process of its own, played through the real keyboard. It needs a screen. */
public final class RunningGame implements AutoCloseable {
    private static final int START_MILLIS = 2500;

    private final Process process;
    private final Robot robot = new Robot();

    public RunningGame(String jar, Path home, String... javaOptions) throws IOException, AWTException {
        ProcessBuilder command = Jar.java(javaOptions);
        command.command().addAll(List.of("-jar", jar));
        command.environment().put("NONET_HOME", home.toString());
        process = command.start();
        robot.delay(START_MILLIS);
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    /** Presses the keys together, and then waits. */
    public void press(int millis, int... keys) {
        Arrays.stream(keys).forEach(robot::keyPress);
        Arrays.stream(keys).forEach(robot::keyRelease);
        robot.delay(millis);
    }

    /** Kills the process, giving it no chance to tidy up. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
