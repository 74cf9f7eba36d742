package nonet.ui.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemFileChooser.ApproveContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.ui.exchange.FileDialogs.Kind;
import nonet.ui.exchange.FileDialogs.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDialogsTest {
    private static final Kind SDK = new Kind("SadMan", "sdk");
    private static final Kind PNG = new Kind("Picture", "png");

    private final List<String> questions = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aTypedExtensionWinsOverTheFilter() {
        assertThat(FileDialogs.target(folder.resolve("a.PNG"), SDK, List.of(SDK, PNG)))
                .isEqualTo(new Target(folder.resolve("a.PNG"), PNG));
    }

    @Test
    void anyOtherNameGetsTheExtensionOfTheFilter() {
        assertThat(FileDialogs.target(folder.resolve("a.1"), PNG, List.of(SDK, PNG)))
                .isEqualTo(new Target(folder.resolve("a.1.png"), PNG));
    }

    @Test
    void thePlayerDecidesWhetherAnAddedExtensionReplacesAFile() throws IOException {
        Files.createFile(folder.resolve("a.sdk"));

        assertThat(maySave("a", "Yes")).isTrue();
        assertThat(maySave("a", "No")).isFalse();
        assertThat(maySave("a", "the dialog is closed")).isFalse();
        assertThat(questions).hasSize(3).containsOnly("The file “a.sdk” already exists. Replace it?");
    }

    @Test
    void weDoNotAskAboutANewFileOrOneThatTheDialogHasAskedAbout() throws IOException {
        Files.createFile(folder.resolve("a.sdk"));

        assertThat(maySave("b", "No")).isTrue();
        assertThat(maySave("a.sdk", "No")).isTrue();
        assertThat(questions).isEmpty();
    }

    private boolean maySave(String typed, String answer) {
        ApproveContext dialog = new ApproveContext() {
            @Override
            public int showMessageDialog(int type, String question, String more, int usual, String... buttons) {
                questions.add(question);
                return List.of(buttons).indexOf(answer);
            }
        };
        return FileDialogs.maySave(
                new Messages(Language.ENGLISH), folder.resolve(typed).toFile(), SDK, List.of(SDK, PNG), dialog);
    }
}
