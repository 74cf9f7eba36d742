package nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/** Bytes as lines of text, whatever the encoding and the line ends. It holds one line at a time. */
final class TextInput {
    static final int LONGEST_LINE = 20_000;
    private static final int SAMPLE = 4096;
    private static final String END_OF_FILE_MARK = "\u001a";

    private final InputStream bytes;

    /** Null for UTF-8 and Windows-1251, which are told apart line by line. */
    private final @Nullable Charset wide;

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

    TextInput(InputStream in) throws IOException {
        // A single read, so that a person typing at a terminal is not kept waiting.
        byte[] start = new byte[SAMPLE];
        int length = Math.max(0, in.read(start));
        int mark = length >= 3 && start[0] == (byte) 0xEF && start[1] == (byte) 0xBB && start[2] == (byte) 0xBF ? 3 : 0;
        PushbackInputStream all = new PushbackInputStream(in, SAMPLE);
        all.unread(start, mark, length - mark);
        bytes = all;
        ended = length == 0;
        wide = wideEncoding(start, length);
        Charset charset = wide == null ? StandardCharsets.ISO_8859_1 : wide;
        sample = new String(start, mark, length - mark, charset);
        reader = new InputStreamReader(bytes, charset);
    }

    /** The first few thousand characters, for recognising the form. */
    String sample() {
        return sample;
    }

    /** All of the text, for a reader that does not go by lines. */
    Reader whole() {
        boolean cyrillic = sample.toLowerCase(Locale.ROOT).contains("windows-1251");
        return wide != null ? reader : new InputStreamReader(bytes, cyrillic ? windows1251() : UTF_8);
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
                // A character of several bytes is kept whole, unless there seems to be no end to them.
                cut = next <= '~' || line.length() > 2 * LONGEST_LINE;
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
        String line = characters.toString().replace(END_OF_FILE_MARK, "");
        if (wide != null || Characters.isAscii(line)) {
            return line;
        }
        byte[] raw = line.getBytes(StandardCharsets.ISO_8859_1);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(raw)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(raw, windows1251());
        }
    }

    private static Charset windows1251() {
        return Charset.forName("windows-1251");
    }

    /** UTF-16 and UTF-32 show by their marks or, without one, by a zero in every other byte. */
    private static @Nullable Charset wideEncoding(byte[] start, int length) {
        int first = length < 4 ? 0 : ByteBuffer.wrap(start).getInt();
        if (first == 0xFFFE0000 || first == 0x0000FEFF) {
            return Charset.forName("UTF-32");
        }
        if (first >>> 16 == 0xFFFE || first >>> 16 == 0xFEFF) {
            return StandardCharsets.UTF_16;
        }
        int[] zeros = new int[2];
        for (int index = 0; index < length; index++) {
            zeros[index % 2] += start[index] == 0 ? 1 : 0;
        }
        if (Math.max(zeros[0], zeros[1]) > length / 8 && Math.min(zeros[0], zeros[1]) <= length / 16) {
            return zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        return null;
    }
}
