package nonet.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import nonet.game.GameRecord;
import nonet.game.Origin;

/** Reads and writes a data file as any version of the program would, whatever its data. */
final class StoredJson {
    private StoredJson() {}

    static JsonObject data(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file)).getAsJsonObject().getAsJsonObject("data");
    }

    static void write(Path file, String format, int version, JsonElement data) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(data.toString().getBytes(UTF_8));
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                "{\"format\":\"%s\",\"version\":%d,\"crc32\":\"%08x\",\"data\":%s}"
                        .formatted(format, version, crc.getValue(), data));
    }

    /** A result as version 2 stores it, as a member of the statistics. */
    static String oldResult(String id, String preset, boolean won, long millis) {
        return "'%s':{'game':'%s','variant':'%s','level':'easy','date':'2026-12-20','won':%b,'millis':%d,'helped':false}"
                .formatted(id, id, preset, won, millis);
    }

    static void writeOldResults(Path file, String... results) throws IOException {
        write(file, "nonet-statistics", 2, JsonParser.parseString("{" + String.join(",", results) + "}"));
    }

    /** Writes the game as version 2 does, which has one origin for all that the program made. */
    static void writeOldGame(Path file, GameRecord game) throws IOException {
        JsonObject json = GameFormat.FORMAT.encode().apply(game).getAsJsonObject();
        if (game.origin() == Origin.DEALT) {
            json.addProperty("origin", "generated");
        }
        write(file, "nonet-game", 2, json);
    }
}
