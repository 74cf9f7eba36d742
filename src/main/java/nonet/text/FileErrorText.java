package nonet.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import nonet.engine.grid.RulesException;
import nonet.format.FormatException;

/** Why a file could not be used, in words. */
public final class FileErrorText {
    private FileErrorText() {}

    /** A fault in a text, such as "line 5: row 4 has 8 cells". */
    public static String of(Messages text, FormatException fault) {
        String key = fault.key();
        Object[] details = fault.details().toArray();
        String cause =
                text.has(key) ? text.get(key, details) : text.get(text.pluralKey(key, (int) details[0]), details);
        return fault.line() == 0 ? cause : text.get("format.at", fault.line(), cause);
    }

    /** A fault in the rules, such as "the region that starts at r1c1 needs 9 cells, not 8". */
    public static String of(Messages text, RulesException fault) {
        return of(text, FormatException.of(0, fault));
    }

    public static String of(Messages text, Path file, IOException failure) {
        if (Files.isDirectory(file)) {
            return text.get("format.folder");
        } else if (failure instanceof AccessDeniedException) {
            return text.get("format.denied");
        }
        Path folder = file.toAbsolutePath().getParent();
        if (failure instanceof NoSuchFileException || (folder != null && !Files.isDirectory(folder))) {
            return text.get("format.missing");
        }
        return text.get("format.io", String.valueOf(failure.getMessage()));
    }
}
