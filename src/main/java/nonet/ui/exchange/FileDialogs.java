package nonet.ui.exchange;

import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemFileChooser.FileNameExtensionFilter;
import java.awt.Component;
import java.awt.Desktop;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import nonet.storage.OutputFile;
import nonet.text.FileErrorText;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.model.Notices;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Waits;

/** The system's dialogs for opening and saving. They start in the folder used last. */
public final class FileDialogs {
    /** A kind of file that can be saved. */
    public record Kind(String name, String extension) {}

    /** Where to save, and as which of the kinds. */
    public record Target(Path file, Kind kind) {}

    /** What to write into a file. */
    public interface Content {
        byte[] bytes() throws IOException;
    }

    private final Messages text;
    private final Dialogs dialogs;
    private final Settings settings;
    private final Waits waits;
    private final Consumer<String> tell;

    public FileDialogs(Messages text, Dialogs dialogs, Settings settings, Waits waits, Consumer<String> tell) {
        this.text = text;
        this.dialogs = dialogs;
        this.settings = settings;
        this.waits = waits;
        this.tell = tell;
    }

    Optional<Path> open() {
        SystemFileChooser chooser = chooser("file.open");
        return chosen(chooser, dialogs.await(() -> chooser.showOpenDialog(dialogs.owner())));
    }

    Optional<Target> save(List<Kind> kinds) {
        return save(dialogs.owner(), kinds);
    }

    public Optional<Target> save(Component owner, List<Kind> kinds) {
        SystemFileChooser chooser = chooser("file.save");
        Map<SystemFileChooser.FileFilter, Kind> filters = new LinkedHashMap<>();
        kinds.forEach(kind -> filters.put(new FileNameExtensionFilter(kind.name, kind.extension), kind));
        chooser.setAcceptAllFileFilterUsed(false);
        filters.keySet().forEach(chooser::addChoosableFileFilter);
        chooser.setFileFilter(filters.keySet().iterator().next());
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), "sudoku"));
        // Given any extension here, Windows adds that of the selected filter to a name that has none.
        chooser.putPlatformProperty(SystemFileChooser.WINDOWS_DEFAULT_EXTENSION, kinds.get(0).extension);
        Supplier<Kind> selected = () -> filters.getOrDefault(chooser.getFileFilter(), kinds.get(0));
        chooser.setApproveCallback((files, dialog) -> maySave(text, files[0], selected.get(), kinds, dialog)
                ? SystemFileChooser.APPROVE_OPTION
                : SystemFileChooser.CANCEL_OPTION);
        return chosen(chooser, dialogs.await(() -> chooser.showSaveDialog(owner)))
                .map(file -> target(file, selected.get(), kinds));
    }

    /** A typed extension decides the kind. A name with none of ours gets the extension of the selected kind. */
    static Target target(Path file, Kind selected, List<Kind> kinds) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        Optional<Kind> typed = Stream.concat(Stream.of(selected), kinds.stream())
                .filter(kind -> name.endsWith("." + kind.extension))
                .findFirst();
        return typed.map(kind -> new Target(file, kind))
                .orElseGet(() -> new Target(Path.of(file + "." + selected.extension), selected));
    }

    /**
     * Asks before a file is replaced whose name is the typed one plus an extension. The dialog itself asks only about
     * the name as typed. On "No" it stays open.
     */
    static boolean maySave(
            Messages text, File typed, Kind selected, List<Kind> kinds, SystemFileChooser.ApproveContext dialog) {
        Path file;
        try {
            file = target(typed.toPath(), selected, kinds).file();
        } catch (InvalidPathException impossible) {
            dialog.showMessageDialog(JOptionPane.WARNING_MESSAGE, text.get("file.bad-name", typed), null, 0);
            return false;
        }
        if (file.equals(typed.toPath()) || !Files.exists(file)) {
            return true;
        }
        ResourceBundle swing = text.bundle("swing");
        String[] answers = {swing.getString("OptionPane.yesButtonText"), swing.getString("OptionPane.noButtonText")};
        String question = text.get("file.replace", String.valueOf(file.getFileName()));
        return dialog.showMessageDialog(JOptionPane.WARNING_MESSAGE, question, null, 1, answers) == 0;
    }

    /** Writes in the background, and says how it went. */
    public void write(Path file, Content content) {
        waits.output("wait.saving", () -> {
            try {
                byte[] bytes = content.bytes();
                if (Thread.interrupted()) {
                    throw new CancellationException();
                }
                OutputFile.write(file, bytes);
                return new Waits.Outcome(
                        false,
                        text.get("file.saved", file),
                        Optional.of(new Notices.Offer("file.show", () -> launch(file))));
            } catch (IOException failure) {
                return new Waits.Outcome(true, text.get("file.not-saved", file, FileErrorText.of(text, file, failure)));
            }
        });
    }

    /** Opens a file in the program that the system has for it. */
    private void launch(Path file) {
        waits.run(
                "wait.launching",
                () -> {
                    try {
                        Desktop.getDesktop().open(file.toFile());
                        return true;
                    } catch (IOException | IllegalArgumentException | UnsupportedOperationException failure) {
                        return false;
                    }
                },
                opened -> {
                    if (!opened) {
                        tell.accept(text.get("file.not-shown", file));
                    }
                },
                () -> {});
    }

    private SystemFileChooser chooser(String titleKey) {
        // Where there is no system dialog Swing's own appears, and Swing has no Russian.
        ResourceBundle texts = text.bundle("swing");
        texts.keySet().forEach(key -> UIManager.put(key, texts.getString(key)));
        String folder = settings.get(Setting.LAST_FOLDER);
        SystemFileChooser chooser = new SystemFileChooser(folder.isEmpty() ? System.getProperty("user.home") : folder);
        chooser.setDialogTitle(text.get(titleKey));
        return chooser;
    }

    private Optional<Path> chosen(SystemFileChooser chooser, int answer) {
        if (answer != SystemFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        File file = chooser.getSelectedFile().getAbsoluteFile();
        try {
            Path path = file.toPath();
            settings.set(Setting.LAST_FOLDER, Objects.requireNonNullElse(file.getParent(), ""));
            return Optional.of(path);
        } catch (InvalidPathException impossible) {
            tell.accept(text.get("file.bad-name", file));
            return Optional.empty();
        }
    }
}
