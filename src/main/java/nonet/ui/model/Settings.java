package nonet.ui.model;

import java.util.Locale;
import java.util.Map;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.render.Book;
import nonet.text.Language;
import nonet.ui.kit.Theme;

/** Every setting there is. The keys and the ids of the choices are stored, so they must not change. */
public final class Settings {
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

    public static final Setting<Checking> CHECKING = Setting.choice("checking", Checking.CONFLICTS);
    public static final Setting<Boolean> FLAG_NOTES = Setting.flag("flag-notes", false);
    public static final Setting<Boolean> MISTAKE_LIMIT = Setting.flag("mistake-limit", false);
    public static final Setting<Boolean> SOLVER_TOOLS = Setting.flag("solver-tools", false);
    public static final Setting<Boolean> SOUNDS = Setting.flag("sounds", true);
    public static final Setting<Boolean> HIGHLIGHT_PEERS = Setting.flag("highlight-peers", true);
    public static final Setting<Boolean> HIGHLIGHT_DIGITS = Setting.flag("highlight-digits", true);
    public static final Setting<Boolean> SHOW_CLOCK = Setting.flag("show-clock", true);
    public static final Setting<Boolean> STOP_UNFOCUSED = Setting.flag("stop-unfocused", false);
    public static final Setting<Boolean> CLEAR_NOTES = Setting.flag("clear-notes", true);
    public static final Setting<Boolean> DIGIT_FIRST = Setting.flag("digit-first", false);
    public static final Setting<Boolean> AUTO_NOTES = Setting.flag("auto-notes", false);
    public static final Setting<Boolean> AUTO_FINISH = Setting.flag("auto-finish", false);
    public static final Setting<Boolean> MOTION = Setting.flag("motion", true);
    public static final Setting<Boolean> LARGE = Setting.flag("large", false);
    public static final Setting<Boolean> LETTERS = Setting.flag("letters", false);
    public static final Setting<Boolean> TEXTURES = Setting.flag("textures", false);
    public static final Setting<Boolean> TWO_CANDIDATES = Setting.flag("two-candidates", false);
    public static final Setting<Boolean> CONJUGATES = Setting.flag("conjugates", false);
    public static final Setting<Integer> CONJUGATE_DIGIT = Setting.digit("conjugate-digit");
    public static final Setting<Theme> THEME = Setting.choice("theme", Theme.SYSTEM);
    public static final Setting<LanguageChoice> LANGUAGE = Setting.choice("language", LanguageChoice.SYSTEM);

    // The rest is what the program remembers by itself.

    /** The desktop's look when it was last asked; {@code SYSTEM} if it never was. */
    public static final Setting<Theme> SYSTEM_THEME = Setting.choice("system-theme", Theme.SYSTEM);

    /** The id of the game to open at the next start. */
    public static final Setting<String> LAST_GAME = Setting.text("game");

    public static final Setting<Difficulty> LAST_LEVEL = Setting.choice("level", Difficulty.EASY);
    public static final Setting<Preset> LAST_PRESET = Setting.choice(
            "variant", Preset.CLASSIC, Map.of("six-by-six", Preset.SIX_BY_SIX, "four-by-four", Preset.FOUR_BY_FOUR));
    public static final Setting<Technique> LAST_TECHNIQUE = Setting.choice("technique", Technique.HIDDEN_SINGLE_BOX);
    public static final Setting<String> LAST_FOLDER = Setting.text("folder");
    /** Whether the player has been told that {@link Checking#BY_LEVEL} marks less from Hard on. */
    public static final Setting<Boolean> CHECKING_EXPLAINED = Setting.flag("checking-explained", false);

    public static final Setting<Boolean> LESSON_OFFERED = Setting.flag("lesson-offered", false);

    public static final Setting<Boolean> LESSON_DONE = Setting.flag("lesson-done", false);

    /** What has been typed into the editor and not yet played, as one line. */
    public static final Setting<String> DRAFT = Setting.text("draft");

    /** What the editor has set aside, a line for each size of board. */
    public static final Setting<String> DRAFTS_ASIDE = Setting.text("drafts-aside");

    /** The window's left, top, width and height, between spaces. */
    public static final Setting<String> WINDOW = Setting.text("window");

    public static final Setting<Boolean> MAXIMISED = Setting.flag("maximised", false);

    private Settings() {}

    /** The paper to print on. It is a method so that the printing classes stay out of the program's start. */
    public static Setting<Book.Paper> paper() {
        return Setting.choice("paper", Book.Paper.of(Locale.getDefault()));
    }
}
