package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.format.FormatException.Cause;
import nonet.format.TextInput.SourceLine;

/**
 * Reads one JSON value that starts on some line of a text, a token at a time. An item of a list is handed on and forgotten
 * as soon as it turns out to hold a puzzle, so a collection of any length fits in memory.
 */
final class JsonDocument {
    static final int DEEPEST = 32;

    /** A puzzle has fewer cells and fewer clues than this, so a list or object with more parts is a collection, or other data. */
    private static final int MOST_PARTS = 300;

    private static final int MOST_TOKENS = 50_000;
    private static final int LONGEST_TOKEN = 1 << 20;

    private static final Pattern SOURCE_ONLY =
            Pattern.compile(",\\s*}|,\\s*\\n\\s*]|\\s(//|#)|\\b(True|False|None)\\b|'[\\d.]");

    /** A list or object that is not closed yet, with its key in the object that holds it. */
    private record Open(JsonElement value, String key, int line, long firstToken) {}

    private final TextInput input;
    private final PuzzleQueue queue;
    private final JsonReader json = new JsonReader(new Feed());
    private final Deque<Open> open = new ArrayDeque<>();

    /** The line being read, and how much of it the parser has had. */
    private String text;

    /** The lines so far, as long as they could be read again as plain text. */
    private final List<SourceLine> kept = new ArrayList<>();

    private int keptLength;
    private int given;
    private int sinceToken;
    private long tokens;
    private String key = "";
    private boolean any;

    /** Gives the parser no more than up to the next closing bracket, so that what follows the value is left over. */
    private final class Feed extends Reader {
        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (sinceToken > LONGEST_TOKEN || (given == text.length() && !nextLine())) {
                return -1;
            }
            int count = 0;
            while (count < length && given < text.length()) {
                char next = text.charAt(given++);
                buffer[offset + count++] = next;
                if (next == '}' || next == ']') {
                    break;
                }
            }
            sinceToken += count;
            return count;
        }

        @Override
        public void close() {}
    }

    JsonDocument(String start, TextInput input, PuzzleQueue queue) {
        this.text = input.isCut() ? start : start + "\n";
        this.input = input;
        this.queue = queue;
        json.setStrictness(Strictness.STRICT);
        keep(start);
    }

    /** Reads a token, and tells whether there are more. */
    boolean advance() throws IOException, FormatException {
        sinceToken = 0;
        tokens++;
        try {
            switch (json.peek()) {
                case BEGIN_ARRAY -> {
                    json.beginArray();
                    begin(new JsonArray());
                }
                case BEGIN_OBJECT -> {
                    json.beginObject();
                    begin(new JsonObject());
                }
                case END_ARRAY -> {
                    json.endArray();
                    end(open.pop());
                }
                case END_OBJECT -> {
                    json.endObject();
                    end(open.pop());
                }
                case NAME -> key = json.nextName();
                case NULL -> {
                    json.nextNull();
                    plain(JsonNull.INSTANCE);
                }
                case BOOLEAN -> plain(new JsonPrimitive(json.nextBoolean()));
                default -> plain(new JsonPrimitive(json.nextString()));
            }
        } catch (MalformedJsonException | EOFException broken) {
            throw new FormatException(
                    input.number(), sinceToken > LONGEST_TOKEN ? Cause.LONG_STRING : Cause.JSON, LONGEST_TOKEN);
        }
        return !open.isEmpty();
    }

    /** What follows the value on its last line. */
    String rest() {
        return text.substring(given).replace("\n", "");
    }

    /** After a fault: the lines that were read, if they are a program's source that only began like JSON. */
    List<SourceLine> asSource() {
        String source = kept.stream().map(SourceLine::text).collect(Collectors.joining("\n"));
        return !any && SOURCE_ONLY.matcher(source).find() ? kept : List.of();
    }

    private void keep(String line) {
        keptLength = Math.min(keptLength + line.length() + 1, TextInput.LONGEST_LINE);
        if (keptLength < TextInput.LONGEST_LINE) {
            kept.add(new SourceLine(line, input.number()));
        } else {
            kept.clear();
        }
    }

    private boolean nextLine() throws IOException {
        try {
            String line = input.readLine();
            text = line == null ? "" : input.isCut() ? line : line + "\n";
            keep(Objects.requireNonNullElse(line, ""));
        } catch (FormatException notText) {
            text = "";
        }
        given = 0;
        return !text.isEmpty();
    }

    private void begin(JsonElement value) throws FormatException {
        if (open.size() == DEEPEST) {
            throw new FormatException(input.number(), Cause.JSON_DEPTH, DEEPEST);
        }
        open.push(new Open(value, key, input.number(), tokens));
    }

    private void plain(JsonElement value) {
        end(new Open(value, key, input.number(), tokens));
    }

    private void end(Open part) {
        Open parent = open.peek();
        if (parent == null) {
            handOn(part);
        } else if (parent.value() instanceof JsonArray list) {
            boolean rule = part.value().isJsonObject() && JsonGrids.holdsRules(parent.key());
            if ((rule || !handOn(part)) && list.size() < MOST_PARTS && tokens - parent.firstToken() < MOST_TOKENS) {
                list.add(part.value());
            }
        } else {
            JsonObject object = parent.value().getAsJsonObject();
            object.add(part.key(), part.value());
            if (object.size() > MOST_PARTS || tokens - parent.firstToken() > MOST_TOKENS) {
                handOn(parent);
                object.asMap().clear();
            }
        }
    }

    /** Reports the part's puzzles or its fault, and tells whether it had any. */
    private boolean handOn(Open part) {
        try {
            List<Imported> puzzles = JsonGrids.find(part.value(), part.line());
            boolean solutions = any && open.stream().anyMatch(outer -> JsonGrids.isSolution(outer.key()));
            puzzles.stream()
                    .filter(puzzle -> !solutions || !puzzle.givens().isFull())
                    .forEach(puzzle -> queue.add(puzzle, PuzzleQueue.Shape.LINE, ""));
            any |= !puzzles.isEmpty();
            return !puzzles.isEmpty();
        } catch (FormatException fault) {
            queue.addBroken(fault);
            return true;
        }
    }
}
