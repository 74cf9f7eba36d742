package nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;

/** Text for a standard stream: UTF-8, or the code page of a Windows console, with plain signs for typographic ones. */
final class TerminalWriter extends PrintWriter {
    private static final Map<Character, String> PLAIN_SIGNS =
            Map.of('—', "-", '–', "-", '’', "'", '“', "\"", '”', "\"", '«', "\"", '»', "\"", '…', "...");

    private final StandardStream stream;
    private final boolean plainSigns;

    TerminalWriter(StandardStream stream, Optional<Charset> consolePage) {
        super(new BufferedWriter(new OutputStreamWriter(stream, consolePage.orElse(UTF_8)), 1 << 16));
        this.stream = stream;
        this.plainSigns = consolePage.isPresent();
    }

    @Override
    public void write(String text, int offset, int length) {
        if (!plainSigns) {
            super.write(text, offset, length);
            return;
        }
        for (int index = offset; index < offset + length; index++) {
            char next = text.charAt(index);
            super.write(PLAIN_SIGNS.getOrDefault(next, String.valueOf(next)).toCharArray());
        }
    }

    Optional<IOException> fileFailure() {
        return stream.fileFailure();
    }
}
