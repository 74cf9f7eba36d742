package nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** A text as lines, whatever its line ends. It holds one line at a time. */
final class TextInput {
    /** A line of text, and the number of the input's line that it came from. */
    record SourceLine(String text, int number) {}

    static final int LONGEST_LINE = 20_000;

    private static final int SAMPLE = 4096;
    private static final int BYTES_FOR_ENCODING = 1 << 20;
    private static final String BYTE_ORDER_MARK = "\ufeff";
    private static final String END_OF_FILE_MARK = "\u001a";

    private final String sample;
    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private int position;
    private int filled;
    private int number;
    private boolean afterReturn;
    private boolean skipping;
    private boolean cut;
    private boolean ended;

    private TextInput(Reader reader, String sample) {
        this.reader = reader;
        this.sample = sample;
    }

    static TextInput of(String text) {
        String bare = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        return new TextInput(new StringReader(bare), bare.substring(0, Math.min(SAMPLE, bare.length())));
    }

    static TextInput of(BufferedInputStream in) throws IOException {
        // A single read, so that a person typing at a terminal is not kept waiting.
        byte[] start = new byte[BYTES_FOR_ENCODING];
        in.mark(start.length);
        int length = in.read(start);
        if (length < 0) {
            return of("");
        }
        in.reset();
        Charset charset = charset(UniversalDetector.detectCharset(new ByteArrayInputStream(start, 0, length)));
        String sample = new String(start, 0, Math.min(SAMPLE, length), charset);
        Reader reader = new InputStreamReader(in, charset);
        int mark = (int) reader.skip(sample.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
        return new TextInput(reader, sample.substring(mark));
    }

    /** The first few thousand characters, for recognising the form. */
    String sample() {
        return sample;
    }

    /** All of the text, for a reader that does not go by lines. */
    Reader whole() {
        return reader;
    }

    /** The number of the line last read, counted from 1. */
    int number() {
        return number;
    }

    boolean ready() throws IOException {
        boolean onlyLineEnd = afterReturn && position == filled - 1 && buffer[position] == '\n';
        return (position < filled && !onlyLineEnd) || reader.ready();
    }

    /** Whether the text last read is a piece of a line that is too long, whose next piece comes next. */
    boolean isCut() {
        return cut;
    }

    /** Ends the text here. */
    void close() {
        ended = true;
    }

    void skipRestOfLine() {
        skipping = cut;
        cut = false;
    }

    /** The next line or {@linkplain #isCut piece}, or null at the end. */
    @Nullable
    String readLine() throws IOException, FormatException {
        StringBuilder line = new StringBuilder(96);
        boolean sameLine = cut;
        cut = false;
        while (fill()) {
            char next = buffer[position++];
            boolean secondHalf = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (next == 0) {
                ended = true;
                throw new FormatException(0, Cause.NOT_TEXT);
            } else if (next == '\n' || next == '\r' || next == '\f') {
                if (!secondHalf && !skipping) {
                    return finish(line, sameLine);
                }
                skipping = false;
            } else if (!skipping && line.append(next).length() > LONGEST_LINE) {
                cut = !Character.isHighSurrogate(next) || line.length() > 2 * LONGEST_LINE;
                if (cut) {
                    return finish(line, sameLine);
                }
            }
        }
        return line.length() == 0 ? null : finish(line, sameLine);
    }

    private boolean fill() throws IOException {
        if (position == filled && !ended) {
            position = 0;
            filled = Math.max(0, reader.read(buffer));
            ended = filled == 0;
        }
        return !ended;
    }

    private String finish(StringBuilder characters, boolean sameLine) {
        number += sameLine ? 0 : 1;
        return characters.toString().replace(END_OF_FILE_MARK, "");
    }

    /** A word or two is too little to tell the Cyrillic code pages apart, so all are read as the one that Windows has. */
    private static Charset charset(@Nullable String detected) {
        boolean certain = detected != null && detected.matches("UTF-.*|WINDOWS-1252");
        return "US-ASCII".equals(detected) ? UTF_8 : Charset.forName(certain ? detected : "windows-1251");
    }
}
