package nonet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program as a process of its own, with real standard streams. */
class MainTest {
    private record Ending(int status, String err) {}

    @TempDir
    Path folder;

    private Path puzzle;

    @BeforeEach
    void writePuzzle() throws IOException {
        puzzle = Files.writeString(folder.resolve("a.txt"), Samples.EASY.givens() + "\n");
    }

    @Test
    void direct3dIsOffUnlessThePlayerHasChosen() {
        Properties untouched = new Properties();
        Main.turnOffDirect3d(untouched);
        assertThat(untouched).isEqualTo(Map.of("sun.java2d.d3d", "false"));

        for (String choice : List.of("sun.java2d.d3d", "sun.java2d.d3d.onscreen", "sun.java2d.noddraw")) {
            Properties chosen = new Properties();
            chosen.setProperty(choice, "true");
            Main.turnOffDirect3d(chosen);
            assertThat(chosen).isEqualTo(Map.of(choice, "true"));
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"generate --count 1000000", "classic", "convert --to opensudoku a.txt", "--help"})
    void aFullDiskIsReportedOnce(String command) throws Exception {
        Ending ending = end(nonet(command).redirectOutput(new File("/dev/full")).start());

        assertThat(ending.status).isEqualTo(2);
        assertThat(ending.err.lines()).singleElement().asString().startsWith("nonet: the output could not be written");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() throws Exception {
        Process process = nonet("generate --count 1000000").start();
        process.getInputStream().close();

        assertThat(end(process)).isEqualTo(new Ending(2, ""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBookDoesNotReplaceTheFileOnStandardInput() throws Exception {
        Ending ending =
                end(nonet("print --output a.txt").redirectInput(puzzle.toFile()).start());

        assertThat(ending.err).contains("a.txt is also the input");
        assertThat(puzzle).hasContent(Samples.EASY.givens().toString());
    }

    private ProcessBuilder nonet(String arguments) {
        return JavaProcess.of(Main.class, arguments.split(" ")).directory(folder.toFile());
    }

    private static Ending end(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Ending(process.waitFor(), err);
    }
}
