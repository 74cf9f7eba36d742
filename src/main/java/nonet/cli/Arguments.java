package nonet.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.format.TextForm;
import nonet.ids.Ids;
import nonet.render.Book;
import nonet.text.Messages;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the values of options, and says in the player's language what is wrong with a command line. */
final class Arguments {
    private Arguments() {}

    /** Teaches the parser, and the subcommands that it has so far, to read numbers and the ids of our enums. */
    static void registerConverters(CommandLine parser, Messages text) {
        parser.registerConverter(Integer.class, value -> number(text, value, Integer::valueOf));
        parser.registerConverter(int.class, value -> number(text, value, Integer::valueOf));
        parser.registerConverter(Long.class, value -> number(text, value, Long::valueOf));
        acceptIds(parser, text, Preset.class, Preset.OFFERED);
        Stream.of(Difficulty.class, Symmetry.class, Technique.class, TextForm.class, Book.Paper.class)
                .forEach(type -> acceptIds(parser, text, type));
    }

    private static <T> T number(Messages text, String value, Function<String, T> parse) {
        try {
            return parse.apply(value);
        } catch (NumberFormatException malformed) {
            throw new TypeConversionException(text.get("cli.not-a-number", value));
        }
    }

    private static <E extends Enum<?>> void acceptIds(CommandLine parser, Messages text, Class<E> type) {
        acceptIds(parser, text, type, List.of(type.getEnumConstants()));
    }

    private static <E extends Enum<?>> void acceptIds(
            CommandLine parser, Messages text, Class<E> type, List<E> constants) {
        Map<String, E> byId = new LinkedHashMap<>();
        constants.forEach(constant -> byId.put(Ids.of(constant), constant));
        parser.registerConverter(type, value -> {
            E constant = byId.get(value.toLowerCase(Locale.ROOT));
            if (constant == null) {
                throw new TypeConversionException(text.get("cli.not-one-of", value, text.any(byId.keySet())));
            }
            return constant;
        });
    }

    /** Picocli's own error messages are in English only, so each is replaced by one from our bundles. */
    static String describe(Messages text, ParameterException fault) {
        if (fault instanceof UnmatchedArgumentException unmatched) {
            return text.get(
                    unmatched.isUnknownOption() ? "cli.unknown-option" : "cli.unknown-word",
                    unmatched.getUnmatched().get(0));
        } else if (fault instanceof MissingParameterException missing) {
            return text.get("cli.missing", name(missing.getMissing().get(0)));
        } else if (fault instanceof OverwrittenOptionException twice) {
            return text.get("cli.twice", name(twice.getOverwritten()));
        } else if (fault.getCause() instanceof TypeConversionException conversion) {
            return name(fault.getArgSpec()) + ": " + conversion.getMessage();
        }
        return fault.getArgSpec() == null
                ? text.get("cli.no-command")
                : text.get("cli.bad-value", name(fault.getArgSpec()));
    }

    private static String name(CommandLine.Model.ArgSpec argument) {
        return argument instanceof CommandLine.Model.OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
