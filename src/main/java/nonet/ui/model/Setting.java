package nonet.ui.model;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.ids.Ids;
import nonet.render.Book;
import nonet.text.Language;
import nonet.ui.theme.Theme;

/** One setting: its key in the settings file, its default, and how a value is written there. The constants are all that there are. Their keys and the ids of their choices are stored, so they must not change. */
public abstract class Setting<T> {

    /** What is marked as wrong during play. */
    public enum Checking {
        /** Every wrong digit on easy and medium, and only clashes above. A new player starts with this. */
        BY_LEVEL,
        MISTAKES,
        CONFLICTS,
        NOTHING;

        public boolean showsMistakes(Difficulty level) {
            return this == MISTAKES || (this == BY_LEVEL && level.compareTo(Difficulty.HARD) < 0);
        }
    }

    /** The language that the player asks for. */
    public enum LanguageChoice {
        SYSTEM,
        ENGLISH,
        RUSSIAN;

        public Language resolve(Locale system) {
            return switch (this) {
                case SYSTEM -> Language.of(system);
                case ENGLISH -> Language.ENGLISH;
                case RUSSIAN -> Language.RUSSIAN;
            };
        }
    }

    public static final Setting<Checking> CHECKING = choice("checking", Checking.CONFLICTS);
    public static final Setting<Boolean> FLAG_NOTES = flag("flag-notes", false);
    public static final Setting<Boolean> MISTAKE_LIMIT = flag("mistake-limit", false);
    public static final Setting<Boolean> SOLVER_TOOLS = flag("solver-tools", false);
    public static final Setting<Boolean> SOUNDS = flag("sounds", true);
    public static final Setting<Boolean> HIGHLIGHT_PEERS = flag("highlight-peers", true);
    public static final Setting<Boolean> HIGHLIGHT_DIGITS = flag("highlight-digits", true);
    public static final Setting<Boolean> SHOW_CLOCK = flag("show-clock", true);
    public static final Setting<Boolean> STOP_UNFOCUSED = flag("stop-unfocused", false);
    public static final Setting<Boolean> CLEAR_NOTES = flag("clear-notes", true);
    public static final Setting<Boolean> DIGIT_FIRST = flag("digit-first", false);
    public static final Setting<Boolean> AUTO_NOTES = flag("auto-notes", false);
    public static final Setting<Boolean> AUTO_FINISH = flag("auto-finish", false);
    public static final Setting<Boolean> MOTION = flag("motion", true);
    public static final Setting<Boolean> LARGE = flag("large", false);
    public static final Setting<Boolean> LETTERS = flag("letters", false);
    public static final Setting<Boolean> TEXTURES = flag("textures", false);
    public static final Setting<Boolean> TWO_CANDIDATES = flag("two-candidates", false);
    public static final Setting<Boolean> CONJUGATES = flag("conjugates", false);
    public static final Setting<Integer> CONJUGATE_DIGIT = digit("conjugate-digit");
    public static final Setting<Theme> THEME = choice("theme", Theme.SYSTEM);
    public static final Setting<LanguageChoice> LANGUAGE = choice("language", LanguageChoice.SYSTEM);

    // The rest is what the program remembers by itself.

    /** The desktop's look when it was last asked; {@code SYSTEM} if it never was. */
    public static final Setting<Theme> SYSTEM_THEME = choice("system-theme", Theme.SYSTEM);

    /** The id of the game to open at the next start. */
    public static final Setting<String> LAST_GAME = text("game");

    public static final Setting<Difficulty> LAST_LEVEL = choice("level", Difficulty.EASY);
    public static final Setting<Preset> LAST_PRESET = choice(
            "variant", Preset.CLASSIC, Map.of("six-by-six", Preset.SIX_BY_SIX, "four-by-four", Preset.FOUR_BY_FOUR));
    public static final Setting<Technique> LAST_TECHNIQUE = choice("technique", Technique.HIDDEN_SINGLE_BOX);
    public static final Setting<String> LAST_FOLDER = text("folder");
    /** Whether the player has been told that {@link Checking#BY_LEVEL} marks less from Hard on. */
    public static final Setting<Boolean> CHECKING_EXPLAINED = flag("checking-explained", false);

    public static final Setting<Boolean> LESSON_OFFERED = flag("lesson-offered", false);

    public static final Setting<Boolean> LESSON_DONE = flag("lesson-done", false);

    /** What has been typed into the editor, as one line. */
    public static final Setting<String> DRAFT = text("draft");

    public static final Setting<String> DRAFT_TITLE = text("draft-title");
    public static final Setting<String> DRAFT_AUTHOR = text("draft-author");

    /** Whether the editor shows the digits that are still possible. */
    public static final Setting<Boolean> DRAFT_CANDIDATES = flag("draft-candidates", false);

    /** What the editor has set aside, a line for each size of board. */
    public static final Setting<String> DRAFTS_ASIDE = text("drafts-aside");

    /** The window's left, top, width and height, between spaces. */
    public static final Setting<String> WINDOW = text("window");

    public static final Setting<Boolean> MAXIMISED = flag("maximised", false);

    private final String key;
    private final T usual;

    private Setting(String key, T usual) {
        this.key = key;
        this.usual = usual;
    }

    /** The paper to print on. It is a method so that the printing classes stay out of the program's start. */
    public static Setting<Book.Paper> paper() {
        return choice("paper", Book.Paper.of(Locale.getDefault()));
    }

    private static Setting<Boolean> flag(String key, boolean usual) {
        return new Setting<>(key, usual) {
            @Override
            Optional<Boolean> parse(String stored) {
                return Optional.of(stored.equals("true"));
            }
        };
    }

    /** Free text, usually empty. */
    private static Setting<String> text(String key) {
        return new Setting<>(key, "") {
            @Override
            Optional<String> parse(String stored) {
                return Optional.of(stored);
            }
        };
    }

    /** A digit from 1 to 16, usually 1. */
    private static Setting<Integer> digit(String key) {
        return new Setting<>(key, 1) {
            @Override
            Optional<Integer> parse(String stored) {
                return stored.matches("[1-9]|1[0-6]") ? Optional.of(Integer.parseInt(stored)) : Optional.empty();
            }
        };
    }

    private static <E extends Enum<E>> Setting<E> choice(String key, E usual) {
        return choice(key, usual, Map.of());
    }

    /** A choice, some of whose values an earlier version stored under other ids. */
    private static <E extends Enum<E>> Setting<E> choice(String key, E usual, Map<String, E> earlierIds) {
        return new Setting<>(key, usual) {
            @Override
            Optional<E> parse(String stored) {
                return Ids.find(usual.getDeclaringClass(), stored)
                        .or(() -> Optional.ofNullable(earlierIds.get(stored)));
            }

            @Override
            String format(E value) {
                return Ids.of(value);
            }
        };
    }

    public String key() {
        return key;
    }

    T usual() {
        return usual;
    }

    /** Empty for a value that this version does not know. */
    abstract Optional<T> parse(String stored);

    String format(T value) {
        return value.toString();
    }
}
