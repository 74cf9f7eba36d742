package nonet.ui.exchange;

import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemFileChooser.FileNameExtensionFilter;
import java.awt.Component;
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
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.UIManager;
import nonet.storage.AtomicFiles;
import nonet.text.FileErrorText;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Worker;
import nonet.ui.model.Preferences;
import nonet.ui.model.Settings;

/** The system's dialogs for opening and saving. They start in the folder used last. */
public final class FileDialogs {
    /** A kind of file that can be saved. */
    record Kind(String name, String extension) {}

    /** Where to save, and as which of the kinds. */
    record Target(Path file, Kind kind) {}

    /** What to write into a file. */
    interface Content {
        byte[] bytes() throws IOException;
    }

    private final Messages text;
    private final Dialogs dialogs;
    private final Preferences preferences;
    private final Worker worker;
    private final Consumer<String> tell;

    public FileDialogs(Messages text, Dialogs dialogs, Preferences preferences, Worker worker, Consumer<String> tell) {
        this.text = text;
        this.dialogs = dialogs;
        this.preferences = preferences;
        this.worker = worker;
        this.tell = tell;
    }

    Optional<Path> open() {
        SystemFileChooser chooser = chooser("file.open");
        return chosen(chooser, chooser.showOpenDialog(dialogs.owner()));
    }

    Optional<Target> save(List<Kind> kinds) {
        return save(dialogs.owner(), kinds);
    }

    Optional<Target> save(Component owner, List<Kind> kinds) {
        SystemFileChooser chooser = chooser("file.save");
        Map<SystemFileChooser.FileFilter, Kind> filters = new LinkedHashMap<>();
        kinds.forEach(kind -> filters.put(new FileNameExtensionFilter(kind.name, kind.extension), kind));
        chooser.setAcceptAllFileFilterUsed(false);
        filters.keySet().forEach(chooser::addChoosableFileFilter);
        chooser.setFileFilter(filters.keySet().iterator().next());
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), "sudoku"));
        return chosen(chooser, chooser.showSaveDialog(owner))
                .map(file -> target(file, filters.getOrDefault(chooser.getFileFilter(), kinds.get(0)), kinds));
    }

    /** An extension that was typed wins over the filter. One that is added must not land on another file unasked. */
    static Target target(Path file, Kind selected, List<Kind> kinds) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        Optional<Kind> typed = Stream.concat(Stream.of(selected), kinds.stream())
                .filter(kind -> name.endsWith("." + kind.extension))
                .findFirst();
        if (typed.isPresent()) {
            return new Target(file, typed.get());
        }
        Path free = Path.of(file + "." + selected.extension);
        for (int copy = 2; Files.exists(free); copy++) {
            free = Path.of(file + " (" + copy + ")." + selected.extension);
        }
        return new Target(free, selected);
    }

    /** Writes in the background, and says how it went. */
    void write(Path file, Content content) {
        worker.run(
                () -> {
                    try {
                        AtomicFiles.replace(file, content.bytes());
                        return text.get("file.saved", file);
                    } catch (IOException failure) {
                        return text.get("file.not-saved", file, FileErrorText.of(text, file, failure));
                    }
                },
                tell);
    }

    private SystemFileChooser chooser(String titleKey) {
        // Where there is no system dialog Swing's own appears, and Swing has no Russian.
        ResourceBundle texts = text.bundle("swing");
        texts.keySet().forEach(key -> UIManager.put(key, texts.getString(key)));
        String folder = preferences.get(Settings.LAST_FOLDER);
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
            preferences.set(Settings.LAST_FOLDER, Objects.requireNonNullElse(file.getParent(), ""));
            return Optional.of(path);
        } catch (InvalidPathException impossible) {
            tell.accept(text.get("file.bad-name", file));
            return Optional.empty();
        }
    }
}
