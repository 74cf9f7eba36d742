package nonet.ui.exchange;

import java.awt.datatransfer.Transferable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.format.Contents;
import nonet.format.FormatException;
import nonet.format.Imported;
import nonet.format.PuzzleReader;
import nonet.game.Origin;
import nonet.game.Source;
import nonet.picture.PictureFormat;
import nonet.storage.InputFile;
import nonet.storage.PuzzleCollection;
import nonet.text.FileErrorText;
import nonet.text.Messages;
import nonet.ui.model.GameOpener;
import nonet.ui.model.Notices;

/** Opens what the player brings. Reading happens in the background, and a failure leaves the game as it was. */
public final class Importer {
    private static final int MOST_FAULTS_NAMED = 2;

    /** One try at reading. {@code show} opens what it found, or says why it found nothing. */
    private record Attempt(boolean usable, Runnable show) {}

    private final Messages text;
    private final GameOpener games;
    private final BiConsumer<Grid, Source> editor;
    private final boolean editing;
    private final FileDialogs files;
    private final Consumer<PuzzleCollection> chooser;
    private final Notices notices;
    private final PictureImporter pictures;

    /** While the player is {@code editing}, every puzzle goes to the editor. */
    public Importer(
            Messages text,
            GameOpener games,
            BiConsumer<Grid, Source> editor,
            boolean editing,
            FileDialogs files,
            Consumer<PuzzleCollection> chooser,
            Notices notices,
            PictureImporter pictures) {
        this.text = text;
        this.games = games;
        this.editor = editor;
        this.editing = editing;
        this.files = files;
        this.chooser = chooser;
        this.notices = notices;
        this.pictures = pictures;
    }

    public void choose() {
        files.open().ifPresent(this::open);
    }

    public void open(Path file) {
        games.request(
                "wait.reading", () -> read(file), attempt -> attempt.show().run());
    }

    public void paste() {
        try {
            if (!take(Dropped.onClipboard(), "import.clipboard")) {
                notices.tell(text.get("import.nothing"));
            }
        } catch (IllegalStateException busy) {
            notices.tell(text.get("clipboard.busy"));
        }
    }

    /** Opens what was dropped; false if it is no file, picture or text. */
    public boolean drop(Transferable data) {
        return take(Dropped.of(data), "import.dropped");
    }

    private boolean take(Dropped offer, String sourceKey) {
        if (!offer.isEmpty()) {
            games.request(
                    "wait.reading",
                    () -> read(offer, text.get(sourceKey)),
                    attempt -> attempt.show().run());
        }
        return !offer.isEmpty();
    }

    /** The first of the offer's forms that is of use or, if none is, the fault of the first. */
    private Attempt read(Dropped offer, String source) {
        List<Attempt> attempts = new ArrayList<>();
        offer.file().ifPresent(file -> attempts.add(read(file)));
        offer.image().ifPresent(image -> attempts.add(new Attempt(true, () -> pictures.take(source, image))));
        if (attempts.stream().noneMatch(Attempt::usable)) {
            offer.words().ifPresent(words -> attempts.add(attempt(source, PuzzleReader.readAll(words))));
        }
        return attempts.stream().filter(Attempt::usable).findFirst().orElse(attempts.get(0));
    }

    private Attempt read(Path file) {
        String source = String.valueOf(Objects.requireNonNullElse(file.getFileName(), file));
        try (InputStream in = new BufferedInputStream(InputFile.open(file))) {
            in.mark(PictureFormat.HEAD);
            Optional<PictureFormat> picture = PictureFormat.of(in.readNBytes(PictureFormat.HEAD));
            if (picture.isPresent()) {
                return new Attempt(picture.get().isReadable(), () -> pictures.open(source, file));
            }
            in.reset();
            return attempt(source, PuzzleReader.readAll(in));
        } catch (IOException failure) {
            return new Attempt(false, () -> notices.tell(source + ": " + FileErrorText.of(text, file, failure)));
        }
    }

    private Attempt attempt(String source, Contents contents) {
        PuzzleCollection collection = PuzzleCollection.of(source, contents.packed());
        return new Attempt(!contents.packed().isEmpty(), () -> show(collection, contents));
    }

    /** Starts a game on the puzzle or, if it has no single solution, shows in the editor why not. */
    public void play(PuzzleCollection collection, int row) {
        Imported imported = collection.puzzles().get(row).unpack();
        Grid givens = imported.givens();
        games.request("wait.rating", () -> editing ? Optional.<Puzzle>empty() : Puzzle.of(givens), found -> {
            if (found.isEmpty() || givens.isFull()) {
                editor.accept(givens, collection.sourceOf(row));
            } else {
                games.bring(found.get(), Origin.IMPORTED, imported.progress(), collection.sourceOf(row));
            }
        });
    }

    private void show(PuzzleCollection collection, Contents contents) {
        // What was said of an earlier try is no longer true.
        notices.clear();
        List<FormatException> faults = contents.faults();
        if (!faults.isEmpty()) {
            String named = faults.stream()
                    .limit(MOST_FAULTS_NAMED)
                    .map(fault -> FileErrorText.of(text, fault))
                    .collect(Collectors.joining("; "));
            int more = contents.faultCount() - MOST_FAULTS_NAMED;
            notices.tell(collection.name() + ": " + named
                    + (more > 0 ? "; " + text.plural("import.more-faults", more) : ""));
        }
        if (contents.packed().size() == 1 && faults.isEmpty()) {
            play(collection, 0);
        } else if (!contents.packed().isEmpty()) {
            chooser.accept(collection);
        }
    }
}
