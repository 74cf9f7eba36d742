package nonet.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nonet.ui.model.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimpleFirstTest extends WindowTest {
    @Test
    void aNewPlayerSeesNoSolverToolsButTheirKeysWork() {
        assertThat(List.of("mode.corner", "mode.colour", "play.bookmark")).noneMatch(this::isShowing);
        press("N", "4", "N", "X", "5", "B", "Z");
        assertThat(position().notes(blanks().get(0))).containsExactly(4);
        assertThat(position().corners(blanks().get(0))).containsExactly(5);
        assertThat(isShowing("play.return")).isTrue();
        press("ctrl E");
        assertThat(isShowing("back")).isTrue();
        press("ESCAPE");
        menu("menu.solver-tools");
        assertThat(List.of("mode.corner", "mode.colour", "play.bookmark")).allMatch(this::isShowing);
        click("mode.colour");
        menu("menu.solver-tools");
        assertThat(isShowing("mode.colour")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"sample.json, saved-v1, true", "ae296e22aec6a236.json, saved-v2, false"})
    void anEarlierPlayerHasTheToolsIfTheirGamesUsedThem(String game, String release, boolean expected)
            throws IOException {
        quit();
        Path data = folder.resolve("data");
        Files.move(data, folder.resolve("first start"));
        Path samples = Path.of("src/test/resources");
        Files.copy(
                samples.resolve(release + "/games/" + game),
                Files.createDirectories(data.resolve("finished")).resolve(game));
        Files.copy(samples.resolve("saved-v1/settings.json"), data.resolve("settings.json"));
        start();
        await(() -> onEdt(() -> app.services().settings().has(Setting.SOLVER_TOOLS)));
        assertThat(onEdt(() -> app.services().settings().get(Setting.SOLVER_TOOLS)))
                .isEqualTo(expected);
    }

    @Test
    void arrowsMoveBetweenHomesTiles() {
        click("home");
        robot.focusAndWaitForFocusGain(robot.finder().findByName("home.easy"));
        List<String> visited = new ArrayList<>();
        for (String arrow : List.of("RIGHT", "DOWN", "LEFT", "DOWN", "RIGHT")) {
            press(arrow);
            visited.add(onEdt(() -> app.window().getFocusOwner().getName()));
        }
        assertThat(visited).containsExactly("home.medium", "home.master", "home.expert", "home.own", "home.progress");
    }
}
