package nonet.format;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import java.io.StringReader;
import java.util.List;
import java.util.function.UnaryOperator;
import nonet.engine.cell.Cell;
import nonet.engine.cell.Layout;
import nonet.format.FormatException.Cause;
import org.jspecify.annotations.Nullable;

/**
 * Takes apart the JSON of a setter's program, and refuses a part that has another shape than it should.
 *
 * @param program its name, for the message
 * @param line where the JSON starts
 */
record JsonParts(String program, int line) {
    /** A plain value as text; empty for anything else. */
    static String words(@Nullable JsonElement element) {
        return element instanceof JsonPrimitive plain ? plain.getAsString() : "";
    }

    /** The object that is packed into a link. */
    JsonObject unpack(String code, UnaryOperator<String> toJson) throws FormatException {
        String text = LzString.unpack(code).orElseThrow(() -> new FormatException(line, Cause.LINK));
        try {
            JsonReader reader = new JsonReader(new StringReader(toJson.apply(text)));
            reader.setNestingLimit(JsonDocument.DEEPEST);
            return object(JsonParser.parseReader(reader));
        } catch (JsonParseException damaged) {
            throw new FormatException(line, Cause.LINK);
        }
    }

    int number(@Nullable JsonElement element, int least, int most) throws FormatException {
        int number = words(element).matches("-?\\d{1,4}") ? Integer.parseInt(words(element)) : least - 1;
        require(number >= least && number <= most);
        return number;
    }

    /** A list of up to four digits, as the figures of one number. */
    int figures(@Nullable JsonElement digits, int size) throws FormatException {
        require(list(digits).size() <= 4);
        int figures = 0;
        for (JsonElement digit : list(digits)) {
            figures = 10 * figures + number(digit, 1, size) % 10;
        }
        return figures;
    }

    /**
     * The cells at which a clue in the margin points. Rows and columns count from 0, so the margin is at -1 and at the size.
     *
     * @param slope 0 for a row or column, 1 for a falling diagonal and -1 for a rising one
     */
    List<Cell> ray(int row, int column, int slope, int size) throws FormatException {
        int inwardRows = row < 0 ? 1 : row >= size ? -1 : 0;
        int inwardColumns = column < 0 ? 1 : column >= size ? -1 : 0;
        int rows = inwardRows != 0 ? inwardRows : slope * inwardColumns;
        int columns = inwardRows != 0 ? slope * inwardRows : inwardColumns;
        require((rows != 0 || columns != 0)
                && Math.min(row + rows, column + columns) >= 0
                && Math.max(row + rows, column + columns) < size);
        return Layout.boxes(size).ray(Cell.at(row + rows, column + columns), rows, columns);
    }

    JsonArray list(@Nullable JsonElement element) throws FormatException {
        if (element instanceof JsonArray array) {
            return array;
        }
        throw damaged();
    }

    JsonObject object(@Nullable JsonElement element) throws FormatException {
        if (element instanceof JsonObject object) {
            return object;
        }
        throw damaged();
    }

    void require(boolean sound) throws FormatException {
        if (!sound) {
            throw damaged();
        }
    }

    FormatException damaged() {
        return new FormatException(line, Cause.NOTATION, program);
    }

    FormatException unplayed(String rule) {
        return new FormatException(line, Cause.RULE, Characters.title(rule));
    }
}
