package nonet.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The Base64 form of the JavaScript library lz-string. It is a kind of LZW: each code names a phrase of a
 * dictionary that grows as the text is read, and codes are as wide as the dictionary needs.
 */
final class LzString {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    /** A short code can stand for a huge text, so unpacking stops here. */
    private static final int LONGEST_TEXT = 1 << 20;

    /** The first codes are not phrases: a new character of 8 or 16 bits follows, or the text ends. */
    private static final int NARROW_CHARACTER = 0;

    private static final int WIDE_CHARACTER = 1;
    private static final int END = 2;

    private final String code;
    private int position;

    private LzString(String code) {
        this.code = code;
    }

    /** The text, or empty if the code is damaged or cut short. */
    static Optional<String> unpack(String code) {
        // The form made for addresses has - in place of /.
        return new LzString(code.replace('-', '/').replaceFirst("[^A-Za-z0-9+/].*", "")).text();
    }

    static String pack(String text) {
        Map<String, Integer> phrases = new HashMap<>();
        StringBuilder bits = new StringBuilder();
        String previous = "";
        for (int at = 0; at < text.length(); at += previous.length()) {
            int width = width(END + 1 + phrases.size());
            String phrase = text.substring(at, at + 1);
            boolean known = phrases.containsKey(phrase);
            if (!known) {
                boolean wide = phrase.charAt(0) > 255;
                write(bits, wide ? WIDE_CHARACTER : NARROW_CHARACTER, width);
                write(bits, phrase.charAt(0), wide ? 16 : 8);
                phrases.put(phrase, END + 1 + phrases.size());
            }
            if (!previous.isEmpty()) {
                phrases.put(previous + phrase, END + 1 + phrases.size());
            }
            if (known) {
                while (at + phrase.length() < text.length()
                        && phrases.containsKey(phrase + text.charAt(at + phrase.length()))) {
                    phrase += text.charAt(at + phrase.length());
                }
                write(bits, phrases.getOrDefault(phrase, END), width);
            }
            previous = phrase;
        }
        write(bits, END, width(END + 1 + phrases.size()));
        bits.append("00000");
        StringBuilder code = new StringBuilder();
        for (int at = 0; at + 6 <= bits.length(); at += 6) {
            code.append(BASE64.charAt(Integer.parseInt(bits, at, at + 6, 2)));
        }
        return code + "=".repeat(-code.length() & 3);
    }

    private static void write(StringBuilder bits, int number, int width) {
        for (int bit = 0; bit < width; bit++) {
            bits.append((number >> bit) & 1);
        }
    }

    /** The bits of a code, while the dictionary has so many entries. */
    private static int width(int entries) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(entries);
    }

    private Optional<String> text() {
        List<String> phrases = new ArrayList<>(List.of("", "", ""));
        StringBuilder text = new StringBuilder();
        String previous = "";
        while (text.length() <= LONGEST_TEXT) {
            int index = bits(width(phrases.size()));
            if (index == NARROW_CHARACTER || index == WIDE_CHARACTER) {
                phrases.add(String.valueOf((char) bits(index == NARROW_CHARACTER ? 8 : 16)));
                index = phrases.size() - 1;
            }
            if (position > 6 * code.length()
                    || index > phrases.size()
                    || (index == phrases.size() && previous.isEmpty())) {
                break;
            } else if (index == END) {
                return Optional.of(text.toString());
            }
            // A code may name the very phrase that it is about to add.
            String phrase = index < phrases.size() ? phrases.get(index) : previous + previous.charAt(0);
            if (!previous.isEmpty()) {
                phrases.add(previous + phrase.charAt(0));
            }
            text.append(phrase);
            previous = phrase;
        }
        return Optional.empty();
    }

    /** The next number. Its lowest bit comes first, and each character gives six bits from its highest down. */
    private int bits(int count) {
        int number = 0;
        for (int bit = 0; bit < count; bit++, position++) {
            int six = position / 6 < code.length() ? BASE64.indexOf(code.charAt(position / 6)) : 0;
            number |= ((six >> (5 - position % 6)) & 1) << bit;
        }
        return number;
    }
}
