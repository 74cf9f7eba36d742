package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Packs a text as the library lz-string does for Base64, so that the tests can make their own links. */
final class LzPacker {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private LzPacker() {}

    static String pack(String text) {
        // The first three codes are for a narrow character, a wide one, and the end.
        List<String> phrases = new ArrayList<>(List.of("", "", ""));
        StringBuilder bits = new StringBuilder();
        String previous = "";
        for (int at = 0; at < text.length(); at += previous.length()) {
            int width = widthFor(phrases.size());
            String phrase = text.substring(at, at + 1);
            boolean known = phrases.contains(phrase);
            if (!known) {
                boolean wide = phrase.charAt(0) > 255;
                write(bits, wide ? 1 : 0, width);
                write(bits, phrase.charAt(0), wide ? 16 : 8);
                phrases.add(phrase);
            }
            if (!previous.isEmpty()) {
                phrases.add(previous + phrase);
            }
            while (known
                    && at + phrase.length() < text.length()
                    && phrases.contains(text.substring(at, at + phrase.length() + 1))) {
                phrase = text.substring(at, at + phrase.length() + 1);
            }
            if (known) {
                write(bits, phrases.indexOf(phrase), width);
            }
            previous = phrase;
        }
        write(bits, 2, widthFor(phrases.size()));
        return Pattern.compile("[01]{6}|0+$")
                .matcher(bits.append("00000"))
                .replaceAll(six -> "" + BASE64.charAt(Integer.parseInt(six.group(), 2)));
    }

    private static int widthFor(int phrases) {
        return Integer.toBinaryString(phrases).length();
    }

    private static void write(StringBuilder bits, int number, int width) {
        for (int bit = 0; bit < width; bit++) {
            bits.append((number >> bit) & 1);
        }
    }
}
