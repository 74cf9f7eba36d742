package nonet.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;

/** Recognises digits, blanks and ruled lines, in the various characters that people and programs use for them. */
final class Characters {
    private static final String OTHER_BLANKS = "-*_Xx";
    private static final String DOTS = "·•∙⋅・○□◻⬜。";
    private static final String BARS = "│┃║┆┇┊┋╎╏¦";
    private static final String DASHES = "─━═┄┅┈┉╌╍‐‑‒–—―−";
    private static final String QUOTES = "“”„‘’";
    private static final String CHINESE_DIGITS = "〇一二三四五六七八九";
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf} ]{2,}|[\\p{Cc}\\p{Cf}]");
    private static final int LONGEST_TITLE = 80;

    private Characters() {}

    static boolean isCell(int character) {
        return isDigit(character) || isBlank(character);
    }

    static boolean isBlank(int character) {
        return character == '.' || character == '0' || OTHER_BLANKS.indexOf(character) >= 0;
    }

    /** Whether the character is one of 1 to 9. */
    static boolean isDigit(int character) {
        return character >= '1' && character <= '9';
    }

    /** A grid from 81 cell characters. */
    static Grid grid(CharSequence cells) {
        int[] digits = new int[cells.length()];
        for (int index = 0; index < digits.length; index++) {
            digits[index] = isDigit(cells.charAt(index)) ? cells.charAt(index) - '0' : 0;
        }
        return Grid.of(digits);
    }

    /** The digits among the characters. */
    static DigitSet digits(String text) {
        DigitSet digits = DigitSet.NONE;
        for (int index = 0; index < text.length(); index++) {
            digits = isDigit(text.charAt(index)) ? digits.with(text.charAt(index) - '0') : digits;
        }
        return digits;
    }

    /** The digits in the text on a board of this size, where the digits above 9 are letters. */
    static DigitSet digits(String text, int size) {
        return size <= 9
                ? digits(text)
                : DigitSet.of(text.chars()
                        .map(DigitSet::digitOf)
                        .filter(digit -> digit > 0)
                        .toArray());
    }

    /** Question marks are blanks where no other sign is. Beside another sign, one stands for a digit in doubt. */
    static String questionMarksAsBlanks(String cells) {
        return cells.indexOf('?') >= 0 && cells.chars().noneMatch(Characters::isBlank)
                ? cells.replace('?', '.')
                : cells;
    }

    /** The line with the digits of any script, special spaces, box-drawing lines and typographic dots in their ASCII forms. */
    static String plain(String line) {
        if (isAscii(line)) {
            return line;
        }
        StringBuilder plain = new StringBuilder();
        for (int each :
                Normalizer.normalize(line, Normalizer.Form.NFKC).codePoints().toArray()) {
            if (Character.getType(each) != Character.FORMAT) {
                plain.appendCodePoint(plain(each));
            }
        }
        return plain.toString();
    }

    static boolean isAscii(String line) {
        for (int index = 0; index < line.length(); index++) {
            if (line.charAt(index) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Text from a file, made short and free of control characters so that it is safe to show. */
    static String title(String text) {
        String clean = UNSEEN.matcher(text).replaceAll(" ").strip();
        return clean.codePointCount(0, clean.length()) <= LONGEST_TITLE
                ? clean
                : clean.substring(0, clean.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
    }

    /** The value of a digit of any script, or -1. Unicode files some, such as the Ethiopic, under "other numbers". */
    @SuppressWarnings("CharacterGetNumericValue") // Letters, which it would also give a value, never reach it.
    private static int digitValue(int character) {
        if (Character.isDigit(character) || Character.getType(character) == Character.OTHER_NUMBER) {
            int value = Character.getNumericValue(character);
            return value >= 0 && value <= 9 ? value : -1;
        }
        return CHINESE_DIGITS.indexOf(character);
    }

    private static int plain(int character) {
        int digit = digitValue(character);
        if (digit >= 0) {
            return '0' + digit;
        } else if (DOTS.indexOf(character) >= 0) {
            return '.';
        } else if (BARS.indexOf(character) >= 0) {
            return '|';
        } else if (DASHES.indexOf(character) >= 0) {
            return '-';
        } else if (QUOTES.indexOf(character) >= 0) {
            return '"';
        }
        return Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(character)) ? '+' : character;
    }

    /** How many of the text's characters are among the signs. */
    static int count(String text, String signs) {
        int count = 0;
        for (int sign = 0; sign < signs.length(); sign++) {
            for (int at = text.indexOf(signs.charAt(sign)); at >= 0; at = text.indexOf(signs.charAt(sign), at + 1)) {
                count++;
            }
        }
        return count;
    }

    /** The length of the longest run of characters of one kind. */
    static int longestRun(String text, IntPredicate kind) {
        int longest = 0;
        int run = 0;
        for (int index = 0; index < text.length(); index++) {
            run = kind.test(text.charAt(index)) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** The stretches of text between any of the signs, which are no cells. None is empty. */
    static List<String> split(String text, String signs) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && (isCell(text.charAt(end)) || signs.indexOf(text.charAt(end)) < 0)) {
                end++;
            }
            if (end > start) {
                parts.add(text.substring(start, end));
            }
        }
        return parts;
    }
}
