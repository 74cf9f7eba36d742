package nonet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Preset;
import nonet.game.Kind;
import nonet.game.Source;
import nonet.ids.Ids;
import nonet.progress.Statistics;

/**
 * The texts of one language. A key that starts with the name of a bundle (step, guide, format, cli, analyse) is found
 * there, and any other in the bundle "ui". {@code {0}} stands for the first argument; nothing else in a text is special.
 */
public final class Messages {
    private static final Set<String> BUNDLES = Set.of("step", "guide", "format", "cli", "analyse");

    /** The key of a tooltip is that of its control after this, and lies in the same bundle. */
    private static final String TIP = "tip.";

    private final Language language;
    private final boolean letters;
    private final Map<String, ResourceBundle> bundles = new ConcurrentHashMap<>();

    public Messages(Language language) {
        this(language, false);
    }

    /** With {@code letters}, the digits above 9 are called A to G. */
    public Messages(Language language, boolean letters) {
        this.language = language;
        this.letters = letters;
    }

    public boolean hasLetters() {
        return letters;
    }

    /** What the player calls a digit. */
    public String digit(int digit) {
        return letters ? Character.toString(DigitSet.symbol(digit)) : Integer.toString(digit);
    }

    public List<String> digits(Iterable<Integer> digits) {
        List<String> names = new ArrayList<>();
        digits.forEach(digit -> names.add(digit(digit)));
        return names;
    }

    public Language language() {
        return language;
    }

    public boolean has(String key) {
        return bundleFor(key).containsKey(key);
    }

    public String get(String key, Object... arguments) {
        String template = bundleFor(key).getString(key);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            if (template.charAt(at) == '{' && template.startsWith("}", at + 2)) {
                text.append(arguments[template.charAt(at + 1) - '0']);
                at += 2;
            } else {
                text.append(template.charAt(at));
            }
        }
        return text.toString();
    }

    /** The form of the text that suits the count, which is also its argument. */
    public String plural(String key, long count) {
        return get(pluralKey(key, count), count);
    }

    String pluralKey(String key, long count) {
        return key + "." + language.pluralForm(count);
    }

    /** One bundle whole, for a library that looks its texts up itself. */
    public ResourceBundle bundle(String name) {
        return bundles.computeIfAbsent(name, this::load);
    }

    /** The text for a constant. */
    public String of(String prefix, Enum<?> constant, Object... arguments) {
        return get(key(prefix, constant), arguments);
    }

    /** The key for a constant: the prefix, a dot, and its id. */
    public static String key(String prefix, Enum<?> constant) {
        return prefix + "." + Ids.of(constant);
    }

    /** The name of a kind of puzzle, such as "Hard" for a classic puzzle, and "Killer · Hard" for another. */
    public String kind(Kind kind) {
        String level = of("level", kind.level());
        return kind.preset() == Preset.CLASSIC ? level : of("variant", kind.preset()) + " · " + level;
    }

    /** A list joined with "and", such as "1, 2 and 3". */
    public String all(Iterable<?> items) {
        return join("list.and", items);
    }

    /** A list joined with "or", such as "1, 2 or 3". */
    public String any(Iterable<?> items) {
        return join("list.or", items);
    }

    /** A playing time, such as "4:07" or "1:04:07". */
    public static String time(long millis) {
        long seconds = millis / 1000;
        String minutes = seconds < 3600 ? Long.toString(seconds / 60) : seconds / 3600 + ":" + pad(seconds / 60 % 60);
        return minutes + ":" + pad(seconds % 60);
    }

    public String date(LocalDate date) {
        return date("date.pattern", date);
    }

    /** The date in the pattern that has this key, with a capital. */
    public String date(String patternKey, LocalDate date) {
        String words =
                DateTimeFormatter.ofPattern(get(patternKey), language.locale()).format(date);
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** A day's name, such as "today", "yesterday", "3 May" or, in another year, "3 May 2025". */
    public String day(LocalDate date, LocalDate today) {
        if (!date.isBefore(today.minusDays(1))) {
            return get(date.isBefore(today) ? "date.yesterday" : "date.today");
        }
        return date(date.getYear() == today.getYear() ? "date.short" : "date.with-year", date);
    }

    /** What a game is called besides its level: its day, or its title, its author and its place in a collection. It may be empty. */
    public String title(Source source, Optional<LocalDate> daily) {
        if (daily.isPresent()) {
            return get("play.daily", date(daily.get()));
        }
        String place = source.inCollection() ? get("collection.place", source.name(), source.row() + 1) : "";
        String author = source.author().isEmpty() ? "" : get("play.author", source.author());
        return Stream.of(source.title(), author, place)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** As {@link #plural}, with the text {@code key.none} for 0. */
    public String count(String key, int count) {
        return count == 0 ? get(key + ".none") : plural(key, count);
    }

    /** A month with its count of solved daily puzzles, such as "December 2026 · 12 of 31". */
    public String month(YearMonth month, Statistics statistics) {
        return get(
                "daily.count", date("date.month", month.atDay(1)), statistics.solvedDays(month), month.lengthOfMonth());
    }

    /** The program's version, from the build. */
    public static String version() {
        return ResourceBundle.getBundle("nonet.text.version", Locale.ROOT).getString("version");
    }

    private static String pad(long number) {
        return (number < 10 ? "0" : "") + number;
    }

    private String join(String key, Iterable<?> items) {
        List<String> words = new ArrayList<>();
        (items instanceof DigitSet set ? digits(set) : items).forEach(item -> words.add(item.toString()));
        int last = words.size() - 1;
        return last < 1 ? String.join("", words) : get(key, String.join(", ", words.subList(0, last)), words.get(last));
    }

    private ResourceBundle bundleFor(String key) {
        String own = key.startsWith(TIP) ? key.substring(TIP.length()) : key;
        String prefix = own.substring(0, Math.max(0, own.indexOf('.')));
        return bundle(BUNDLES.contains(prefix) ? prefix : "ui");
    }

    /** Reads the file directly: the usual search through classes and parent locales would slow the start. */
    private ResourceBundle load(String name) {
        String file = name + "_" + language.locale().getLanguage() + ".properties";
        try (InputStream in = Objects.requireNonNull(Messages.class.getResourceAsStream(file), file)) {
            return new PropertyResourceBundle(new InputStreamReader(in, UTF_8));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
