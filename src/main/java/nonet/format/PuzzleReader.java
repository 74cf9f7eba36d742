package nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.format.FormatException.Cause;

/** Reads the puzzles of any supported form one by one, in constant memory. The caller closes the stream. */
public interface PuzzleReader {
    /** The most that {@link #readAll} takes in, in megabytes. */
    int LARGEST_FILE = 20;

    /** All that a file holds: its puzzles, and the faults between them. */
    record Contents(List<Imported> puzzles, List<FormatException> faults) {}

    /** The next puzzle, or empty at the end. After a fault, the call that follows goes on with the rest. */
    Optional<Imported> next() throws IOException, FormatException;

    /** Whether more input is there to be read without waiting. */
    boolean ready() throws IOException;

    static PuzzleReader of(InputStream in) throws IOException {
        TextInput input = new TextInput(in);
        boolean xml = input.sample().matches("(?s)\\s*<(\\?xml|!DOCTYPE|!--|opensudoku).*");
        boolean page = Html.startsIn(input.sample()) && !input.sample().contains("<opensudoku");
        return xml && !page ? new OpenSudokuReader(input.whole()) : new TextReader(input);
    }

    /** Reads the whole stream into memory, unless it is larger than {@link #LARGEST_FILE}. */
    static Contents readAll(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((LARGEST_FILE << 20) + 1);
        if (bytes.length > LARGEST_FILE << 20) {
            return new Contents(List.of(), List.of(new FormatException(0, Cause.LARGE_FILE, LARGEST_FILE)));
        }
        PuzzleReader reader = of(new ByteArrayInputStream(bytes));
        Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
        while (true) {
            try {
                Optional<Imported> puzzle = reader.next();
                if (puzzle.isEmpty()) {
                    return contents;
                }
                contents.puzzles.add(puzzle.get());
            } catch (FormatException fault) {
                contents.faults.add(fault);
            }
        }
    }

    static Contents readAll(String text) {
        try {
            return readAll(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
